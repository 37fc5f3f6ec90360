package dev.storykiln.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real launcher in a checkout whose Maven and Java are scripts that say what they get. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherTest {
  private static final String MAVEN =
      """
      echo "Maven ran"
      cat >/dev/null
      sleep 0.1
      mkdir -p runtime/target tools/target/teavm stories/target
      touch runtime/target/storykiln-runtime-1.jar stories/target/storykiln-stories-1.jar
      touch tools/target/storykiln-tools-1-all.jar
      if [ -e kill ]; then kill -9 "$(cat target/launcher/lock)"; fi
      [ ! -e fail ]
      """;
  private static final String JAVA =
      """
      while [ $# -gt 0 ] && [ "$1" != dev.storykiln.tools.cli.Main ]; do shift; done
      [ $# -gt 0 ] || exit 1
      shift
      printf '%s|' "$LC_ALL" "$@" "$(cat)"
      exit 3
      """;

  @TempDir Path folder;
  private Path checkout;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = folder.resolve("café noir");
    for (String module : List.of("runtime", "compiler", "tools", "maven-plugin", "stories")) {
      Files.createDirectories(checkout.resolve(module + "/src/main"));
      Files.createFile(checkout.resolve(module + "/pom.xml"));
    }
    Files.createFile(checkout.resolve("pom.xml"));
    Path launcher = Files.copy(Path.of("../storykiln"), checkout.resolve("storykiln"));
    Path bin = Files.createDirectory(folder.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("link"), bin.relativize(launcher));
    Files.writeString(bin.resolve("mvn"), "#!/bin/sh\n" + MAVEN).toFile().setExecutable(true);
    Files.writeString(bin.resolve("java"), "#!/bin/sh\n" + JAVA).toFile().setExecutable(true);
  }

  private Process start() throws IOException {
    ProcessBuilder builder = new ProcessBuilder("bash", "bin/link", "a b", "", "*");
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().put("LC_ALL", "C");
    builder.environment().remove("JAVA_HOME");
    Path typed = Files.writeString(Files.createTempFile(folder, "in", ""), "typed");
    return builder.directory(folder.toFile()).redirectInput(typed.toFile()).start();
  }

  private static Run finish(Process process) throws Exception {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  private boolean builds() throws Exception {
    Run run = finish(start());
    assertThat(run.out()).isEqualTo("C.UTF-8|a b||*|typed|");
    assertThat(run.exitCode()).isEqualTo(3);
    return run.err().contains("Maven ran");
  }

  @Test
  void buildsOnlyWhatIsMissingOrStale() throws Exception {
    assertThat(builds()).isTrue();
    assertThat(builds()).isFalse();
    Path story = Files.createFile(checkout.resolve("stories/src/main/story.json"));
    assertThat(builds()).isTrue();
    Files.setLastModifiedTime(Files.writeString(story, "restored"), FileTime.fromMillis(0));
    assertThat(builds()).isTrue();
    Files.delete(story);
    assertThat(builds()).isTrue();
    Files.delete(checkout.resolve("runtime/target/storykiln-runtime-1.jar"));
    assertThat(builds()).isTrue();
    assertThat(builds()).isFalse();
  }

  @Test
  void trustsNothingOfAFailedOrKilledBuild() throws Exception {
    for (String accident : List.of("fail", "kill")) {
      Files.createFile(checkout.resolve("tools/src/main/" + accident));
      Files.createFile(checkout.resolve(accident));
      assertThat(finish(start()).out()).isEmpty();
      Files.delete(checkout.resolve(accident));
      Path half = Files.createFile(checkout.resolve("tools/target/Half.class"));
      assertThat(builds()).isTrue();
      assertThat(half).doesNotExist();
    }
  }

  @Test
  void twoLaunchersBuildOnce() throws Exception {
    Process first = start();
    Process second = start();
    assertThat(finish(first).err() + finish(second).err()).containsOnlyOnce("Maven ran");
  }

  @Test
  void needsNoSymbolicLinks() throws Exception {
    Files.writeString(folder.resolve("bin/ln"), "#!/bin/sh\nexit 1").toFile().setExecutable(true);
    assertThat(builds()).isTrue();
  }

  @Test
  void breaksALockWithoutAnOwnerAndGivesUpOnOneThatItCannotWrite() throws Exception {
    Path lock = Files.createDirectories(checkout.resolve("target/launcher/lock"));
    Run run = finish(start());
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).startsWith("error: cannot write " + lock);
    Files.delete(lock);
    Files.createFile(lock);
    assertThat(builds()).isTrue();
  }
}
