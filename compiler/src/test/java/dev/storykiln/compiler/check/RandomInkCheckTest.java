package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomInk;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On random ink, the checker says what playing says. More seeds: {@code -Dcheck.scale=10}. */
class RandomInkCheckTest {
  private static final int SCALE = Integer.getInteger("check.scale", 1);

  @TempDir Path folder;

  @Test
  void verdictsEqualThoseOfBruteForce() throws InterruptedException {
    Set<Finding.Kind> met = EnumSet.noneOf(Finding.Kind.class);
    for (long seed = 0, compared = 0; compared < 60L * SCALE; seed++) {
      StoryIr ir = Fixtures.read(RandomInk.write(folder, seed, RandomInk.Extent.FINITE));
      Story story = (seed % 8 == 0 ? Engine.COMPILED : Engine.INTERPRETED).load(ir);
      InkGames expected;
      try {
        expected = new InkGames(ir, story);
      } catch (StateGraph.TooLarge e) {
        assertThat(seed).as("most stories can be listed").isLessThan(20 + 3 * compared);
        continue;
      }
      Report report = Checker.check(ir, story, Duration.ofSeconds(600), progress -> {});
      compare(report, expected, story, "seed " + seed);
      report.findings().forEach(finding -> met.add(finding.kind()));
      compared++;
    }
    assertThat(met)
        .contains(
            Finding.Kind.STUCK,
            Finding.Kind.TRAP,
            Finding.Kind.HIDDEN_CHOICE,
            Finding.Kind.UNREACHABLE_TEXT,
            Finding.Kind.UNREACHABLE_LOCATION);
  }

  @Test
  void verdictsOnLoopsOverListsEqualThoseOfBruteForce() throws InterruptedException {
    Set<Finding.Kind> met = EnumSet.noneOf(Finding.Kind.class);
    for (long seed = 0; seed < 8L * SCALE; seed++) {
      StoryIr ir =
          Fixtures.read(Fixtures.write(folder.resolve("lists.ink"), RandomListLoops.story(seed)));
      Story story = Engine.INTERPRETED.load(ir);
      InkGames expected = new InkGames(ir, story);
      Duration limit =
          Duration.ofMillis(expected.verdicts.contains(InkGames.ENDLESS) ? 300 : 600_000);
      Report report = Checker.check(ir, story, limit, progress -> {});
      compare(report, expected, story, "seed " + seed);
      report.findings().forEach(finding -> met.add(finding.kind()));
    }
    assertThat(met).contains(Finding.Kind.HIDDEN_CHOICE);
  }

  private static void compare(Report report, InkGames expected, Story story, String seed) {
    Set<String> verdicts = new TreeSet<>();
    report.endings().forEach(ending -> verdicts.add("win " + ending.span()));
    for (Finding finding : report.findings()) {
      switch (finding.kind()) {
        case RUNTIME_ERROR ->
            verdicts.add(InkGames.error(finding.message(), finding.span().line()));
        case STUCK -> verdicts.add("stuck " + finding.span());
        case TRAP -> {
          verdicts.add("trap " + finding.choice());
          assertThat(expected.isTrapped(finding.path().replay(story))).as(seed).isTrue();
        }
        default -> {}
      }
    }
    // A recursion that never ends is reported, but its stacks cannot all be listed.
    if (expected.verdicts.contains(InkGames.ENDLESS) && !report.details().isEmpty()) {
      assertThat(verdicts)
          .as(seed)
          .filteredOn(line -> !line.startsWith("trap"))
          .isSubsetOf(expected.verdicts);
      assertThat(report.obstacle()).as(seed).doesNotContain("replay");
      assertThat(choicesNotReported(report)).as(seed).containsAll(expected.offered);
      report.verdicts().stream()
          .filter(verdict -> verdict.obstacle().isEmpty())
          .flatMap(
              verdict ->
                  expected.verdicts.stream().filter(line -> line.startsWith(verdict.topic().id())))
          .forEach(line -> assertThat(verdicts).as(seed).contains(line));
      return;
    }
    assertThat(report.details()).as(seed).isEmpty();
    assertThat(verdicts).as(seed).isEqualTo(expected.verdicts);
    assertThat(choicesNotReported(report)).as(seed).isEqualTo(expected.offered);
  }

  private static Set<String> choicesNotReported(Report report) {
    return report.story().offers().stream()
        .filter(offer -> !offer.fallback())
        .filter(
            offer ->
                report.findings().stream()
                    .noneMatch(
                        finding ->
                            finding.kind() == Finding.Kind.UNREACHABLE_LOCATION
                                ? finding.location().equals(offer.location().id())
                                : finding.kind() == Finding.Kind.HIDDEN_CHOICE
                                    && finding.choice().equals(offer.choice().id())))
        .map(offer -> offer.choice().id())
        .collect(Collectors.toSet());
  }

  /** These have too many states to list, so the proofs are held against random games. */
  @Test
  void noGameOfAFullStoryContradictsAProof() throws InterruptedException {
    int decided = 0;
    for (long seed = 0; seed < 12L * SCALE; seed++) {
      StoryIr ir = Fixtures.read(RandomInk.write(folder, seed, RandomInk.Extent.FULL));
      Story story = Engine.INTERPRETED.load(ir);
      Report report = Checker.check(ir, story, Duration.ofMillis(500), progress -> {});
      assertThat(report.obstacle()).as("seed " + seed).doesNotContain("replay");
      decided += report.complete() ? 1 : 0;
      for (int game = 0; game < 30; game++) {
        play(story, game, report, "seed " + seed);
      }
    }
    assertThat(decided).isPositive();
  }

  private static void play(Story story, int game, Report report, String seed) {
    Set<String> possible = choicesNotReported(report);
    Random random = new Random(game);
    try {
      Playthrough play = story.start(game);
      for (int moves = 0; moves < 40 && !play.ended(); moves++) {
        int choice = random.nextInt(play.choiceCount());
        assertThat(possible).as(seed).contains(play.choiceId(choice));
        play.choose(choice);
      }
      assertThat(play.ending().equals("stuck") && isProved(report, Verdict.Topic.STUCK))
          .as(seed)
          .isFalse();
    } catch (StoryException e) {
      assertThat(isProved(report, Verdict.Topic.RUNTIME_ERROR)).as(seed + ": " + e).isFalse();
    }
  }

  private static boolean isProved(Report report, Verdict.Topic topic) {
    return report.verdicts().contains(new Verdict(topic, false, ""));
  }
}
