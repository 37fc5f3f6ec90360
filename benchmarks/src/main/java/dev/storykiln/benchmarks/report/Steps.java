package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.measure.Jmh.Score;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The cost of a step, for some stories on some engines. */
record Steps(List<Contender> engines, Map<Sample, StoryScores> rows) {
  record StoryScores(double visitedShare, Map<Contender, Score> scores) {}

  static Steps measure(Jmh jmh, List<Sample> samples, List<Contender> engines, boolean readsText)
      throws IOException {
    Map<Sample, StoryScores> rows = new LinkedHashMap<>();
    for (Sample sample : samples) {
      Map<Contender, Score> scores = new EnumMap<>(Contender.class);
      for (Contender engine : engines) {
        boolean tooLarge =
            engine == Contender.INK && sample.size() > jmh.effort().largestInkStory();
        if (engine.plays(sample) && !tooLarge) {
          scores.put(engine, jmh.step(sample, engine, readsText));
        }
      }
      rows.put(sample, new StoryScores(jmh.workspace().walk(sample).visitedShare(), scores));
    }
    return new Steps(
        engines.stream().filter(engine -> samples.stream().anyMatch(engine::plays)).toList(), rows);
  }

  String markdown() {
    List<String> headings = new ArrayList<>(List.of("Story", "Visited"));
    engines.forEach(engine -> headings.add(engine.label()));
    MarkdownTable table = new MarkdownTable(headings);
    rows.forEach(
        (sample, row) -> {
          List<String> cells = new ArrayList<>();
          cells.add(sample.toString());
          cells.add(MarkdownTable.whole(Math.floor(row.visitedShare() * 100)) + "%");
          engines.forEach(engine -> cells.add(cell(row, engine)));
          table.add(cells);
        });
    return table.toString();
  }

  private static String cell(StoryScores row, Contender engine) {
    Score score = row.scores().get(engine);
    if (score == null) {
      return MarkdownTable.NONE;
    }
    Score compiled = row.scores().get(Contender.COMPILED);
    String ratio =
        compiled == null || engine == Contender.COMPILED
            ? ""
            : " (" + MarkdownTable.ratio(score.nanos() / compiled.nanos()) + ")";
    return cell(score, ratio);
  }

  static String cell(Score score, String comparison) {
    return ((score.steady() ? "" : "~") + MarkdownTable.number(score.nanos()) + " ns" + comparison)
        + (", " + MarkdownTable.whole(score.bytes()) + " B");
  }
}
