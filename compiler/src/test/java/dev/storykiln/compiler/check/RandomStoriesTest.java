package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomScript;
import dev.storykiln.compiler.support.RandomWorld;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On small random stories, the checker says exactly what listing every state says. */
class RandomStoriesTest {
  /** More seeds can be tried with {@code -Dcheck.scale=10}. */
  private static final int SCALE = Integer.getInteger("check.scale", 1);

  private static final int MAX_SCREENS = 300;

  @TempDir Path folder;

  private final Set<String> kindsMet = new TreeSet<>();

  @ParameterizedTest
  @CsvSource({
    "adventure, BOUNDED, 800, stuck trap unwinnable hidden-choice treasure-total treasure-farm",
    "adventure, WILD, 60, runtime-error",
    "world, BOUNDED, 600, stuck trap unwinnable hidden-choice unreachable-location",
    "happening, BOUNDED, 600, trap unwinnable hidden-choice unreachable-location",
    "happening, WILD, 30, runtime-error",
  })
  void verdictsEqualThoseOfBruteForce(String format, Reach reach, int stories, String kinds)
      throws InterruptedException {
    int compared = 0;
    for (long seed = 0; compared < stories * SCALE; seed++) {
      Path source = write(format, seed, reach);
      String goal = format.equals("adventure") && seed % 5 == 0 ? "f1 && !f2" : "";
      Compilation compilation = Compilation.of(List.of(source), goal);
      if (compilation.failed() && reach == Reach.WILD) {
        continue;
      }
      StoryIr ir = compilation.stories().get(0);
      Story story = (seed % 8 == 0 ? Engine.COMPILED : Engine.INTERPRETED).load(ir);
      try {
        StateGraph graph = new StateGraph(ir, story, reach == Reach.WILD, MAX_SCREENS);
        compare(
            graph,
            story,
            Checker.check(ir, story, Duration.ofSeconds(60), progress -> {}),
            "seed " + seed);
        if (seed % 3 == 1 && reach == Reach.BOUNDED) {
          compare(graph, story, withoutDiagrams(ir, story), "listed, seed " + seed);
        }
        compared++;
      } catch (StateGraph.TooLarge e) {
        assertThat(seed).as("most stories can be listed").isLessThan(20 + 6L * compared);
      }
    }
    assertThat(kindsMet).contains(kinds.split(" "));
  }

  private Path write(String format, long seed, Reach reach) {
    if (format.equals("adventure")) {
      ObjectNode story = RandomAdventure.story(seed, reach).put("treasure_total", seed % 4);
      return Fixtures.write(folder.resolve("random.json"), story.toPrettyString());
    }
    return format.equals("world")
        ? RandomWorld.write(folder, seed, reach)
        : RandomScript.write(folder, seed, reach);
  }

  private static Report withoutDiagrams(StoryIr ir, Story story) {
    Evidence evidence = new Evidence(ir, story, finding -> {});
    new Schedule(ir, new Budget(Duration.ofSeconds(600), progress -> {}), evidence).runExplicitly();
    return evidence.report();
  }

  private void compare(StateGraph graph, Story story, Report report, String seed) {
    BruteForce expected = new BruteForce(graph);
    boolean countsTreasure = report.reach() == null;
    assertThat(report.verdicts())
        .as(seed)
        .allMatch(
            verdict ->
                verdict.obstacle().isEmpty()
                    || (verdict.topic() == Verdict.Topic.TREASURE && !countsTreasure));
    expected.verdicts.removeIf(verdict -> verdict.startsWith("treasure") && !countsTreasure);
    Set<String> verdicts = new TreeSet<>();
    Set<String> errors = new TreeSet<>();
    for (Finding finding : report.findings()) {
      kindsMet.add(finding.kind().id());
      if (finding.kind() == Finding.Kind.RUNTIME_ERROR) {
        assertThatThrownBy(() -> finding.path().replay(story))
            .as(seed)
            .hasMessageEndingWith(finding.message());
        errors.add(
            site(
                finding.span().file().name()
                    + ":"
                    + finding.span().line()
                    + ": "
                    + finding.message()));
      } else {
        verdicts.add(verdict(finding));
        assertThat(finding.path() == null || endsInFault(finding, story, graph, expected))
            .as("%s: %s", seed, finding.message())
            .isTrue();
      }
    }
    for (Ending ending : report.endings()) {
      verdicts.add((ending.wins() ? "win " : "lose ") + ending.location() + " " + ending.span());
      StateGraph.Screen end = graph.find(ending.path().replay(story));
      assertThat(expected.ends(end) && expected.wins(end) == ending.wins()).as(seed).isTrue();
    }
    assertThat(verdicts).as(seed).isEqualTo(expected.verdicts);
    assertThat(errors)
        .as(seed)
        .isEqualTo(graph.errors.stream().map(RandomStoriesTest::site).collect(Collectors.toSet()));
  }

  /** The file and line, except that any jump of a loop may be the one that meets the limit. */
  private static String site(String error) {
    return error.endsWith("without a decision")
        ? "a limit"
        : error.substring(0, error.indexOf(": "));
  }

  private static String verdict(Finding finding) {
    return finding.kind().id()
        + switch (finding.kind()) {
          case STUCK -> " " + finding.location() + " " + finding.span();
          case UNREACHABLE_LOCATION -> " " + finding.location();
          case TRAP, UNWINNABLE, HIDDEN_CHOICE -> " " + finding.choice();
          default -> "";
        };
  }

  private static boolean endsInFault(
      Finding finding, Story story, StateGraph graph, BruteForce expected) {
    Playthrough play = finding.path().replay(story);
    StateGraph.Screen end = graph.find(play);
    return switch (finding.kind()) {
      case STUCK -> expected.stuck.contains(end);
      case TRAP -> expected.trapped.contains(end);
      case UNWINNABLE -> expected.unwinnable.contains(end);
      case TREASURE_TOTAL -> expected.richest.equals(OptionalLong.of(StateGraph.treasures(play)));
      default -> StateGraph.treasures(play) > 0;
    };
  }
}
