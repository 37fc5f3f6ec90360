package dev.storykiln.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.benchmarks.measure.Effort;
import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

/** Checks that figures appear, never what they are. */
class ReportTest {
  private static final String TIME = "~?[\\d,.]+ ns";

  private Workspace workspace;
  private BenchmarkReport report;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    // Nothing is timed here, so a real benchmark elsewhere on the machine must not fail the build.
    System.setProperty("jmh.ignoreLock", "true");
    workspace = new Workspace(folder, 1, 2);
    PrintStream log = new PrintStream(OutputStream.nullOutputStream());
    Jmh jmh = new Jmh(workspace, new Effort(0, 1, 1, 1, 30, 30, 2_000), List.of(), log);
    report = new BenchmarkReport(jmh, List.of(), List.of(Contender.COMPILED, Contender.TABLE));
  }

  @Test
  void stepsGiveATableAndAChart() throws Exception {
    assertThat(report.heading()).contains(Runtime.version().toString(), "default flags");
    assertThat(report.chart()).isEmpty();
    assertThat(report.measure(Section.TEXT))
        .containsPattern("maze-30 \\| +100% \\| +" + TIME + ", .* B \\| +" + TIME + " \\(.*x\\)");
    Document chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(report.chart().orElseThrow())));
    assertThat(chart.getElementsByTagName("polyline").getLength()).isEqualTo(2);
  }

  @Test
  void savesAndTheCrowdRun() throws IOException {
    assertThat(report.measure(Section.SAVES))
        .containsPattern("`restore\\(\\)` +\\| +" + TIME)
        .contains("2,000 playthroughs", "with the same results");
  }

  @Test
  void aGameStartsInANewJvm() throws IOException {
    assertThat(new Starts(workspace, 1).play(Sample.all("maze-30"), List.of(Contender.COMPILED)))
        .containsPattern("First game, maze-30 +\\| +[\\d,.]+ ms");
  }
}
