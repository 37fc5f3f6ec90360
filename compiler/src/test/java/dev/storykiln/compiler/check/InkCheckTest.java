package dev.storykiln.compiler.check;

import static dev.storykiln.compiler.check.CheckerTest.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Outlook;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What ink adds, case by case. Each path is replayed on the engine of the run. */
@ParameterizedClass
@EnumSource(Engine.class)
class InkCheckTest {
  @Parameter Engine engine;
  @TempDir Path folder;

  @Test
  void runningOutOfContentIsStuckAndEndOrDoneIsAnEnding() throws Exception {
    Report report =
        check(
            """
        -> hub
        == hub
        * [Ask] -> hub
        * {not ask_again} [Leave] -> END
        * (ask_again) [Ask again] -> hub
        * {not ask_again} [Rest] -> DONE
        """);
    assertThat(lines(report)).containsExactly("stuck hub 1,2", "trap hub 3");
    assertThat(report.findings().get(0).message())
        .isEqualTo("the story runs out of content at \"hub\"");
    assertThat(report.endings()).extracting(ending -> ending.span().line()).containsExactly(4, 6);
    assertThat(report.complete()).isTrue();
  }

  @Test
  void aStoryWithoutEndIsOpenEndedUntilPlayStopsAtDone() throws Exception {
    String loop =
        "-> a\n== a\n<- b\n-> DONE\n== b\n+ [Again] -> a\n+ [Pit] -> pit\n%s\n== pit\n+ [Shout] -> pit\n";
    assertSound(check(loop.formatted("")));
    assertThat(lines(check(loop.formatted("+ [Stop] -> DONE")))).containsExactly("trap pit 2");
  }

  @Test
  void threadsTunnelsListsAndFunctionsAreFollowed() throws Exception {
    String story =
        """
        LIST bag = (rope), (lamp), (key)
        -> yard
        == yard
        <- drop(bag)
        + {bag ? key} [Unlock] -> END
        + [Wait] -> yard
        == drop(left)
        ~ temp item = pop(left)
        {left:
          <- drop(left)
        }
        + {item %s} [Drop {item}] -> lose(item) -> yard
        == lose(item)
        ~ bag -= item
        ->->
        == function pop(ref list)
        ~ temp first = LIST_MIN(list)
        ~ list -= first
        ~ return first
        """;
    assertThat(lines(check(story.formatted("")))).containsExactly("trap yard 1");
    assertSound(check(story.formatted("&& item != key")));
  }

  @Test
  void aShuffleDrawsEachElementOnce() throws Exception {
    String story =
        """
        VAR aces = 0
        - (deal)
        {shuffle:
        - ~ aces++
        - Two.
        - Three.
        }
        + {deal < %d} [Again] -> deal
        + {aces == 1 || deal < 3} [Stop] -> END
        """;
    assertSound(check(story.formatted(3)));
    assertThat(
            check(story.formatted(4).replace("- (deal)", "-> game\n== game\n- (deal)")).findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.STUCK);
  }

  @Test
  void unreachableTextAndChoicesAreNamedByLine() throws Exception {
    Report report =
        check(
            """
        VAR mood = "calm"
        -> hall
        == hall
        {Hello.|Again.|A third time.}
        {mood == "wild":
          You rage.
          You roar.
        }
        * [Sulk]
          ~ mood = "sad"
          -> hall
        * {mood == "wild"} [Bite] -> cellar
        + [Go] -> END
        == cellar
        Dark. -> END
        """);
    assertThat(report.findings())
        .extracting(finding -> finding.span().line() + " " + finding.message())
        .containsExactly(
            "14 no playthrough shows the location \"cellar\"",
            "12 the choice \"Bite\" is never offered",
            "4 no playthrough shows this text, up to line 7");
    assertThat(report.failed()).isFalse();
  }

  @Test
  void textInAFunctionIsRuledOutForEachOfItsCallers() throws Exception {
    Report report =
        check(
            """
        VAR loud = false
        {say()}
        + [On] {again()}
        - -> END
        == function again()
        ~ say()
        == function say()
        {loud: Hey!|Hm.}
        """);
    assertThat(report.findings())
        .extracting(finding -> finding.span().text())
        .singleElement()
        .asString()
        .contains("Hey!");
    assertThat(report.details()).isEmpty();
  }

  @Test
  void turnsReadCountsAndClocksAreFinite() throws Exception {
    String story =
        """
        -> yard
        == yard
        - (hour)
        + [Wait] -> hour
        %s (ring) [Ring] -> hour
        + {TURNS_SINCE(-> ring) == 2 && (hour / 3) %% 2 == 1} [Enter] -> END
        """;
    assertSound(check(story.formatted("+")));
    assertThat(check(story.formatted("*")).findings())
        .extracting(Finding::choice)
        .contains("yard/ring");
  }

  @Test
  void floatsAndBuiltStringsMatterOnlyIfTheySteer() throws Exception {
    String story =
        """
        VAR log = ""
        VAR weight = 0.5
        -> walk
        == walk
        ~ log = "{log} step"
        ~ weight = weight * 1.01 + 0.1
        {log} {weight}
        + [On] -> walk
        + %s [Stop] -> END
        """;
    assertSound(check(story.formatted("")));
    assertThat(check(story.formatted("{log == \" step\"}"), 1).complete()).isFalse();
  }

  @Test
  void errorsOfTypeAndEndlessLoopsAreFound() throws Exception {
    Report report =
        check(
            """
        VAR held = 1
        -> top
        == top
        * [Swap]
          ~ held = "pear"
          -> top
        + [Halve] {held / 2} -> END
        + [Spin] -> spin
        == spin
        {RANDOM(1, 6) > 6: -> END}
        -> spin
        """);
    assertThat(report.findings())
        .filteredOn(Finding::kind, Finding.Kind.RUNTIME_ERROR)
        .extracting(finding -> finding.span().line() + " " + finding.message())
        .containsExactly(
            "7 cannot use / on a string and an integer", "11 a million jumps without a decision");
  }

  @Test
  void recursionEndsByItsDiceOrItsArguments() throws Exception {
    Report report =
        check(
            """
        VAR gold = 0
        - (top) {roll()} {digits(gold)}
        + [Work]
          ~ gold += 7
          -> top
        + [Stop] -> END
        == function roll()
        {RANDOM(1, 6) < 6:
          ~ return roll()
        }
        ~ return 6
        == function digits(n)
        {n < 10:
          ~ return 1
        }
        ~ return 1 + digits(n / 10)
        """);
    assertSound(report);
  }

  @Test
  void commentsDeclareWhatTheGameDoes() throws Exception {
    String story =
        """
        EXTERNAL luck()
        VAR level = 1
        VAR paid = false
        VAR name = ""
        Hello. -> END
        == shop
        + {level < 9 || not paid || name != "Ada" || luck() < 3} [Buy] -> END
        """;
    assertThat(lines(check(story))).containsExactly("unreachable-location shop");
    Report report =
        check(
            "// game enters: shop\n// game writes: level 1..9, paid, name\n// game answers: luck 0..3\n"
                + story);
    assertThat(report.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.STUCK);
    assertThat(report.findings().get(0).path().moves())
        .containsExactlyInAnyOrder(
            "set:level=9", "set:paid=true", "set:name=\"Ada\"", "answer:luck=3", "goto:shop");
    assertSound(
        check(
            "// game enters: shop\n// game writes: level 1..8, paid, name\n// game answers: luck 0..3\n"
                + story));
  }

  @Test
  void beingSentElsewhereIsNoWayOutOfATrapOrAStuckScreen() throws Exception {
    String story =
        "// game enters: home\nVAR sank = false\n+ [Jump]\n  ~ sank = true\n  -> pit\n+ [Go] -> home\n== home\n{sank: Wet.}\n-> END\n== pit\n%s\n";
    assertThat(lines(check(story.formatted("+ [Shout] -> pit")))).containsExactly("trap pit 1");
    assertThat(lines(check(story.formatted("Splash."))))
        .containsExactly("stuck pit 1", "unreachable-text home");
  }

  @Test
  void aDeclarationThatMakesNoSenseWarns() {
    Path file =
        Fixtures.write(
            folder.resolve("tale.ink"),
            "// game writes: n 3..1, m, s 1..2, n n\n// game enters: x, k\n// game answers: f\nVAR n = 0\nVAR s = \"\"\nHi. -> k(1)\n== k(a)\n{a} -> END\n");
    Compilation compilation = Compilation.of(List.of(file));
    assertThat(compilation.failed()).isFalse();
    assertThat(compilation.diagnostics())
        .extracting(warning -> warning.span().text())
        .containsExactly("n 3..1", "m", "s 1..2", "n n", "x", "k", "f");
  }

  @Test
  void aFunctionWithoutARangeRunsItsFallbackOrLeavesTheStoryUnproved() throws Exception {
    String story = "EXTERNAL luck()\n-> a\n== a\n* {luck() > 0} [Go] -> END\n";
    assertSound(check(story + "== function luck()\n~ return 1\n"));
    Report report = check(story, 2);
    assertThat(report.findings()).isEmpty();
    assertThat(report.obstacle()).isEqualTo("it cannot follow what the game's function luck gives");
  }

  @Test
  void aHubOfManyTopicsNeedsNoneOfThemTracked() throws Exception {
    assertSound(check("-> hub\n== hub\n" + "* [Topic] -> hub\n".repeat(60) + "* -> END\n"));
  }

  @Test
  void aGameInProgressHasAnOutlook() throws Exception {
    StoryIr ir =
        read(
            "VAR key = true\n-> yard\n== yard\n+ {key} [Out] -> END\n* [Drop]\n  ~ key = false\n  -> yard\n+ [Wait] -> yard\n");
    Story story = engine.load(ir);
    Playthrough play = story.start(0);
    assertThat(Checker.outlook(ir, play, Duration.ofSeconds(60))).isEqualTo(Outlook.CAN_END);
    play.choose(1);
    assertThat(Checker.outlook(ir, story.restore(play.save()), Duration.ofSeconds(60)))
        .isEqualTo(Outlook.CANNOT_END);
    assertThat(Checker.outlook(ir, play, Duration.ZERO)).isEqualTo(Outlook.UNDECIDED);
    StoryIr endless = read("-> a\n== a\n+ [On] -> a\n");
    assertThat(Checker.outlook(endless, engine.load(endless).start(0), Duration.ofSeconds(60)))
        .isEqualTo(Outlook.OPEN_ENDED);
  }

  private static void assertSound(Report report) {
    assertThat(report.findings()).extracting(Finding::message).isEmpty();
    assertThat(report.details()).isEmpty();
  }

  private StoryIr read(String source) {
    return Fixtures.read(Fixtures.write(folder.resolve("tale.ink"), source));
  }

  private Report check(String source) throws InterruptedException {
    return check(source, 30);
  }

  private Report check(String source, int seconds) throws InterruptedException {
    StoryIr ir = read(source);
    return Checker.check(ir, engine.load(ir), Duration.ofSeconds(seconds), progress -> {});
  }
}
