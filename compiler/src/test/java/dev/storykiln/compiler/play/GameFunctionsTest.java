package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Screens;
import dev.storykiln.runtime.Answer;
import dev.storykiln.runtime.GameFunction;
import dev.storykiln.runtime.Listener;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The story calls the game, and the game the story. */
@ParameterizedClass
@EnumSource(Engine.class)
class GameFunctionsTest {
  private static final String STORY =
      """
      EXTERNAL act(what)
      EXTERNAL ask(n)
      VAR gold = 1
      VAR name = "Ann"
      ~ act("open")
      -> hall
      == hall
      Hall of {name}.
      + [Ring]
        One.
        ~ gold += RANDOM(1, 1000)
        ~ name += "!"
        ~ act("bell")
        Two.
        ~ act("gong")
        -> hall
      + [Ask]
        Twice four
        ~ temp answer = ask(4)
        <> is {answer}.
        Gold: {gold}.
        -> hall
      == function earn(n)
      ~ gold += n
      You earn {n}.
      Now {gold}.
      ~ return gold
      == function relay(n)
      ~ return ask(n) + 1
      == function broken(n)
      ~ gold = 99
      ~ return 1 / n
      """;

  private final List<Object> acted = new ArrayList<>();

  @Parameter Engine engine;
  private Story story;

  @BeforeEach
  void load(@TempDir Path folder) {
    story = engine.load(Fixtures.read(Fixtures.write(folder.resolve("hall.ink"), STORY)));
  }

  private Setup setup() {
    return new Setup()
        .seed(1)
        .action("act", arguments -> acted.addAll(arguments))
        .query("ask", arguments -> 2 * (Integer) arguments.get(0));
  }

  private Playthrough asking(GameFunction ask) {
    return story.start(setup().query("ask", ask));
  }

  private Playthrough reading(Setup setup) {
    Playthrough play = story.start(setup.lineByLine());
    assertThat(play.nextLine()).isFalse();
    acted.clear();
    return play;
  }

  @Test
  void anActionRunsOnceWhenTheReaderGetsThere() {
    Playthrough play = reading(setup());
    play.choose(0);
    assertThat(play.text()).isEqualTo("One.");
    assertThat(acted).isEmpty();
    assertThat(play.variable("gold")).isEqualTo(1);
    play.nextLine();
    assertThat(acted).containsExactly("bell");
    play.nextLine();
    play.nextLine();
    assertThat(play.text()).isEqualTo("Hall of Ann!.");
    assertThat(acted).containsExactly("bell", "gong");
  }

  @Test
  void aRestoreKeepsTheReadingPositionAndRepeatsNoAction() {
    Playthrough play = reading(setup());
    play.choose(0);
    play.nextLine();
    Playthrough restored = story.restore(play.save(), setup().lineByLine());
    assertThat(restored.text()).isEqualTo("Two.");
    assertThat(acted).containsExactly("bell");
    restored.nextLine();
    assertThat(restored.text()).isEqualTo("Hall of Ann!.");
    assertThat(acted).containsExactly("bell", "gong");
  }

  @Test
  void glueReachesAcrossAQueryButNotAcrossAnAction() {
    Setup acting = setup().action("ask", arguments -> 8);
    for (Playthrough play : List.of(story.start(setup()), reading(setup()))) {
      play.choose(1);
      assertThat(play.lineText(0)).isEqualTo("Twice four is 8.");
    }
    for (Playthrough play : List.of(story.start(acting), reading(acting))) {
      play.choose(1);
      assertThat(play.lineText(0)).isEqualTo("Twice four");
    }
  }

  @Test
  void aWriteBetweenLinesChangesWhatFollows() {
    Playthrough play = reading(setup());
    play.choose(1);
    play.setVariable("gold", 7);
    assertThat(play.call("earn", 1).text()).isEqualTo("You earn 1.\nNow 8.");
    assertThat(play.text()).isEqualTo("Twice four is 8.");
    play.nextLine();
    assertThat(play.text()).isEqualTo("Gold: 8.");
  }

  @Test
  void whatTheGameThrowsComesOutUnchangedAndTheMoveIsTakenBack() {
    for (RuntimeException thrown :
        List.of(new ArithmeticException(), new IllegalStateException())) {
      Playthrough play = story.start(setup());
      Playthrough untouched = play.copy();
      play.bind(
          new Setup()
              .action(
                  "act",
                  arguments -> {
                    arguments.playthrough().globals().set("name", "Bo");
                    arguments.playthrough().call("earn", 5);
                    throw thrown;
                  }));
      assertThatThrownBy(() -> play.choose(0)).isSameAs(thrown);
      assertThat(Screens.describe(play)).isEqualTo(Screens.describe(untouched));
      play.bind(setup());
      play.choose(0);
      untouched.choose(0);
      assertThat(Screens.describe(play)).isEqualTo(Screens.describe(untouched));
    }
  }

  @Test
  void soDoesAnErrorBetweenTwoLines() {
    Playthrough play = reading(setup());
    play.choose(0);
    Error thrown = new AssertionError();
    play.bind(
        new Setup()
            .action(
                "act",
                arguments -> {
                  throw thrown;
                }));
    assertThatThrownBy(play::nextLine).isSameAs(thrown);
    assertThat(List.of(play.text(), play.variable("gold"))).containsExactly("One.", 1L);
    play.bind(setup());
    play.nextLine();
    assertThat(play.text()).isEqualTo("Two.");
  }

  @Test
  void aFunctionMayReadWriteAndCallBack() {
    Playthrough play =
        asking(
            arguments -> {
              Playthrough caller = arguments.playthrough();
              int n = (Integer) arguments.get(0);
              caller.setVariable("gold", caller.variable("gold") + 10);
              assertThatThrownBy(() -> caller.call("broken", 0)).isInstanceOf(StoryException.class);
              return n == 0 ? 100 : caller.call("relay", n - 1).value();
            });
    List<Long> heard = new ArrayList<>();
    play.addListener(
        new Listener() {
          @Override
          public void variableChanged(String name, long before, long after) {
            heard.add(after);
          }
        });
    play.keepHistory(5);
    play.choose(1);
    assertThat(play.text()).startsWith("Twice four is 104.\nGold: 51.");
    assertThat(play.undo()).isTrue();
    assertThat(play.canUndo()).isFalse();
    assertThat(heard).containsExactly(51L, 1L);
  }

  @Test
  void aFunctionMayPlayAnotherGameOfTheSameStory() {
    Playthrough other = story.start(setup());
    Playthrough play =
        asking(
            arguments -> {
              other.choose(0);
              other.choose(1);
              return other.lineText(0).length();
            });
    play.choose(1);
    assertThat(play.text()).isEqualTo("Twice four is 16.\nGold: 1.\nHall of Ann.");
    assertThat(other.text()).endsWith("Hall of Ann!.");
  }

  @Test
  void aFunctionCannotMovePlayOn() {
    List<Consumer<Playthrough>> moves =
        List.of(
            play -> play.choose(0),
            play -> play.goTo("hall"),
            play -> play.conversations().open("bark").goTo("hall"),
            Playthrough::nextLine,
            Playthrough::restart,
            Playthrough::undo,
            Playthrough::copy,
            Playthrough::save);
    for (Consumer<Playthrough> move : moves) {
      Playthrough play =
          asking(
              arguments -> {
                move.accept(arguments.playthrough());
                return 0;
              });
      assertThatThrownBy(() -> play.choose(1)).isInstanceOf(IllegalStateException.class);
      assertThat(play.text()).isEqualTo("Hall of Ann.");
    }
  }

  @Test
  void functionsServeTheOpeningAndACopy() {
    Setup setup =
        setup().action("act", arguments -> arguments.playthrough().call("earn", 1).value());
    Playthrough play = story.start(setup.set("gold", 10));
    Playthrough copy = play.copy();
    copy.restart();
    copy.choose(0);
    assertThat(copy.variable("gold")).isGreaterThan(4);
    assertThat(play.variable("gold")).isEqualTo(11);
  }

  @Test
  void withoutABindingAnActionIsACueAndAQuestionAnError() {
    Playthrough play = story.start(1);
    assertThat(Screens.line(play, 0)).isEqualTo("<emit act | open>");
    assertThatThrownBy(() -> play.choose(1))
        .hasMessage("hall.ink:19: the game has not bound the function ask");
    assertThatThrownBy(() -> asking(arguments -> new Object()).choose(1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("the answer of ask must be");
  }

  @Test
  void theGameCallsAFunctionForItsResultAndText() {
    Playthrough play = story.start(setup());
    Answer answer = play.call("earn", 2);
    assertThat(List.of(answer.value(), answer.text())).containsExactly(3, "You earn 2.\nNow 3.");
    assertThatThrownBy(() -> play.call("broken", 0)).isInstanceOf(StoryException.class);
    assertThatThrownBy(() -> play.call("hall")).hasMessage("the story has no function called hall");
    play.choose(1);
    assertThat(play.text()).contains("Gold: 3.");
  }
}
