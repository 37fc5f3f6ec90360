package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.explicit.ExplicitCheck;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.check.symbolic.OpenProof;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Stories with far too many states to list. They are held to a number of states, and not to a time.
 */
class ShopsAndNovelsTest {
  private static final List<String> STATS = List.of("art", "sport", "study", "charm", "faith");

  private static final String PIT = "pit: choice \"Sulk\" { GOTO pit }";

  @TempDir Path folder;

  private static String novel(String eachDay, String tie) {
    StringBuilder text =
        new StringBuilder(
            "$energy = 10\nday: $day += 1\nif ($day > 30) { GOTO finale }\n%s\nchoice \"Rest\" { $energy = 10 }\n"
                .formatted(eachDay));
    StringBuilder finale = new StringBuilder();
    for (String stat : STATS) {
      String next = STATS.get((STATS.indexOf(stat) + 1) % STATS.size());
      text.append(
          "or \"Train\" if ($energy >= 2) { $%s += random(2, 3) && $%s -= 1 && $energy -= 2 }\n"
              .formatted(stat, next));
      finale.append(
          STATS.stream()
              .filter(other -> !other.equals(stat))
              .map(other -> "$" + stat + " > $" + other)
              .collect(Collectors.joining(" && ", "if (", ") { END }\n")));
    }
    return text + "GOTO day\nfinale:\n" + finale + tie + "\n";
  }

  private static String shop(String mayWork, String mayBuySword) {
    StringBuilder text =
        new StringBuilder(
            "town: choice \"Work\" %s { $gold += 7 && $days += 1 GOTO town } or \"Fight\" if (i0 && $potions >= 2) { END }\n"
                .formatted(mayWork));
    for (int i = 0; i < 12; i++) {
      text.append(
          "or \"Buy\" if ($gold >= %2$d && !i%1$d %3$s) { SET i%1$d && had%1$d && $gold -= %2$d GOTO town }\n"
              .formatted(i, 20 + i, i == 0 ? mayBuySword : ""));
      text.append("or \"Sell\" if (i%1$d) { SET !i%1$d && $gold += 9 GOTO town }\n".formatted(i));
    }
    return text
        + "or \"Potion\" if ($gold >= 15) { $gold -= 15 && $potions += 1 GOTO town } or \"Wait\" { GOTO town }\n";
  }

  @Test
  void statsThatOnlyPickAnEndingAreLeftOpenAndEachEndingIsFound() {
    Report report = check(novel("", "END lose"));
    assertThat(report.summary()).isEqualTo("tale: proved sound; 6 endings");
  }

  @Test
  void aSoftlockInANovelIsFound() {
    assertThat(
            kinds(check(novel("if ($art >= 40 && $energy < 2) { GOTO pit }", "END lose\n" + PIT))))
        .contains(Finding.Kind.TRAP);
    assertThat(kinds(check(novel("", PIT)))).contains(Finding.Kind.TRAP);
  }

  @Test
  void aShopWithoutACapIsProved() {
    assertThat(check(shop("", "")).summary()).isEqualTo("tale: proved sound; 1 ending");
  }

  @Test
  void aSoftlockInAShopIsFound() {
    assertThat(kinds(check(shop("", "&& !had0")))).contains(Finding.Kind.TRAP);
    assertThat(kinds(check(shop("if ($days < 12)", "")))).contains(Finding.Kind.TRAP);
  }

  @Test
  void aClockThatOnlyOpensAWayIsLeftOpenByTheDiagrams() {
    String story =
        "a: $turns += 1\nchoice \"Wait\" { GOTO a } or \"Late\" if ($turns > 300) { GOTO late } or \"Go\" { END }\nlate: choice \"On\" { %s }\n";
    for (String after : List.of("END", "GOTO late")) {
      StoryIr ir = read(story.formatted(after));
      Evidence evidence = new Evidence(ir, Engine.INTERPRETED.load(ir), finding -> {});
      OpenProof.withOpenClocks(ir, new Budget(Duration.ofSeconds(600), progress -> {}), evidence);
      assertThat(evidence.isDecided(Verdict.Topic.TRAP)).isEqualTo(after.equals("END"));
    }
  }

  @Test
  void theGameEntersAtATaggedLabel() {
    assertThat(CheckerTest.lines(check("END\nelder: #entry\nchoice \"Hum\" { GOTO elder }\n")))
        .containsExactly("trap elder goto:elder");
  }

  private static List<Finding.Kind> kinds(Report report) {
    return report.findings().stream().map(Finding::kind).toList();
  }

  private StoryIr read(String script) {
    return Fixtures.read(Fixtures.write(folder.resolve("tale.ha"), script));
  }

  private Report check(String script) {
    StoryIr ir = read(script);
    Budget budget = new Budget(Duration.ofSeconds(600), progress -> {});
    Evidence evidence = new Evidence(ir, Engine.INTERPRETED.load(ir), finding -> {});
    ExplicitCheck search = new ExplicitCheck(ir, budget, evidence);
    for (Verdict.Topic topic :
        List.of(Verdict.Topic.RUNTIME_ERROR, Verdict.Topic.STUCK, Verdict.Topic.TRAP)) {
      evidence.conclude(topic, budget.attempt(budget.limit, () -> search.decide(topic, 5000)));
    }
    search.play(1_000_000);
    search.finish();
    return evidence.report();
  }
}
