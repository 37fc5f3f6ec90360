package dev.storykiln.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.codehaus.plexus.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The goal never ends by itself, so no project under src/it can run it. */
@Timeout(60)
class ServeMojoTest {
  private final BlockingQueue<String> log = new LinkedBlockingQueue<>();

  @TempDir private Path folder;

  private void serve(String script) throws Exception {
    Files.writeString(folder.resolve("tale.ha"), script);
    ServeMojo goal = new ServeMojo();
    ReflectionUtils.setVariableValueInObject(goal, "sourceDirectory", folder.toFile());
    goal.setLog(
        new SystemStreamLog() {
          @Override
          public void info(CharSequence line) {
            log.add(line.toString());
          }

          @Override
          public void error(CharSequence line) {
            info(line);
          }
        });
    goal.execute();
  }

  @Test
  void servesUntilItIsStopped() throws Exception {
    FutureTask<Object> build =
        new FutureTask<>(
            () -> {
              serve("@A says \"Hello.\" END");
              return "stopped";
            });
    Thread thread = new Thread(build);
    thread.start();
    URI address = URI.create(log.take().split(" ")[2]);
    try (InputStream message = address.resolve("happening").toURL().openStream()) {
      assertThat(new String(message.readAllBytes(), UTF_8)).contains("Hello.");
    } finally {
      thread.interrupt();
    }
    assertThat(build.get()).isEqualTo("stopped");
  }

  @Test
  void anErrorAtTheStartFailsTheBuild() {
    assertThatThrownBy(() -> serve("GOTO nowhere")).isInstanceOf(MojoFailureException.class);
    assertThat(log.peek()).contains("tale.ha:1:6");
  }
}
