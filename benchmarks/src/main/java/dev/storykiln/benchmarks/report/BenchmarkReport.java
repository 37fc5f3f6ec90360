package dev.storykiln.benchmarks.report;

import static dev.storykiln.benchmarks.play.Contender.COMPILED;
import static dev.storykiln.benchmarks.play.Contender.INK;
import static dev.storykiln.benchmarks.play.Contender.INTERPRETED;
import static dev.storykiln.benchmarks.play.Contender.NAME_SET;
import static dev.storykiln.benchmarks.play.Contender.NO_SHORTCUTS;
import static dev.storykiln.benchmarks.play.Contender.TABLE;

import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Measures sections, and gives each as Markdown. */
public final class BenchmarkReport {
  private static final List<Sample> MAZES =
      Sample.all("maze-30", "maze-300", "maze-3000", "maze-30000");
  private static final List<Sample> OTHERS =
      Sample.all(
          "maze-shown-300",
          "maze-guarded-300",
          "lighthouse",
          "market-30",
          "market-1000",
          "weatherworks",
          "world-30",
          "world-1000",
          "lost-property",
          "drama-30",
          "drama-1000");

  private static final String BUNDLED_INK = "bees";
  private static final int SMALL = 300;

  private final Jmh jmh;
  private final List<Sample> chosenStories;
  private final List<Contender> chosenEngines;
  private final Map<Section, Steps> charted = new EnumMap<>(Section.class);

  /** Stories and engines, unless empty, replace those that a section would measure. */
  public BenchmarkReport(Jmh jmh, List<Sample> stories, List<Contender> engines) {
    this.jmh = jmh;
    this.chosenStories = stories;
    this.chosenEngines = engines;
  }

  public String heading() throws IOException {
    Path cpuInfo = Path.of("/proc/cpuinfo");
    String processor =
        (Files.isReadable(cpuInfo) ? Files.readAllLines(cpuInfo) : List.<String>of())
            .stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    String flags =
        jmh.jvmOptions().isEmpty() ? "default flags" : String.join(" ", jmh.jvmOptions());
    return (System.getProperty("java.vm.name") + " " + Runtime.version() + ", " + flags + ". ")
        + (processor + ", " + Runtime.getRuntime().availableProcessors() + " cores, ")
        + (System.getProperty("os.name") + ".\n\n")
        + "A ratio is that time over the compiled story's. B is bytes allocated. "
        + "A ~ marks a time that had not settled.\n";
  }

  public String measure(Section section) throws IOException {
    Starts starts = new Starts(jmh.workspace(), jmh.effort().processes());
    String body =
        switch (section) {
          case INK -> new InkTables(jmh, chosenOr(Sample.all(BUNDLED_INK))).steps(chosenEngines);
          case INK_PLAYERS -> new InkTables(jmh, chosenOr(Sample.all(BUNDLED_INK))).players();
          case STEP -> steps(section, MAZES, COMPILED, TABLE, NO_SHORTCUTS, INTERPRETED, NAME_SET);
          case TEXT -> steps(section, MAZES, COMPILED, TABLE, INTERPRETED, INK);
          case FORMATS -> steps(section, OTHERS, COMPILED, INTERPRETED);
          case FORMATS_TEXT -> steps(section, upTo(SMALL, OTHERS), COMPILED);
          case SAVES -> SaveTable.measure(jmh);
          case COLD ->
              starts.play(
                  chosenOr(mazes("maze-300", "maze-3000")), List.of(COMPILED, INTERPRETED, INK));
          case COMPILE ->
              starts.compile(chosenOr(Sample.all("novel-17000", "novel-500000", "maze-3000")));
          case COMMANDS -> starts.commands();
        };
    return "### " + section.title() + "\n\n" + body;
  }

  /** The steps through mazes that have been measured, as SVG; empty if there are none. */
  public Optional<String> chart() {
    return charted.isEmpty() ? Optional.empty() : Optional.of(Chart.svg(charted));
  }

  private String steps(Section section, List<Sample> stories, Contender... engines)
      throws IOException {
    Steps steps =
        Steps.measure(
            jmh,
            chosenStories.isEmpty() ? affordable(stories) : chosenStories,
            chosenEngines.isEmpty() ? List.of(engines) : chosenEngines,
            section == Section.TEXT || section == Section.FORMATS_TEXT);
    if (!steps.engines().isEmpty() && steps.rows().keySet().stream().allMatch(Sample::isMaze)) {
      charted.put(section, steps);
    }
    return steps.markdown()
        + (steps.engines().contains(INK)
            ? "\nblade-ink replays only as much of the start of the walk as fits in its time.\n"
            : "");
  }

  private List<Sample> chosenOr(List<Sample> usual) {
    return chosenStories.isEmpty() ? usual : chosenStories;
  }

  /** Or the largest that the effort allows, if these are all too large. */
  private List<Sample> mazes(String... names) {
    List<Sample> mazes = affordable(Sample.all(names));
    return mazes.isEmpty() ? Sample.all("maze-" + jmh.effort().largestStory()) : mazes;
  }

  private List<Sample> affordable(List<Sample> stories) {
    return upTo(jmh.effort().largestStory(), stories);
  }

  private static List<Sample> upTo(int size, List<Sample> stories) {
    return stories.stream().filter(story -> story.size() <= size).toList();
  }
}
