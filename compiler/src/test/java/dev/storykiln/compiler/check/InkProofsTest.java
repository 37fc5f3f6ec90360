package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.explicit.ExplicitCheck;
import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * ink with far too many states to list. Each proof is held to a number of states, not to a time.
 */
class InkProofsTest {
  private static final int MOST_STATES = 3000;

  private static final String CROWD =
      IntStream.range(0, 40)
          .mapToObj(i -> "guest" + i)
          .collect(Collectors.joining(", ", "LIST room = ", "\n"));

  private static final String TAKE =
      """
      == function take(ref list)
      ~ temp first = LIST_MIN(list)
      ~ list -= first
      ~ return first
      """;

  @TempDir Path folder;

  @Test
  void aRecursionOverAListOfManyItemsEnds() {
    String story =
        """
        -> hall
        == hall
        {names(room)}
        + [Ring]
          ~ room += LIST_RANDOM(LIST_ALL(room))
          -> hall
        + [Leave] -> END
        == function names(list)
        {list:
          {%s} {names(list)}
        }
        """;
    assertProved(CROWD + story.formatted("take(list)") + TAKE);
    assertThat(errors(check(CROWD + story.formatted("LIST_MIN(list)"))))
        .containsExactly("100000 nested calls without a decision");
  }

  @Test
  void anEndlessLoopIsFoundWithoutPlayAndIsTheOnlyError() {
    Report report = check("+ [Spin] -> spin\n+ [Stop] -> END\n== spin\nRound.\n-> spin\n");
    assertThat(errors(report)).containsExactly("a million jumps without a decision");
    assertThat(report.verdicts()).contains(new Verdict(Verdict.Topic.RUNTIME_ERROR, true, ""));
  }

  @Test
  void aMenuThatIsBuiltFromAListIsFinite() {
    assertProved(
        CROWD
            + """
            -> hall
            == hall
            -> guests(room) ->
            + [Ring]
              ~ room += LIST_RANDOM(LIST_ALL(room))
              -> hall
            + [Leave] -> END
            == guests(list)
            {list:
              <- greet(take(list))
              -> guests(list) ->
            }
            ->->
            == greet(guest)
            + [Show {guest} out]
              ~ room -= guest
              -> hall
            """
            + TAKE);
  }

  @Test
  void aListOnWhichEveryEndingDependsLeavesOnlyTheTrapsUndecided() {
    String story =
        """
        - (top)
        + [Ring]
          ~ room += LIST_RANDOM(LIST_ALL(room))
        + [Show out]
          ~ room -= LIST_MIN(room)
        + %s [Leave] -> END
        - -> top
        """;
    assertThat(check(CROWD + story.formatted("{LIST_COUNT(room) == 3}")).details())
        .startsWith(
            "story errors: none",
            "stuck screens: none",
            "traps: undecided, because room takes too many values");
    assertProved(CROWD + story.formatted(""));
  }

  @Test
  void aTunnelMayEmptyAListThroughAReference() {
    assertProved(
        CROWD
            + """
            LIST pets = (cat)
            VAR here = (cat)
            -> hall
            == hall
            + [Ring]
              ~ here += LIST_RANDOM(LIST_ALL(room))
              -> hall
            + [Close] -> clear(here) -> hall
            + [Leave] -> END
            == clear(ref list)
            {not (list ^ LIST_ALL(room)): ->->}
            ~ temp guest = LIST_MAX(list ^ LIST_ALL(room))
            {guest} goes.
            ~ list -= guest
            -> clear(list) ->
            ->->
            """);
  }

  @Test
  void theTypeOfAVariableIsTrackedBeforeItsValue() {
    String variables = "VAR a = \"\"\nVAR b = \"\"\nVAR c = \"\"\nVAR d = \"\"\nVAR e = \"\"\n";
    StringBuilder story =
        new StringBuilder(
            variables
                + "~ a = 0\n~ b = 0\n~ c = 0\n~ d = 0\n~ e = 0\n- (top) {a - b - c - d - e}\n");
    for (String name : List.of("a", "b", "c", "d", "e")) {
      story.append("+ [Roll]\n  ~ %s = RANDOM(-9, 9)\n  -> top\n".formatted(name));
    }
    assertProved(story + "+ [Stop] -> END\n");
  }

  @Test
  void screensThatNeedDifferentFactsAreProvedOneByOne() {
    int rooms = 14;
    StringBuilder story = new StringBuilder("-> hub\n== hub\n+ [Leave] -> END\n");
    for (int i = 0; i < rooms; i++) {
      story.append(
          "+ [Switch]\n  ~ on# = not on#\n  -> hub\n+ [Visit] -> room#\n".replace("#", "" + i));
    }
    for (int i = 0; i < rooms; i++) {
      story.append(
          "== room#\nVAR on# = false\n+ {on#} [Lit] -> hub\n+ {not on#} [Dark] -> hub\n"
              .replace("#", "" + i));
    }
    assertProved(story.toString());
  }

  @Test
  void aSequenceThatEndsALoopKeepsItsPicksFew() {
    StringBuilder story =
        new StringBuilder(
            "LIST skills = s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11\n- (pick)\n");
    for (int i = 0; i < 12; i++) {
      story.append("+ {skills !? s#} [Learn]\n  ~ skills += s#\n".replace("#", "" + i));
    }
    assertProved(story + "- {-> pick|}\n-> END\n");
  }

  @Test
  void playPressesOnFromWhereAListIsLongest() {
    StoryIr ir =
        read(
            CROWD
                + """
                - (top)
                + [Ring]
                  ~ room += LIST_MIN(LIST_INVERT(room))
                + [Clear]
                  ~ room = ()
                + [Leave] -> END
                - {100 / (40 - LIST_COUNT(room))} -> top
                """);
    Evidence evidence = new Evidence(ir, Engine.INTERPRETED.load(ir), finding -> {});
    new ExplicitCheck(ir, budget(), evidence).play(300_000);
    assertThat(evidence.report().findings())
        .extracting(Finding::message)
        .containsExactly("division by zero");
  }

  @ParameterizedTest
  @CsvSource({"0, true", "1, false"})
  void climbingFindsTheTrapWhereAListHasRunOut(int kept, boolean isTrap) {
    String story =
        CROWD
            + """
            ~ room = LIST_ALL(room)
            -> hall
            == hall
            + {LIST_COUNT(room) > %d} [Show a guest out]
              {RANDOM(1, 5) == 3:
                ~ room -= LIST_RANDOM(room)
              }
              -> hall
            + [Wait] -> hall
            + {room} [Make a speech]
              {RANDOM(1, 9) == 3: -> END}
              -> hall
            """;
    StoryIr ir = read(story.formatted(kept));
    for (Engine engine : Engine.values()) {
      Evidence evidence = new Evidence(ir, engine.load(ir), finding -> {});
      ExplicitCheck search = new ExplicitCheck(ir, budget(), evidence);
      search.play(2000);
      search.finish();
      assertThat(evidence.hasFailure()).isFalse();
      search.climb(1_000_000);
      search.finish();
      assertThat(evidence.report().findings())
          .filteredOn(finding -> finding.kind() == Finding.Kind.TRAP)
          .extracting(finding -> finding.span().line())
          .isEqualTo(isTrap ? List.of(5) : List.of());
    }
  }

  @Test
  void aStoryTooLargeForALiveSetAtEachStatementIsStillChecked() {
    String clues = each(50_000, "VAR clue%d = false\n");
    String unused = "== attic\n" + each(50_000, "~ clue%d = true\n") + "-> END\n";
    String hall =
        "-> hall\n== hall\n+ {clue7} [Leave] -> END\n+ [Look]\n~ clue8 = true\n-> cellar\n";
    String cellar = "== cellar\n+ {not clue8} [Climb] -> END\n";
    Report report = check(clues + hall + cellar + unused);
    assertThat(report.findings())
        .filteredOn(finding -> finding.kind().fails())
        .extracting(Finding::message)
        .containsExactly("the story runs out of content at \"cellar\"");
  }

  private static String each(int count, String line) {
    return IntStream.range(0, count).mapToObj(line::formatted).collect(Collectors.joining());
  }

  @Test
  void aCounterWrapsRoundOnlyIfItsStepsAreLarge() {
    String story =
        "VAR n = 0\n- (top)\n+ [On]\n  ~ n += %d\n  -> top\n+ {n >= 0} [Stop] -> END\n+ {n < 0} [Odd] {1 / (n - n)} -> END\n";
    assertProved(story.formatted(100_000));
    assertThat(errors(check(story.formatted(1_000_000_000)))).containsExactly("division by zero");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "s = s + s | true",
        "s = \"{s}{s}\" | true",
        "s = twice(s) | true",
        "s = s + name | false",
        "s = \"{s}, {twice(name)}\" | false"
      })
  void aStringOutgrowsItsLimitOnlyIfItMultiplies(String change, boolean fails) {
    String story =
        """
        VAR s = "ab"
        VAR name = "Ada"
        - (top)
        + [On]
          ~ %s
          ~ name = "Bo"
          -> top
        + [Stop] -> END
        == function twice(text)
        ~ temp copy = text
        ~ return text + copy
        """;
    Report report = check(story.formatted(change));
    assertThat(errors(report))
        .isEqualTo(fails ? List.of("a string of more than 16 million characters") : List.of());
    assertThat(fails || report.complete()).isTrue();
  }

  @Test
  void aFloatThatKeepsChangingAndSteersIsNamed() {
    Report report =
        check("VAR x = 0.5\n- (top)\n+ [On]\n  ~ x += 0.25\n  -> top\n+ {x > 0.0} [Stop] -> END\n");
    assertThat(report.obstacle()).isEqualTo("x takes too many values");
  }

  @Test
  void theJsonSaysWhatIsUndecidedAndLeavesOutWhatIsMissing() {
    JsonNode json =
        check("EXTERNAL luck()\n-> a\n== a\n* {luck() > 0} [Go] -> END\n== b\nHm. -> END\n")
            .toJson();
    assertThat(json.get("complete").asBoolean()).isFalse();
    assertThat(json.get("reason").asText()).contains("function luck");
    assertThat(json.at("/reasons/stuck").asText()).contains("function luck");
    assertThat(json.at("/lines/total").asInt()).isEqualTo(2);
    assertThat(json.at("/findings/0/kind").asText()).isEqualTo("unreachable-location");
    assertThat(json.at("/findings/0").has("path")).isFalse();
    JsonNode failure = check("VAR n = 0\n-> a\n== a\n{1 / n} -> END\n").toJson().at("/findings/0");
    assertThat(failure.get("location").asText()).isEmpty();
    assertThat(failure.get("path").toString()).isEqualTo("[]");
  }

  private void assertProved(String source) {
    Report report = check(source);
    assertThat(errors(report)).isEmpty();
    assertThat(report.obstacle()).isEmpty();
  }

  private static List<String> errors(Report report) {
    return report.findings().stream()
        .filter(finding -> finding.kind().fails())
        .map(Finding::message)
        .toList();
  }

  private StoryIr read(String source) {
    return Fixtures.read(Fixtures.write(folder.resolve("tale.ink"), source));
  }

  private static Budget budget() {
    return new Budget(Duration.ofSeconds(600), progress -> {});
  }

  private Report check(String source) {
    return check(read(source), 0);
  }

  /** Decides what fails the check with a few states each, and then plays for so many statements. */
  static Report check(StoryIr ir, long play) {
    Budget budget = budget();
    Evidence evidence = new Evidence(ir, Engine.INTERPRETED.load(ir), finding -> {});
    ExplicitCheck search = new ExplicitCheck(ir, budget, evidence);
    for (Verdict.Topic topic : Verdict.Topic.values()) {
      if (topic.fails() && !evidence.hasFailure()) {
        evidence.conclude(
            topic, budget.attempt(budget.limit, () -> search.decide(topic, MOST_STATES)));
      }
    }
    search.play(play);
    search.finish();
    return evidence.report();
  }
}
