package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Flag;
import dev.storykiln.runtime.Listener;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What a game can do with a playthrough besides choosing. */
@ParameterizedClass
@EnumSource(Engine.class)
class HostTest {
  private static final String STORY =
      """
      {"location_id": "gate", "external": {"pass": "flag", "$level": [1, 10]}, "locations": {
        "gate": {"description": "A gate.", "choices": [
          {"id": "gate", "description": "Knock.", "result": "knocked", "treasures": 2, "response": "Thud."},
          {"id": "gate", "description": "Roll.", "result": "$die = random(1, 6)"},
          {"id": "yard", "description": "Enter at $level.", "condition": "pass && 10 / ($level - 5) != 99"}]},
        "yard": {}}}
      """;

  private final List<String> heard = new ArrayList<>();
  private final Listener listener =
      new Listener() {
        @Override
        public void flagChanged(String name, boolean value) {
          heard.add(name + "=" + value);
        }

        @Override
        public void variableChanged(String name, long before, long after) {
          heard.add(name + ":" + before + ">" + after);
        }
      };

  @Parameter Engine engine;
  private Story story;
  private Playthrough play;

  @BeforeEach
  void start(@TempDir Path folder) {
    story = engine.load(Fixtures.read(Fixtures.write(folder.resolve("gate.json"), STORY)));
    play = story.start(7);
  }

  @Test
  void menuFollowsAWriteAndTheLinesStay() {
    play.choose(0);
    play.set(new Flag("pass"), true);
    play.set(new Variable("level"), 3);
    assertThat(play.choiceText(2)).isEqualTo("Enter at 3.");
    assertThat(play.text()).isEqualTo("Thud.\nA gate.");
    assertThat(play.get(new Flag("knocked"))).isTrue();
    assertThat(play.variable("$treasures")).isEqualTo(2);
    assertThat(play.isAt(new Location("gate"))).isTrue();
  }

  @Test
  void badWritesChangeNothing() {
    play.setFlag("pass", true);
    byte[] before = play.save();
    assertThatThrownBy(() -> play.setVariable("level", 11))
        .hasMessage("level must be from 1 to 10, not 11");
    assertThatThrownBy(() -> play.setFlag("pas", true))
        .hasMessage("the story has no flag called pas");
    assertThatThrownBy(() -> play.setVariable("level", 5))
        .hasMessage("gate.json:5: division by zero");
    assertThatThrownBy(() -> play.choose(3)).hasMessage("no choice 3: the screen has 3");
    assertThatThrownBy(() -> play.lineText(-1)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThat(play.save()).isEqualTo(before);
  }

  @Test
  void listenerHearsEachChangeOnce() {
    play.addListener(listener);
    play.keepHistory(1);
    play.choose(0);
    play.choose(0);
    play.undo();
    play.setFlag("pass", true);
    play.restart();
    play.removeListener(listener);
    play.choose(0);
    assertThat(heard)
        .containsExactly(
            "knocked=true",
            "treasures:0>2",
            "treasures:2>4",
            "treasures:4>2",
            "pass=true",
            "knocked=false",
            "treasures:2>0");
  }

  @Test
  void allListenersHearOfAChangeBeforeAnyHearsOfTheNext() {
    play.addListener(
        new Listener() {
          @Override
          public void variableChanged(String name, long before, long after) {
            play.setVariable(name, Math.min(after, 100));
          }
        });
    play.addListener(listener);
    play.setVariable("treasures", 120);
    assertThat(heard).containsExactly("treasures:0>120", "treasures:120>100");
  }

  @Test
  void aListenerThatThrowsKeepsNothingFromTheOthers() {
    RuntimeException thrown = new IllegalStateException();
    play.addListener(
        new Listener() {
          @Override
          public void flagChanged(String name, boolean value) {
            throw thrown;
          }
        });
    play.addListener(listener);
    assertThatThrownBy(() -> play.choose(0)).isSameAs(thrown);
    assertThat(heard).containsExactly("knocked=true", "treasures:0>2");
  }

  @Test
  void aSetupWritesBeforeTheOpening() {
    Setup setup = new Setup().set(new Flag("pass"), true).set(new Variable("level"), 4);
    assertThat(story.start(setup).choiceText(2)).isEqualTo("Enter at 4.");
    assertThat(story.start(7).choiceCount()).isEqualTo(2);
  }

  @Test
  void onlyALocationThatTheStoryAsksAboutCountsItsVisits() {
    assertThatThrownBy(() -> play.visits("gate"))
        .hasMessage("nothing in the story reads the visits of gate, so they are not counted");
  }

  @Test
  void historyIsOptInAndBounded() {
    play.choose(0);
    assertThat(play.undo()).isFalse();
    play.keepHistory(2);
    play.choose(1);
    byte[] oldest = play.save();
    play.choose(1);
    play.restart();
    assertThat(List.of(play.undo(), play.undo(), play.canUndo()))
        .containsExactly(true, true, false);
    assertThat(play.save()).isEqualTo(oldest);
  }

  @Test
  void copiesGoTheirOwnWays() {
    play.choose(1);
    Playthrough copy = play.copy();
    byte[] before = copy.save();
    play.choose(0);
    play.choose(1);
    assertThat(copy.save()).isEqualTo(before);
    copy.choose(0);
    copy.choose(1);
    assertThat(copy.save()).isEqualTo(play.save());
    assertThat(story.start(7).variable("treasures")).isZero();
  }

  @Test
  void diceAreFair() {
    int[] faces = new int[7];
    for (int roll = 0; roll < 60_000; roll++) {
      play.choose(1);
      faces[(int) play.variable("die")]++;
    }
    assertThat(faces[0]).isZero();
    assertThat(Arrays.stream(faces).skip(1)).allMatch(count -> Math.abs(count - 10_000) < 400);
  }
}
