package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Engine.class)
class EditedStoryTest {
  private static final String CHESTS =
      """
      hall:
      choice "Red chest" once { $gold += 1 }
      or "Blue chest" once { $gold += 10 }
      or "Wait" { }
      GOTO hall
      """;

  private final List<String> notes = new ArrayList<>();

  @Parameter Engine engine;
  @TempDir Path folder;

  @Test
  void onceFollowsItsTextThenItsEffects() {
    byte[] save = saved(CHESTS, "1");
    String swapped = CHESTS.replace("Red", "Was").replace("Blue", "Red").replace("Was", "Blue");
    assertThat(choices(restored(swapped, save))).containsExactly("Blue chest", "Wait");
    assertThat(notes).isEmpty();
    assertThat(choices(restored(CHESTS.replace(" chest", " box"), save)))
        .containsExactly("Blue box", "Wait");
  }

  @Test
  void removedOnceIsReportedAndTakesNoOtherWithIt() {
    String equal = CHESTS.replace("+= 10", "+= 1");
    Playthrough play = restored(equal.replaceFirst("choice .*\nor", "choice"), saved(equal, "1"));
    assertThat(choices(play)).containsExactly("Blue chest", "Wait");
    assertThat(notes)
        .containsExactly("DROPPED a choice at hall (tale.ha:2 before the edit) is gone");
  }

  @Test
  void twinsKeepTheirOrderAndTheirNumber() {
    String twins = CHESTS.replace("Blue", "Red").replace("+= 10", "+= 1");
    byte[] save = saved(twins, "2");
    assertThat(restored("$new = 1\n" + twins, save).choiceId(0)).isEqualTo("hall/1");
    assertThat(notes).isEmpty();
    String three =
        twins.replace("or \"Wait\"", "or \"Red chest\" once { $gold += 1 }\nor \"Wait\"");
    assertThat(choices(restored(three, save))).containsExactly("Red chest", "Red chest", "Wait");
  }

  @Test
  void labelInsertedAboveADecisionDoesNotLoseIt() {
    Playthrough play = restored(CHESTS.replace("hall:", "hall:\nnook:"), saved(CHESTS, "1"));
    assertThat(play.location()).isEqualTo("nook");
    assertThat(choices(play)).containsExactly("Blue chest", "Wait");
    assertThat(notes)
        .contains(
            "MOVED tale.ha:3: the decision at hall (tale.ha:2 before the edit) has changed or moved,"
                + " and is taken to be the one here");
  }

  @Test
  void lostDecisionIsPassedWithoutRepeatingEffects() {
    String script =
        """
        gate:
        $toll += 5
        if ($toll == 5) { @NARRATOR says "Paid once." } else { @NARRATOR says "Paid twice." }
        choice "Knock" { } or "Shout" { }
        yard:
        $steps += 1
        choice "Look" { }
        END
        """;
    Playthrough play = restored(script.replaceFirst("choice \"Knock.*\n", ""), saved(script));
    assertThat(play.text()).isEqualTo("Paid once.");
    assertThat(play.location()).isEqualTo("yard");
    assertThat(List.of(play.variable("toll"), play.variable("steps"))).containsExactly(5L, 1L);
    assertThat(notes)
        .containsExactly(
            "MOVED tale.ha:3: the decision at gate (tale.ha:4 before the edit) is gone,"
                + " so play goes on from here");
  }

  @Test
  void decisionWithTheSameWordsIsNotTakenForARemovedOne() {
    String first = "choice \"Yes\" { $a = 1 } or \"No\" { $a = 2 }\n";
    String second = "choice \"Yes\" { $b = 1 } or \"No\" { $b = 2 }\n";
    restored("ask:\n" + second + "END", saved("ask:\n" + first + second + "END"));
    assertThat(notes).anyMatch(note -> note.startsWith("MOVED"));
  }

  @Test
  void returnsToTheSameCallAmongSeveral() {
    String script =
        """
        CALL ask
        @NARRATOR says "First."
        CALL ask
        @NARRATOR says "Second."
        END
        ask:
        choice "Go" { }
        RETURN
        """;
    byte[] save = saved(script, "1");
    Playthrough play = restored("CALL ask\n@NARRATOR says \"New.\"\n" + script, save);
    play.choose(0);
    assertThat(play.text()).isEqualTo("Second.");
    assertThat(choices(restored("GOTO ask\nask:\nchoice \"Go\" { }\nEND", saved(script))))
        .containsExactly("Go");
  }

  @Test
  void finishedGameStaysFinished() {
    String script = "top:\nchoice \"A\" { $n += 1\nEND } or \"B\" { END }";
    assertThat(restored(script + " or \"C\" { END }", saved(script, "1")).ended()).isTrue();
  }

  @Test
  void typoFixedInOneOfTwoEqualRewardsDoesNotRepeatIt() {
    String equal = CHESTS.replace("+= 10", "+= 1");
    assertThat(choices(restored(equal.replace("Red", "Rose"), saved(equal, "1"))))
        .containsExactly("Blue chest", "Wait");
  }

  @Test
  void sameWordsElsewhereAreNotTheSameThing() {
    String before =
        "a:\nchoice \"Search\" once { $gold = 1 } or \"Go\" { GOTO b }\nGOTO a\nb:\nEND";
    String after =
        "a:\nchoice \"On\" { }\nb:\nchoice \"Search\" once { SET key } or \"Go\" { }\nEND";
    Playthrough play = restored(after, saved(before, "1"));
    assertThat(play.location()).isEqualTo("a");
    play.choose(0);
    assertThat(choices(play)).contains("Search");

    String shop = "END\nshop:\nchoice \"Pay\" { }\nRETURN";
    byte[] inShop = saved("a:\nCALL shop\n$gold = 100\nb:\n" + shop);
    play = restored("a:\n$gold = 100\nb:\nCALL shop\n@NARRATOR says \"Finale.\"\n" + shop, inShop);
    assertThat(play.variable("gold")).isEqualTo(100);
    assertThat(notes)
        .anyMatch(note -> note.contains("the call at a (tale.ha:2 before the edit) is gone"));
  }

  @Test
  void oneSharedWordDoesNotOutweighTheEffects() {
    String decision = "$gold += 10\nchoice \"Yes\" { $a = 1 } or \"No\" { $a = 2 }\nEND";
    String edited =
        "choice \"Yes\" { } or \"More\" { $b = 1 }\n" + decision.replace("\" {", "!\" {");
    assertThat(choices(restored(edited, saved(decision)))).containsExactly("Yes!", "No!");
  }

  @Test
  void groupWithNothingLeftToOfferIsSkipped() {
    String script = "$n += 1\nchoice \"Go\" if ($n > 0) { }\nnext:\nchoice \"Later\" { }\nEND";
    Playthrough play = restored(script.replace("> 0", "> 5"), saved(script));
    assertThat(choices(play)).containsExactly("Later");
    assertThat(play.variable("n")).isEqualTo(1);
    assertThat(notes).singleElement().asString().contains("has nothing left to offer");
  }

  @Test
  void renameOfSomethingElseLeavesAFlagAlone() {
    byte[] save = adventure("{}", "cellar && !vault").save();
    Playthrough play = adventure("{'cellar': 'vault'}", "cellar && vault").story().restore(save);
    assertThat(List.of(play.flag("cellar"), play.flag("vault"))).containsExactly(true, false);
  }

  @Test
  void removedLabelLeavesNoSafePlace() {
    assertNoSafePlace(
        "choice \"Other\" { }\nEND",
        saved(CHESTS),
        "if it has a new name, add \"hall\": \"...\" to \"renamed\"");
  }

  @Test
  void removedStateIsReportedAndTheScreenKeepsItsValues() {
    String script =
        "SET wet\n$n = 4\n@tim change hair into red\n@NARRATOR says \"Has $n.\"\n$n = 5\n$old = 2\n";
    String edited = "$m = 1\n$n = 0\n@tim change hair into blue\n@NARRATOR says \"Has $n.\"\n";
    String end = "choice \"Go\" { }\nEND";
    Playthrough play = restored(edited + end, saved(script + end));
    assertThat(play.text()).isEqualTo("Has 4.");
    assertThat(List.of(play.variable("n"), play.variable("m"))).containsExactly(5L, 1L);
    assertThat(play.attribute("tim", "hair")).isEqualTo("blue");
    assertThat(notes)
        .contains(
            "DROPPED the flag wet is gone; if it has a new name, add \"wet\": \"...\" to \"renamed\"",
            "DROPPED the variable $old is gone; if it has a new name, add \"$old\": \"...\" to \"renamed\"",
            "DROPPED the attribute tim hair can no longer hold its saved value, and starts anew");
  }

  @Test
  void renamesChainAndAreNeverAppliedTwice() {
    byte[] first = adventure("{}", "key").save();
    assertThat(
            adventure("{'key': 'red', 'red': 'ruby'}", "ruby").story().restore(first).flag("ruby"))
        .isTrue();

    // The old name is in use again, for something else.
    byte[] second = adventure("{'key': 'red'}", "key && !red").save();
    Playthrough play = adventure("{'key': 'red'}", "added && key && red").story().restore(second);
    assertThat(List.of(play.flag("key"), play.flag("red"))).containsExactly(true, false);
  }

  @Test
  void newThingsStartAsWrittenAndOldOnesStayAsSaved() {
    String world =
        """
        {"scenes": [{"id": "shed", "objects": [%s]}], "health": {"current": %d, "max": %d},
         "objects": [{"id": "saw", "type": [2]}, {"id": "axe", "type": [2]}], "locat": "shed"}
        """;
    Story old = load("w.json", world.formatted("\"saw\"", 8, 10));
    byte[] save = Moves.replay(old, 1, List.of("take:saw")).save();
    Playthrough play = load("w.json", world.formatted("\"axe\", \"saw\"", 3, 10)).restore(save);
    assertThat(play.inventory()).containsExactly("saw");
    assertThat(List.of(play.choiceCount(), play.choiceId(0), play.health()))
        .containsExactly(1, "take:axe", "8/10");
    assertThat(load("w.json", world.formatted("\"saw\"", 3, 5)).restore(save).health())
        .isEqualTo("5/5");
  }

  private Playthrough adventure(String renamed, String result) {
    String story =
        "{location_id: 'a', renamed: %s, locations: {a: {choices: [{id: 'a', result: '%s'}]}}}";
    return Moves.replay(load("a.json", story.formatted(renamed, result)), 1, List.of("1"));
  }

  private void assertNoSafePlace(String script, byte[] save, String cause) {
    SaveException refusal = assertThrows(SaveException.class, () -> restored(script, save));
    assertThat(refusal.reason()).isEqualTo(SaveException.Reason.NO_SAFE_PLACE);
    assertThat(refusal).hasMessageEndingWith(cause);
  }

  private Story load(String file, String content) {
    return engine.load(Fixtures.read(Fixtures.write(folder.resolve(file), content)));
  }

  private byte[] saved(String script, String... moves) {
    return Moves.replay(load("tale.ha", script), 1, List.of(moves)).save();
  }

  private Playthrough restored(String script, byte[] save) {
    return load("tale.ha", script).restore(save, note -> notes.add(note.kind() + " " + note));
  }

  private static List<String> choices(Playthrough play) {
    return IntStream.range(0, play.choiceCount()).mapToObj(play::choiceText).toList();
  }
}
