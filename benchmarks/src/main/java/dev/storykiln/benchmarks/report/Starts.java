package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.measure.ColdStart;
import dev.storykiln.benchmarks.measure.ColdStart.Times;
import dev.storykiln.benchmarks.measure.Commands;
import dev.storykiln.benchmarks.play.Contender;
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

  String play(List<Sample> mazes, List<Contender> wanted) throws IOException {
    List<Contender> engines = wanted.stream().filter(each -> each.plays(mazes.get(0))).toList();
    List<String> headings = new ArrayList<>(List.of("Loading included"));
    engines.forEach(engine -> headings.add(engine.label()));
    Table table = new Table(headings);
    for (Sample maze : mazes) {
      Map<Contender, List<Times>> runs = new EnumMap<>(Contender.class);
      for (Contender engine : engines) {
        ColdStart game = new ColdStart(workspace, maze, engine);
        List<Times> times = new ArrayList<>();
        while (times.size() < processes) {
          times.add(game.run());
        }
        runs.put(engine, times);
      }
      table.add(row("First screen, " + maze, runs, Times::firstScreen));
      table.add(row("First 1,000 steps, " + maze, runs, Times::firstSteps));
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

  /** blade-ink compiles only the first, since a large maze takes it too long. */
  String compile(List<Sample> mazes) throws IOException {
    Table table = new Table(List.of("Whole process, 1 GB heap", "Storykiln", "blade-ink"));
    for (Sample maze : mazes) {
      double ours = median(slowRuns(), () -> Commands.compile(workspace, maze));
      String theirs =
          maze.equals(mazes.get(0)) && Contender.INK.plays(maze)
              ? compared(median(slowRuns(), () -> Commands.compileInk(workspace, maze)), ours)
              : Table.NONE;
      table.add("Compile " + maze, millis(ours), theirs);
    }
    return table.toString();
  }

  /** The first run of each builds whatever is stale, and does not count. */
  String commands() throws IOException {
    Table table = new Table(List.of("Command", "Time"));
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
    return millis(millis) + " (" + Table.ratio(millis / ours) + ")";
  }

  private static String millis(double millis) {
    return Table.number(millis) + " ms";
  }
}
