package dev.storykiln.tools.cli;

import static dev.storykiln.tools.cli.PlayCommandTest.DOCK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: real pipes, and limits on the heap and on files. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
  @TempDir Path folder;

  /** Runs a line of Bash, in which {@code kiln} is the command line with a heap of 32 MB. */
  private Run shell(String line) throws Exception {
    String kiln =
        "kiln() { \"$JAVA\" -Xmx32m -XX:TieredStopAtLevel=1 -XX:-UsePerfData %s \"$@\"; }; "
            .formatted(Main.class.getName());
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", kiln + line);
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    builder.environment().put("DOCK", DOCK.toAbsolutePath().toString());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    Process process = builder.directory(folder.toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void aClosedPipeEndsPlayQuietlyAndKeepsTheSave() throws Exception {
    String play = "yes look 2>/dev/null | kiln play \"$DOCK\" --save a.save";
    assertThat(shell(play + " | true; exit ${PIPESTATUS[1]}")).isEqualTo(new Run(0, "", ""));
    assertThat(folder.resolve("a.save")).isNotEmptyFile();
  }

  @Test
  void aKilledGameHasKeptItsLastMove() throws Exception {
    Files.writeString(folder.resolve("t.ink"), "+ [On] Further.\n+ + [End] -> END\n");
    String killed =
        "mkfifo in; (echo 1; echo look; exec sleep 60) > in 2>&1 & FEED=$!; \"$JAVA\" %s play t.ink --save a.save < in > out & GAME=$!; "
                .formatted(Main.class.getName())
            + "until [ \"$(grep -c Further out)\" = 2 ]; do sleep 0.1; done; kill -9 $GAME $FEED; ";
    assertThat(shell(killed + "kiln play t.ink --load a.save --choose \'\'").out())
        .contains("Further.");
  }

  @Test
  void aClosedPipeDoesNotHideAVerdict() throws Exception {
    Files.writeString(
        folder.resolve("loop.json"),
        """
        {"location_id": "a", "locations": {
          "a": {"choices": [{"id": "pit", "description": "Jump."}, {"id": "home", "description": "Go."}]},
          "pit": {"choices": [{"id": "pit", "description": "Wait."}]},
          "home": {}}}
        """);
    Run run = shell("kiln check loop.json | true; exit ${PIPESTATUS[0]}");
    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains("trap: ").doesNotContain("standard output");
  }

  @Test
  void aFullDeviceIsAnError() throws Exception {
    assertThat(shell("kiln --version >/dev/full"))
        .isEqualTo(new Run(2, "", "error: cannot write to standard output\n"));
  }

  @Test
  void initLeavesNothingWhenItRunsOutOfRoom() throws Exception {
    Run run = shell("ulimit -f 2; kiln init new/game");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).startsWith("error: cannot write new/game/pom.xml");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void picturesNeedNotFitInTheHeapTogether() throws Exception {
    writeZip(folder.resolve("big.zip"), 64);
    assertThat(shell("kiln compile big.zip -o big.jar").exitCode()).isZero();
    try (ZipFile jar = new ZipFile(folder.resolve("big.jar").toFile())) {
      assertThat(jar.stream().filter(entry -> entry.getSize() == 1 << 20)).hasSize(64);
    }
  }

  private static void writeZip(Path file, int mebibytes) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("main.ha"));
      zip.write("@A says \"Hello.\" END".getBytes(UTF_8));
      for (int i = 0; i < mebibytes; i++) {
        zip.putNextEntry(new ZipEntry("images/" + i + ".png"));
        zip.write(new byte[1 << 20]);
      }
    }
  }
}
