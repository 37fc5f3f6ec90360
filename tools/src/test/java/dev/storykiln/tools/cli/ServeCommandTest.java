package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command that wrongly starts to serve would never return. */
@Timeout(60)
class ServeCommandTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          main.ha         | @A says "Hi" | .        |  1 | END
          main.ha         | END          | gone.zip | 11 | gone.zip
          tale.zip        | words        | tale.zip | 12 | zip
          tale.txt        | words        | tale.txt | 12 | not a story file
          characters.json | {"a":        | .        | 13 | characters.json:1:
          main.ha         | END          | no.json  |  2 | no.json
          a.json          | {"a":        | a.json   |  1 | a.json:1:
          """)
  void faultsHaveHappeningsExitCodes(
      String file, String text, String source, int exitCode, String message) throws Exception {
    Files.writeString(folder.resolve("main.ha"), "END");
    Files.writeString(folder.resolve(file), text);
    Run run = Run.of("serve", folder.resolve(source), "--port", 0);
    assertThat(run.err()).contains(message);
    assertThat(run.exitCode()).isEqualTo(exitCode);
  }

  @Test
  void aStoryWithoutAMainScriptGives14() throws Exception {
    Files.writeString(folder.resolve("about.json"), "{}");
    assertThat(Run.of("serve", folder, "--port", 0).exitCode()).isEqualTo(14);
  }

  @Test
  void aWrongCallIsExplained() throws Exception {
    Path story = Files.writeString(folder.resolve("tale.ha"), "END");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Run run = Run.of("serve", story, "--port", taken.getLocalPort());
      assertThat(run.err()).contains("cannot listen on port " + taken.getLocalPort(), "--port");
      assertThat(run.exitCode()).isEqualTo(2);
    }
    assertThat(Run.of("serve", story, "--port", 70000).err()).contains("from 0 to 65535");
    assertThat(Run.of("serve", story, "--port", 0, "--story", "x").err()).contains("only tale");
  }
}
