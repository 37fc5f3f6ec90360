package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.measure.ColdStart;
import dev.storykiln.benchmarks.measure.ColdStart.Times;
import dev.storykiln.benchmarks.measure.Commands;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.util.ListStatistics;

/** The tables of what happens in a new JVM. Each figure is the median of several processes. */
record Starts(Workspace workspace, int processes) {
  private interface Timing {
    double millis() throws IOException;
  }

  private boolean hasInk(Sample story) throws IOException {
    return Peer.isPresent() && (story.isMaze() || workspace.isInk(story));
  }

  String play(List<Sample> stories, List<Contender> wanted) throws IOException {
    boolean peer = true;
    for (Sample story : stories) {
      peer &= hasInk(story);
    }
    List<Contender> engines = new ArrayList<>(wanted);
    if (!peer) {
      engines.remove(Contender.INK);
    }
    List<String> headings = new ArrayList<>(List.of("Loading included"));
    engines.forEach(engine -> headings.add(engine.label()));
    MarkdownTable table = new MarkdownTable(headings);
    for (Sample story : stories) {
      Map<Contender, List<Times>> runs = new EnumMap<>(Contender.class);
      for (Contender engine : engines) {
        ColdStart game = new ColdStart(workspace, story, engine);
        List<Times> times = new ArrayList<>();
        while (times.size() < processes) {
          times.add(game.run());
        }
        runs.put(engine, times);
      }
      if (story.isMaze()
          && runs.values().stream().map(times -> times.get(0).checksum()).distinct().count() > 1) {
        throw new IllegalStateException("the engines disagree on " + story);
      }
      table.add(row("First screen, " + story, runs, Times::firstScreen));
      table.add(row("First game, " + story, runs, Times::firstGame));
    }
    return table.toString();
  }

  private static List<String> row(
      String name, Map<Contender, List<Times>> runs, ToDoubleFunction<Times> figure) {
    double[] medians =
        runs.values().stream()
            .mapToDouble(times -> median(times.stream().mapToDouble(figure).toArray()))
            .toArray();
    List<String> cells = new ArrayList<>(List.of(name, millis(medians[0])));
    for (int i = 1; i < medians.length; i++) {
      cells.add(compared(medians[i], medians[0]));
    }
    return cells;
  }

  String compile(List<Sample> stories) throws IOException {
    MarkdownTable table =
        new MarkdownTable(List.of("Whole process, 1 GB heap", "Storykiln", "blade-ink"));
    for (Sample story : stories) {
      double ours = median(slowRuns(), () -> Commands.compile(workspace, story));
      String theirs =
          hasInk(story)
              ? compared(median(slowRuns(), () -> Commands.compileInk(workspace, story)), ours)
              : MarkdownTable.NONE;
      table.add("Compile " + story, millis(ours), theirs);
    }
    return table.toString();
  }

  /** The first run of each builds whatever is stale, and does not count. */
  String commands() throws IOException {
    MarkdownTable table = new MarkdownTable(List.of("Command", "Time"));
    Timing play = () -> Commands.play("lighthouse");
    play.millis();
    table.add("`./storykiln play`, to the first screen", millis(median(processes, play)));
    Timing plugin =
        () -> Commands.idlePlugin().orElseThrow(() -> new IOException("the plugin was not idle"));
    Commands.idlePlugin();
    table.add("The plugin, with nothing changed", millis(median(slowRuns(), plugin)));
    return table.toString();
  }

  private int slowRuns() {
    return processes / 2 + 1;
  }

  private static double median(int runs, Timing timing) throws IOException {
    double[] millis = new double[runs];
    for (int i = 0; i < runs; i++) {
      millis[i] = timing.millis();
    }
    return median(millis);
  }

  private static double median(double[] values) {
    return new ListStatistics(values).getPercentile(50);
  }

  private static String compared(double millis, double ours) {
    return millis(millis) + " (" + MarkdownTable.ratio(millis / ours) + ")";
  }

  private static String millis(double millis) {
    return MarkdownTable.number(millis) + " ms";
  }
}
