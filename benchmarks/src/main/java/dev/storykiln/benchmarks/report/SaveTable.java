package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.measure.Crowd;
import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.measure.SaveBenchmark;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The table of what a playthrough costs to make, keep and save. */
final class SaveTable {
  private static final Sample MAZE = Sample.named("maze-300");

  private SaveTable() {}

  static String measure(Jmh jmh) throws IOException {
    MarkdownTable table = new MarkdownTable(List.of(MAZE + ", in mid-game", "Compiled"));
    for (SaveBenchmark.TimedCall call : SaveBenchmark.TimedCall.values()) {
      Jmh.Score score = jmh.call(MAZE, call);
      table.add("`" + call.name().toLowerCase(Locale.ROOT) + "()`", Steps.cell(score, ""));
    }
    int largest =
        Arrays.stream(SaveBenchmark.midGames(jmh.workspace().compiled(MAZE, true)))
            .mapToInt(game -> game.save().length)
            .max()
            .orElseThrow();
    table.add("Largest save", MarkdownTable.whole(largest) + " B");
    int size = jmh.effort().crowd();
    Crowd.Figures crowd = Crowd.measure(jmh.workspace().jar(MAZE, true), size);
    table.add("Memory per playthrough", MarkdownTable.whole(crowd.bytesEach()) + " B");
    return table
        + String.format(
            Locale.ROOT,
            "\n%,d playthroughs in a %d MB heap took %d steps each, in %.2f s on %d threads"
                + " and %.2f s on one, with the same results.\n",
            size,
            Crowd.HEAP_MEGABYTES,
            Crowd.STEPS,
            crowd.sharedSeconds(),
            Crowd.THREADS,
            crowd.aloneSeconds());
  }
}
