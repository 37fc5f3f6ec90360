package dev.storykiln.compiler.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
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
class EditedInkTest {
  private final List<String> notes = new ArrayList<>();
  @Parameter Engine engine;
  @TempDir Path folder;

  @Test
  void gatheredChoicesKeepTheirLocalsAndGainNewOnes() {
    String story =
        """
        VAR gold = 0
        <- ware("rope", 3)
        <- ware("lamp", 5)
        + [Leave] -> END
        === ware(name, price)
        ~ gold += 100
        * [Buy {name}]
          ~ gold -= price
          You buy the {name}.
          -> END
        """;
    String edited =
        story.replace("+ [Leave]", "+ [Haggle] -> END\n+ [Leave]").replace("Buy {", "Buy the {");
    Playthrough play = restored(edited, saved(story));
    assertThat(choices(play)).containsExactly("Buy the rope", "Buy the lamp", "Haggle", "Leave");
    play.choose(1);
    assertThat(play.text()).isEqualTo("You buy the lamp.");
    assertThat(play.variable("gold")).isEqualTo(195);
  }

  @Test
  void aChoiceStaysOnOfferUnlessItsConditionIsEdited() {
    String story =
        "VAR n = 0\n<- early\n~ n = 1\n+ {n > 0} [B] -> END\n+ [C] -> END\n=== early\n+ {n == 0} [A] -> END\n";
    Playthrough play = restored(story.replace("n > 0", "n > 5"), saved(story));
    assertThat(choices(play)).containsExactly("A", "C");
  }

  @Test
  void temporariesAndReferencesFollowTheirNames() {
    String story =
        """
        ~ temp purse = 7
        -> shop(purse) ->
        You have {purse}.
        -> END
        === shop(ref money)
        + [Pay]
        - ~ money -= 2
        ->->
        """;
    String edited = "~ temp town = \"Ely\"\n" + story.replace("{purse}.", "{purse} in {town}.");
    Playthrough play = restored(edited, saved(story));
    play.choose(0);
    assertThat(play.text()).isEqualTo("You have 5 in Ely.");
    assertThat(notes).isEmpty();
  }

  @Test
  void listItemsAndTargetsFollowTheirNamesThroughRenames() {
    String story =
        """
        LIST bag = rope, lamp, key
        LIST mood = calm, cross
        VAR next = -> cellar
        VAR name = ""
        ~ bag = (lamp, key)
        ~ name = "Ann the {LIST_COUNT(bag)}nd"
        -> cellar
        === cellar
        + [Look] {bag}; {LIST_ALL(mood)}; {name}; {cellar}.
        - -> next
        """;
    String edited =
        "// renamed: lamp -> torch, cellar -> vault\n"
            + story
                .replace("rope, lamp, key", "map, key, rope, lamp = 9")
                .replace("calm,", "calm, glad,")
                .replace("lamp", "torch")
                .replace("cellar", "vault")
                .replace("Ann the", "Bo the");
    Playthrough play = restored(edited, saved(story, "1"));
    play.choose(0);
    assertThat(play.text()).isEqualTo("key, torch; calm, glad, cross; Ann the 2nd; 2.");
    assertThat(play.location()).isEqualTo("vault");
  }

  @Test
  void aNoteSuggestsARenameAsInkSpellsIt() {
    String story = "VAR gold = 0\n~ gold = 3\n+ [Wait] {gold} -> END\n";
    restored(story.replace("gold", "coins"), saved(story));
    assertThat(notes)
        .anyMatch(
            note ->
                note.endsWith(
                    "the variable gold is gone; if it has a new name, add the comment // renamed: gold -> ..."));
  }

  @Test
  void aRenameThatIsNotUnderstoodIsNamed() {
    Path file = Fixtures.write(folder.resolve("t.ink"), "// renamed: a to b\nHello.\n");
    assertThat(Fixtures.rendered(Compilation.of(List.of(file))))
        .contains("t.ink:1:", "this rename is not understood");
  }

  @Test
  void aPatchThatStartsToTestVisitsSeesTheOldOnes() {
    String story =
        "-> inn\n=== inn\n- (door)\n+ [Stay] -> inn.door\n+ [Go] -> road\n=== road\n+ [On] Bye.\n- -> END\n";
    Playthrough play =
        restored(story.replace("Bye.", "{inn} {inn.door > 0}"), saved(story, "1", "2"));
    play.choose(0);
    assertThat(play.text()).isEqualTo("1 true");
  }

  @Test
  void contentThatRanOutGoesOnWithoutPayingAgain() {
    String story = "VAR gold = 0\n-> inn\n=== inn\n* [Work]\n- Paid.\n~ gold += 5\n";
    byte[] save = saved(story, "1");
    for (String more : List.of("-> road\n=== road\n+ [On] -> END\n", "+ [On] -> END\n")) {
      Playthrough play = restored(story + more, save);
      assertThat(choices(play)).containsExactly("On");
      assertThat(play.variable("gold")).isEqualTo(5);
    }
  }

  @Test
  void aSaveInMidSpeechGoesOnAfterItsLineAndRepeatsNoAction() {
    String story =
        "EXTERNAL ring()\n~ ring()\nFirst of all.\n~ ring()\nSecond thing.\nLast words.\n-> END\n";
    int[] rings = {0};
    Setup setup = new Setup().action("ring", arguments -> rings[0]++);
    Playthrough play = load(story).start(setup.lineByLine());
    play.nextLine();
    byte[] save = play.save();
    for (String edited :
        List.of(
            story,
            "New.\n" + story.replace("thing.", "thing!"),
            story.replace("Second thing.\n", ""))) {
      Playthrough later = load(edited).restore(save, new Setup().action("ring", all -> rings[0]++));
      assertThat(later.nextLine()).isTrue();
      assertThat(later.text()).isEqualTo("Last words.");
    }
    assertThat(rings[0]).isEqualTo(2);
  }

  @Test
  void aWholeScreenIsNotReadAgainLineByLine() {
    String story = "One.\nTwo.\n+ [On] Three.\nFour.\n- -> END\n";
    Playthrough play = load(story).restore(saved(story), new Setup().lineByLine());
    assertThat(play.text()).isEqualTo("Two.");
    play.choose(0);
    assertThat(play.text()).isEqualTo("Three.");
  }

  @Test
  void everyConversationIsCarriedOver() {
    String story = "+ [Shop] -> END\n=== bark\nWoof.\n+ [Pat] Wag.\n- -> END\n";
    Playthrough play = load(story).start();
    play.conversations().open("dog").goTo("bark");
    Playthrough dog = restored("Hello.\n" + story, play.save()).conversations().open("dog");
    assertThat(dog.text()).isEqualTo("Woof.");
    dog.choose(0);
    assertThat(dog.text()).isEqualTo("Wag.");
  }

  private Story load(String ink) {
    return engine.load(Fixtures.read(Fixtures.write(folder.resolve("tale.ink"), ink)));
  }

  private byte[] saved(String ink, String... moves) {
    return Moves.replay(load(ink), 1, List.of(moves)).save();
  }

  private Playthrough restored(String ink, byte[] save) {
    return load(ink).restore(save, note -> notes.add(note.kind() + " " + note));
  }

  private static List<String> choices(Playthrough play) {
    return IntStream.range(0, play.choiceCount()).mapToObj(play::choiceText).toList();
  }
}
