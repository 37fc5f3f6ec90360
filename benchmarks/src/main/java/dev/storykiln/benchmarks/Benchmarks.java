package dev.storykiln.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.storykiln.benchmarks.measure.Effort;
import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.report.BenchmarkReport;
import dev.storykiln.benchmarks.report.Section;
import dev.storykiln.benchmarks.stories.Checkout;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The command that prints the report. */
@Command(
    name = "java -jar benchmarks.jar",
    description = "Measures Storykiln under this JVM, and prints the figures as Markdown.",
    sortOptions = false)
public final class Benchmarks implements Callable<Integer> {
  private static final int BATCHES = 1_000;

  @Parameters(
      paramLabel = "SECTION",
      description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Section> sections = new ArrayList<>();

  @Option(names = "--chart", paramLabel = "FILE.svg", description = "Also draw step and text.")
  private @Nullable Path chart;

  @Option(names = "--quick", description = "Small stories and short runs, for a rough look.")
  private boolean quick;

  @Option(names = "--thorough", description = "More JVMs and longer runs.")
  private boolean thorough;

  @Option(
      names = "--stories",
      split = ",",
      paramLabel = "NAME",
      description = "Measure these, such as maze-500, lighthouse or the path of any story.")
  private List<Sample> stories = new ArrayList<>();

  @Option(
      names = "--engines",
      split = ",",
      paramLabel = "NAME",
      description = "Step on these: ${COMPLETION-CANDIDATES}.")
  private List<Contender> engines = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the stories and walks (default: 1).")
  private long seed = 1;

  @Option(
      names = "--jvm-option",
      paramLabel = "FLAG",
      description = "For JMH's JVMs, such as a profiler's flag.")
  private List<String> jvmOptions = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli acts on it.
  private boolean help;

  private final CommandLine command =
      new CommandLine(this)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .registerConverter(Sample.class, Sample::named);

  private Benchmarks() {}

  public static void main(String[] arguments) {
    System.exit(new Benchmarks().command.execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    require(!(quick && thorough), "choose one of --quick and --thorough");
    require(Peer.isPresent() || !engines.contains(Contender.INK), "INK needs a build with -Pink");
    Effort effort = quick ? Effort.QUICK : thorough ? Effort.THOROUGH : Effort.NORMAL;
    Path target = Checkout.root().resolve("benchmarks/target");
    Path folder = Files.createTempDirectory(target, "run");
    try (PrintStream log = new PrintStream(target.resolve("jmh.log").toFile(), UTF_8)) {
      Jmh jmh = new Jmh(new Workspace(folder, seed, BATCHES), effort, jvmOptions, log);
      print(new BenchmarkReport(jmh, stories, engines));
    } finally {
      delete(folder);
    }
    return 0;
  }

  private void print(BenchmarkReport report) throws IOException {
    PrintWriter out = command.getOut();
    out.println(report.heading());
    for (Section section : sections.isEmpty() ? List.of(Section.values()) : sections) {
      out.println(report.measure(section));
    }
    if (chart != null) {
      Optional<String> svg = report.chart();
      require(svg.isPresent(), "--chart needs the section step or text, on mazes");
      Files.writeString(chart, svg.orElseThrow());
    }
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(command, otherwise);
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      // A jar that is still open cannot be deleted on Windows; mvn clean takes what is left.
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
