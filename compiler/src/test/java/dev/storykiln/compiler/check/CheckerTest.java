package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules, case by case. Choices are written as {@code from > to ? condition : effects}. */
class CheckerTest {
  private static final Pattern CHOICE =
      Pattern.compile("(\\w+) > (\\w+)(?: \\? ([^:]*))?(?: ?: (.*))?");

  @TempDir Path folder;

  private Duration limit = Duration.ofSeconds(60);

  @ParameterizedTest
  @EnumSource
  void aTrapNamesItsPointOfNoReturn(Engine engine) throws Exception {
    StoryIr ir =
        story(
            "",
            "hall > hall ? !took : took && key",
            "hall > yard",
            "yard > hall",
            "yard > yard ? key : !key",
            "yard > out ? key");
    Report report = Checker.check(ir, engine.load(ir), limit, progress -> {});
    ObjectNode json = report.toJson();
    ((ObjectNode) json.at("/findings/0")).remove(List.of("file", "line", "column"));
    assertThat(json.toString().replace('"', '\''))
        .isEqualTo(
            "{'story':'tale','complete':true,'findings':[{'kind':'trap','location':'yard',"
                + "'path':[1,1,2],'choice':'yard/2','message':'no ending can be reached after the "
                + "choice \\'To yard\\' at \\'yard\\''}],"
                + "'endings':[{'location':'out','path':[1,1,3],'wins':true}],"
                + "'verdicts':{'runtime-error':'proved','stuck':'proved','trap':'found',"
                + "'unwinnable':'proved','unreachable':'proved','treasure':'proved'}}");
    assertThat(report.summary()).isEqualTo("tale: 1 error; 1 ending");
    assertThat(report.diagnostics().get(0).span().text()).contains("To yard");
    assertThat(report.diagnostics().get(0).help()).endsWith("--story tale --choose 1,1,2");
  }

  @Test
  void pathsHoldTheDiceAndTheWritesThatTheyNeed() throws Exception {
    Report report =
        check(
            "'external': {'paid': 'flag', '$level': [1, 9]}",
            "inn > den ? paid && $level == 8 : $luck = random(1, 1) && $die = random(1, 6)",
            "den > out ? $die != 4");
    assertThat(lines(report))
        .containsExactly("stuck den set:level=8,set:paid=true,roll:1,roll:4,1");
  }

  @Test
  void aScreenIsNotStuckIfAWriteGetsItOut() throws Exception {
    assertSound(check("'external': {'paid': 'flag'}", "gate > out ? paid"));
  }

  @Test
  void aDeclaredRangeStartsAtItsNearerEnd() throws Exception {
    assertSound(check("'external': {'$age': [1, 1]}", "a > out ? $age == 1"));
  }

  @Test
  void aWriteThatCannotBeUndoneIsAPointOfNoReturn() throws Exception {
    Report report =
        check("'external': {'$age': [1, 2]}", "b > a : $age = 0", "a > out ? $age == 0", "a > a");
    assertThat(lines(report)).containsExactly("trap a 1,set:age=1");
    assertThat(report.findings().get(0).message()).contains("the game writes $age");
  }

  @Test
  void theGameEntersAtATaggedLocation() throws Exception {
    assertThat(lines(check("'locations': {'b': {'tags': ['entry']}}", "a > out", "b > b")))
        .containsExactly("trap b goto:b");
  }

  @Test
  void aStoryWithNoWinWrittenHasNoTraps() throws Exception {
    assertSound(check("", "a > b", "b > b"));
    assertThat(lines(check("'goal': 'rich'", "a > b", "a > a : rich", "b > b")))
        .containsExactly("trap b 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "visits(a) > 300 | ",
        "$n >= 1000 | $n += 7",
        "$n < -50 | $n -= 1",
        "$n % 7 == 3 && $n > 20 | $n += 2",
        "$n / 12 % 2 == 1 | $n += 1",
        "($n + 1) % 3 == 0 | $n += 1",
        "$n > 40 | $n = random(1, 6) + $n",
        "$n > 3 | $n += 1 && $score += $n * 100 && $mean = $score / $n",
        "$n > 3 | $n += 1 && $die = random(1, 1000000000000)",
      })
  void countersDoNotMakeTheSearchEndless(String condition, String effect) throws Exception {
    assertSound(check("", "a > a : " + Objects.toString(effect, ""), "a > out ? " + condition));
  }

  @Test
  void productsOfLargeNumbersAreWorkedOutForTheValuesThatOccur() throws Exception {
    String next = "$seed = ($seed * 1103515245 + 12345) % 2147483648 && $n += 1";
    Report report = check("", "a > a ? $n < 3 : " + next, "a > out ? $seed * $seed % 1000 != 836");
    assertSound(report);
    report = check("", "a > a ? $n < 3 : " + next, "a > out ? $seed != 654583775");
    assertThat(lines(report)).containsExactly("stuck a 1,1,1");
  }

  @Test
  void roundingDoesNotHideAZero() throws Exception {
    String zero = "(1152921504606847105 - 1152921504606847103 - 2)";
    assertThat(lines(check("", "a > a : $n = 1 / ($m + " + zero + ")", "a > out")))
        .containsExactly("runtime-error a 1");
  }

  @Test
  void aLongStoryForgetsWhatItNoLongerReads() throws Exception {
    List<String> choices = new ArrayList<>();
    for (int i = 0; i < 150; i++) {
      String step = "c" + i + " > c" + (i + 1);
      choices.add(step + " : kind" + i + " && $trust += 1");
      choices.add(step + " : $trust -= 1");
      if (i > 2) {
        choices.add(step + " ? kind" + (i - 3) + " : $trust += 2");
      }
    }
    choices.add("c150 > out ? $trust > -150");
    assertThat(lines(check("", choices.toArray(String[]::new))))
        .contains("stuck c150 " + "2,".repeat(149) + "2");
  }

  @Test
  void aCounterCanRunPastItsChance() throws Exception {
    assertThat(lines(check("", "a > a : $n += 1", "a > out ? $n == 2")))
        .containsExactly("trap a 1,1,1");
  }

  @Test
  void errorsAreFoundInStateThatNoConditionReads() throws Exception {
    Report doubling = check("", "a > a : $n = $n * 2 + 1", "a > out");
    assertThat(lines(doubling)).containsExactly("runtime-error a " + "1,".repeat(63) + "1");
    assertThat(doubling.findings().get(0).message()).startsWith("overflow");
    Report division = check("", "a > a : $n = 6 / (random(1, 3) - 2)", "a > out");
    assertThat(lines(division)).containsExactly("runtime-error a roll:2,1");
    assertThat(division.findings().get(0).message()).isEqualTo("division by zero");
  }

  @Test
  void aGuardThatIsNeverWorkedOutCannotFail() throws Exception {
    Report report =
        check("'max_choices': 1", "a > out", "a > out ? 1 / $n > 0 || $n == 0", "b > a : $n = 1");
    assertThat(report.findings())
        .extracting(Finding::message)
        .containsExactly(
            "no playthrough shows the location \"b\"",
            "the choice \"To out\" is never offered: earlier choices always fill the menu");
  }

  @Test
  void sixtyTreasuresAreDecided() throws Exception {
    List<String> choices = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      choices.add("r# > r# ? !c# : c# && $treasures += 2".replace("#", Integer.toString(i)));
      choices.add("r" + i + " > r" + (i + 1));
      choices.add("r" + i + " > r" + Math.max(0, i - 1));
    }
    assertSound(check("'treasure_total': 120", choices.toArray(String[]::new)));
    Report report = check("'treasure_total': 121", choices.toArray(String[]::new));
    assertThat(report.findings())
        .extracting(Finding::message)
        .containsExactly("the most that one playthrough can collect is 120, not 121");
  }

  @Test
  void treasureThatIsSpentOrFoundTwiceIsCounted() throws Exception {
    assertSound(check("'treasure_total': 4", "a > a ? visits(a) < 3 : $treasures += 2", "a > out"));
    assertSound(
        check(
            "'treasure_total': 1",
            "a > a ? !held : held && $treasures += 1",
            "a > a ? held : !held && $treasures -= 1",
            "a > out"));
    assertThat(lines(check("", "a > a : $treasures += 1", "a > out")))
        .containsExactly("treasure-farm a 1");
  }

  @ParameterizedTest
  @CsvSource({"$treasures -= 1", "$treasures = 0"})
  void aLossElsewhereDoesNotHideAFarm(String loss) throws Exception {
    Report report =
        check("'treasure_total': 1", "a > a : $treasures += random(1, 3)", "a > out : " + loss);
    assertThat(report.obstacle()).isEmpty();
    assertThat(lines(report)).containsExactly("treasure-farm a roll:1,1");
    assertSound(check("", "a > b : $treasures += 1", "b > a : " + loss, "b > out"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a > a : $treasures += random(0, 3) | a > out | undecided",
        "a > a : $prize = 5 && $treasures += $prize | a > out | undecided",
        "a > b : $treasures += 1 | b > a : $treasures -= random(0, 1) | undecided",
        "a > a ? visits(a) < 3 : $treasures += random(0, 3) | a > out | proved",
        "a > b : $treasures += random(0, 3) | b > a : $treasures = 0 | proved",
        "a > b : $treasures += random(0, 3) | b > a : $treasures -= 3 | proved"
      })
  void aGainThatMayBeNothingCanStillBeAFarm(String first, String second, String verdict)
      throws Exception {
    Report report = check("", first, second, "a > out");
    assertThat(report.obstacle()).isEmpty();
    assertThat(report.toJson().at("/verdicts/treasure").asText()).isEqualTo(verdict);
  }

  @Test
  void moneyWithoutACapIsDecided() throws Exception {
    limit = Duration.ofSeconds(10);
    Report report =
        check(
            "",
            "a > a : $gold += 1",
            "a > a ? $gold > 0 : $gold -= 1",
            "a > pit ? $gold == 2",
            "a > out",
            "pit > pit");
    assertThat(report.obstacle()).isEmpty();
    assertThat(lines(report)).containsExactly("trap pit 1,1,3");
  }

  @Test
  void whatIsUndecidedLeavesTheOtherVerdictsStanding() throws Exception {
    Report report =
        InkProofsTest.check(
            story("", "a > a : $x += 1", "a > a : $y += 1", "a > out ? $x == $y"), 1000);
    assertThat(report.summary()).startsWith("tale: not proved, because ");
    assertThat(report.toJson().get("verdicts").toString())
        .startsWith("{\"runtime-error\":\"proved\",\"stuck\":\"proved\",\"trap\":\"undecided\"");
    assertThat(report.details()).contains("story errors: none", "reached 3 of 3 lines (100%)");
    assertThat(report.obstacle()).matches("\\$[xy] takes too many values");
  }

  @ParameterizedTest
  @CsvSource({
    "$n / 4 >= 2, 8",
    "$n / 24 + 1 > 2, 48",
    "5 < visits(a) + 1, 4",
    "($n - 30) * 2 / 3 > 1, 33",
    "$n / -5 < -3, 20",
    "20 - $n <= 0, 20",
    "2 * $n > 10, 6"
  })
  void aCounterThatIsScaledByConstantsIsFinite(String late, int waits) throws Exception {
    assertSound(check("", "a > a : $n += 1", "a > out ? " + late));
    Report report = check("", "a > a : $n += 1", "a > out ? !(" + late + ")");
    assertThat(report.obstacle()).isEmpty();
    assertThat(lines(report))
        .containsExactly("trap a " + String.join(",", Collections.nCopies(waits, "1")));
  }

  @Test
  void aCheckThatKnowsItsOutcomeEndsEarlyButLaterUnderALongerLimit() {
    assertThat(Schedule.earlyEnd(60, 1, true)).isEqualTo(6);
    assertThat(Schedule.earlyEnd(600, 1, true)).isEqualTo(60);
    assertThat(Schedule.earlyEnd(60, 30, true)).isEqualTo(32);
    assertThat(Schedule.earlyEnd(60, 1, false)).isBetween(6.0, 10.0);
    assertThat(Schedule.earlyEnd(60, 59, false)).isEqualTo(60);
  }

  @Test
  void findingsAreToldAsTheyAreFound() throws Exception {
    StoryIr ir = story("", "a > out", "a > pit", "pit > pit");
    List<Finding> told = new ArrayList<>();
    Report report =
        Checker.check(ir, Engine.INTERPRETED.load(ir), limit, progress -> {}, told::add);
    assertThat(told).hasSize(1).isEqualTo(report.findings());
  }

  @Test
  void withNoTimeNothingIsProvedOrCalledUnreachable() throws Exception {
    limit = Duration.ZERO;
    Report report = check("", "a > out", "b > out");
    assertThat(report.findings()).isEmpty();
    assertThat(report.summary()).startsWith("tale: not proved, because the time ran out");
  }

  @Test
  void anInterruptStopsTheWork() throws Exception {
    StoryIr ir = story("", "a > a : $n += 1", "a > out ? $n == 800000000");
    Thread caller = Thread.currentThread();
    List<Thread> workers = Collections.synchronizedList(new ArrayList<>());
    Consumer<String> interrupt =
        progress -> {
          if (workers.isEmpty()) {
            workers.add(Thread.currentThread());
            caller.interrupt();
          }
        };
    assertThatThrownBy(() -> Checker.check(ir, Engine.INTERPRETED.load(ir), limit, interrupt))
        .isInstanceOf(InterruptedException.class);
    workers.get(0).join(20_000);
    assertThat(workers.get(0).isAlive()).isFalse();
  }

  @Test
  void aPathThatDoesNotReplayProvesNothing() throws Exception {
    Story other = Engine.INTERPRETED.load(story("", "a > elsewhere"));
    Report report = Checker.check(story("", "a > out"), other, limit, progress -> {});
    assertThat(report.obstacle()).contains("does not replay");
    assertThat(report.endings()).isEmpty();
  }

  private static void assertSound(Report report) {
    assertThat(report.findings()).extracting(Finding::message).isEmpty();
    assertThat(report.obstacle()).isEmpty();
  }

  static List<String> lines(Report report) {
    return report.findings().stream()
        .map(
            finding ->
                (finding.kind().id() + " " + finding.location())
                    + (finding.path() == null
                        ? ""
                        : " " + String.join(",", finding.path().moves())))
        .toList();
  }

  private Report check(String header, String... choices) throws Exception {
    StoryIr ir = story(header, choices);
    return Checker.check(ir, Engine.INTERPRETED.load(ir), limit, progress -> {});
  }

  private StoryIr story(String header, String... choices) throws IOException {
    ObjectNode story = JsonNodeFactory.instance.objectNode().put("max_choices", 9);
    story.setAll((ObjectNode) new ObjectMapper().readTree("{" + header.replace('\'', '"') + "}"));
    story.put("location_id", choices[0].split(" ")[0]);
    ObjectNode locations = story.withObjectProperty("locations");
    for (String line : choices) {
      Matcher parts = CHOICE.matcher(line);
      assertThat(parts.matches()).as(line).isTrue();
      ObjectNode choice =
          locations.withObjectProperty(parts.group(1)).withArrayProperty("choices").addObject();
      choice.put("id", parts.group(2)).put("description", "To " + parts.group(2));
      choice.put("condition", parts.group(3)).put("result", parts.group(4));
      locations.withObjectProperty(parts.group(2));
    }
    return Fixtures.read(Fixtures.write(folder.resolve("tale.json"), story.toPrettyString()));
  }
}
