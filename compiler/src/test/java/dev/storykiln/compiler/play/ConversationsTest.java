package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Jumps, pauses, and several conversations with one state. */
@ParameterizedClass
@EnumSource(Engine.class)
class ConversationsTest {
  private static final String SCRIPT =
      """
      $gold = 5
      shop:
      @BO says "You have $gold."
      choice "Buy" if ($gold >= 5) { $gold -= 5 GOTO shop }
      or "Haggle" if (10 / ($gold + 1) >= 0) { CALL haggle GOTO shop }
      or "Leave" { END }
      haggle:
      choice "Plead" { RETURN }
      thief: #entry
      @KIT to left
      @KIT says "Mine!"
      $gold -= 3
      @KIT to right
      if (caught) { @KIT says "Ow." } else { @KIT says "$gold left, ha." }
      choice "Chase" { $gold += 3 SET caught END } or "Shrug" { END }
      ruin: #entry #bad
      $gold = -1
      GOTO over
      over:
      END
      draft:
      @BO says "Unfinished."
      """;

  @Parameter Engine engine;
  private Path source;
  private Story story;
  private Playthrough shop;

  @BeforeEach
  void start(@TempDir Path folder) {
    source = Fixtures.write(folder.resolve("market.ha"), SCRIPT);
    story = engine.load(Fixtures.read(source));
    shop = story.start(1);
  }

  private static Playthrough street(Playthrough play) {
    return play.conversations().open("street");
  }

  @Test
  void goToKeepsTheStateAndDropsThePendingCalls() {
    shop.choose(0);
    shop.choose(0);
    shop.goTo(new Location("haggle"));
    assertThat(shop.variable("gold")).isZero();
    assertThatThrownBy(() -> shop.choose(0)).isInstanceOf(StoryException.class);
    assertThatThrownBy(() -> shop.goTo("shoop")).hasMessage("the story has no place called shoop");
    assertThatThrownBy(() -> shop.goTo("shop", 1)).hasMessage("shop takes 0 arguments, not 1");
    assertThat(shop.choiceText(0)).isEqualTo("Plead");
  }

  @Test
  void onlyALabelThatIsTaggedAsAnEntryIsKnownToBeReached() {
    assertThat(Compilation.of(List.of(source)).diagnostics())
        .map(Diagnostic::message)
        .containsExactly("nothing leads to the label \"draft\"");
    assertThatThrownBy(() -> shop.goTo("draft"))
        .hasMessage("market.ha:22: play has run off the end of this file without END");
    assertThat(story.tags("ruin")).containsExactly("entry", "bad");
  }

  @Test
  void everyLabelCountsItsVisits() {
    shop.choose(0);
    shop.goTo("thief");
    assertThat(List.of("shop", "thief", "ruin")).map(shop::visits).containsExactly(2L, 1L, 0L);
  }

  @Test
  void anOpenMenuFollowsWhatAnotherConversationDoes() {
    Playthrough street = street(shop);
    assertThat(shop.conversations().names()).isEmpty();
    street.goTo("thief");
    assertThat(shop.conversations().names()).containsExactly("street");
    assertThat(shop.text()).isEqualTo("You have 5.");
    assertThat(shop.choiceText(0)).isEqualTo("Haggle");
    street.choose(0);
    assertThat(shop.choiceText(0)).isEqualTo("Buy");
    street.conversations().main().choose(0);
    assertThat(shop.text()).isEqualTo("You have 0.");
  }

  @Test
  void eachHasItsOwnPendingCalls() {
    shop.choose(1);
    street(shop).goTo("thief");
    shop.choose(0);
    assertThat(shop.text()).isEqualTo("You have 2.");
  }

  @Test
  void aMoveThatBreaksAnotherMenuIsTakenBack() {
    assertThatThrownBy(() -> street(shop).goTo("ruin")).hasMessageEndingWith("division by zero");
    assertThat(shop.variable("gold")).isEqualTo(5);
    assertThat(shop.choiceCount()).isEqualTo(3);
    assertThat(shop.conversations().names()).isEmpty();
  }

  @Test
  void undoTakesBackTheLastMoveOfAny() {
    shop.keepHistory(9);
    Playthrough street = street(shop);
    street.goTo("thief");
    street.choose(0);
    shop.restart();
    assertThat(street.lineCount()).isZero();
    street.undo();
    shop.undo();
    assertThat(street.choiceText(0)).isEqualTo("Chase");
    assertThat(shop.choiceCount()).isEqualTo(2);
    shop.undo();
    assertThat(shop.conversations().names()).isEmpty();
    assertThat(shop.choiceCount()).isEqualTo(3);
  }

  @Test
  void aCopyHoldsThemAllAndSharesNone() {
    street(shop).goTo("thief");
    Playthrough copy = street(shop).copy();
    street(copy).choose(0);
    assertThat(copy.choiceText(0)).isEqualTo("Buy");
    assertThat(street(shop).choiceCount()).isEqualTo(2);
    assertThat(shop.variable("gold")).isEqualTo(2);
    shop.conversations().close("street");
    assertThat(shop.conversations().names()).isEmpty();
    assertThat(copy.conversations().names()).containsExactly("street");
  }

  @Test
  void soDoesASaveAfterWhichEachStillFollowsTheOthers() {
    street(shop).goTo("thief");
    Playthrough restored = story.restore(street(shop).save());
    assertThat(restored.choiceText(0)).isEqualTo("Haggle");
    street(restored).choose(0);
    assertThat(restored.choiceText(0)).isEqualTo("Buy");

    street(restored).goTo("shop");
    restored = story.restore(restored.save());
    restored.setVariable("gold", 0);
    assertThat(street(restored).choiceText(0)).isEqualTo("Haggle");
  }

  @Test
  void betweenLinesTheStateIsThatOfTheLineAndAWriteChangesWhatFollows() {
    Playthrough play = story.start(new Setup().lineByLine());
    play.goTo("thief");
    assertThat(play.cue(0).value()).isEqualTo("left");
    play.nextLine();
    assertThat(play.text()).isEqualTo("Mine!");
    assertThat(play.variable("gold")).isEqualTo(5);
    assertThat(play.attribute("kit", "position")).isEqualTo("left");
    assertThatThrownBy(() -> play.choose(0)).isInstanceOf(IndexOutOfBoundsException.class);
    play.setVariable("gold", 10);
    play.nextLine();
    assertThat(play.attribute("kit", "position")).isEqualTo("right");
    play.nextLine();
    assertThat(play.nextLine()).isFalse();
    assertThat(play.text()).isEqualTo("7 left, ha.");
    assertThat(play.choiceCount()).isEqualTo(2);
  }

  @Test
  void eachPausesByItself() {
    Playthrough play = story.start(new Setup().lineByLine());
    Playthrough street = street(play);
    street.goTo("thief");
    assertThat(play.conversations().names()).containsExactly("street");
    assertThat(play.nextLine()).isFalse();
    street.nextLine();
    assertThat(play.choiceCount()).isEqualTo(3);
    street.nextLine();
    assertThat(play.choiceCount()).isEqualTo(2);
    assertThat(play.text()).isEqualTo("You have 5.");
    assertThat(street.paused()).isTrue();
  }
}
