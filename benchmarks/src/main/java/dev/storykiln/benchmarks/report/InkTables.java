package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.measure.Footprint;
import dev.storykiln.benchmarks.measure.Jmh;
import dev.storykiln.benchmarks.measure.Jmh.Score;
import dev.storykiln.benchmarks.measure.WanderBenchmark;
import dev.storykiln.benchmarks.measure.WanderBenchmark.Work;
import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Wanderer;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The tables of ink stories, beside blade-ink if it is there. */
record InkTables(Jmh jmh, List<Sample> stories) {
  private static final int PROOFREAD_SCREENS = 1_000;

  private static List<Contender> present(Contender... engines) {
    return Stream.of(engines)
        .filter(engine -> engine != Contender.INK || Peer.isPresent())
        .toList();
  }

  private static MarkdownTable table(String corner, List<Contender> engines, String... further) {
    List<String> headings = new ArrayList<>(List.of(corner));
    engines.forEach(engine -> headings.add(engine.label()));
    Collections.addAll(headings, further);
    return new MarkdownTable(headings);
  }

  String steps(List<Contender> wanted) throws IOException {
    List<Contender> engines =
        wanted.isEmpty()
            ? present(
                Contender.COMPILED, Contender.LINE_BY_LINE, Contender.INTERPRETED, Contender.INK)
            : wanted;
    boolean compared = engines.contains(Contender.INK);
    MarkdownTable table = compared ? table("Story", engines, "Same text") : table("Story", engines);
    for (Sample story : stories) {
      List<String> row = timed(story.toString(), story, engines, Work.STEP);
      if (compared) {
        Workspace files = jmh.workspace();
        double same =
            Peer.get().proofread(files.ink(story), files.compiled(story, true), PROOFREAD_SCREENS);
        row.add(MarkdownTable.number(same * 100) + "%");
      }
      table.add(row);
    }
    return table.toString();
  }

  private List<String> timed(String name, Sample story, List<Contender> engines, Work work)
      throws IOException {
    List<String> cells = new ArrayList<>(List.of(name));
    Score first = null;
    for (Contender engine : engines) {
      Score score = jmh.wander(story, engine, work);
      cells.add(Steps.cell(score, first == null ? "" : ratio(score.nanos(), first.nanos())));
      first = first == null ? score : first;
    }
    return cells;
  }

  private static String ratio(double figure, double first) {
    return " (" + MarkdownTable.ratio(figure / first) + ")";
  }

  String players() throws IOException {
    List<Contender> engines = present(Contender.COMPILED, Contender.INK);
    MarkdownTable table = table("In mid-game", engines);
    for (Sample story : stories) {
      table.add(timed("Save " + story, story, engines, Work.SAVE));
      table.add(timed("Restore " + story, story, engines, Work.RESTORE));
      List<String> largest = new ArrayList<>(List.of("Largest save of " + story));
      List<String> memory = new ArrayList<>(List.of("Memory for a player of " + story));
      for (Contender engine : engines) {
        Wanderer[] players =
            WanderBenchmark.spread(engine.wanderers(jmh.workspace(), story), Wanderer.LONGEST_GAME);
        largest.add(
            bytes(
                Stream.of(players).mapToInt(each -> each.sizeOf(each.save())).max().orElseThrow()));
        memory.add(bytes(Footprint.bytes(jmh.workspace(), story, engine)));
      }
      table.add(largest);
      table.add(memory);
    }
    return table.toString();
  }

  private static String bytes(double count) {
    return MarkdownTable.whole(count) + " B";
  }
}
