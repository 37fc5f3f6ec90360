package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Global;
import dev.storykiln.runtime.Globals;
import dev.storykiln.runtime.Item;
import dev.storykiln.runtime.Listener;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** State of every type, through the API and through moves. */
@ParameterizedClass
@EnumSource(Engine.class)
class GlobalsTest {
  private static final String STORY =
      """
      # author: Ada
      EXTERNAL die()
      LIST bag = (rope), lamp, key
      LIST notes = bass, key
      VAR name = "Ann"
      VAR speed = 1.5
      VAR gold = 3
      VAR brave = false
      VAR home = -> inn
      Hello, {name}.
      -> inn
      == inn
      # warm
      + [Look] {name}/{speed}/{gold}/{brave}/{bag}/{LIST_INVERT(bag)} -> home
      + [Roll] {die()} {die()} {die()} -> inn
      == stall(ware, price)
      {ware}: {price}
      -> DONE
      """;

  private static final Item LAMP = new Item("bag", "lamp", 2);

  @Parameter Engine engine;
  private Story story;
  private Playthrough play;
  private Globals globals;

  @BeforeEach
  void start(@TempDir Path folder) {
    story = engine.load(Fixtures.read(Fixtures.write(folder.resolve("inn.ink"), STORY)));
    play = story.start(1);
    globals = play.globals();
  }

  private String after(String moves) {
    return Moves.replay(story, 0, Moves.split(moves)).text();
  }

  @Test
  void eachHasItsJavaType() {
    assertThat(globals.names())
        .map(globals::get)
        .containsExactly(
            List.of(new Item("bag", "rope", 1)),
            List.of(),
            "Ann",
            1.5f,
            3,
            new Location("inn"),
            false);
    assertThat(play.variable("gold")).isEqualTo(3);
    assertThat(play.flag("brave")).isFalse();
    assertThatThrownBy(() -> play.variable("brave"))
        .hasMessageStartingWith("brave is not an integer");
    assertThat(story.tags()).containsExactly("author: Ada");
    assertThat(story.tags("inn")).containsExactly("warm");
    assertThat(play.visits("inn")).isEqualTo(1);
  }

  @Test
  void whatTheGameWritesIsOnlyEverText() {
    play.set(new Global<>("name"), "{gold} <> #x -> END");
    globals.set("speed", 2);
    globals.set("$brave", true);
    globals.set("bag", List.of());
    play.choose(0);
    assertThat(play.lineText(0)).isEqualTo("{gold} <> #x -> END/2/3/true//rope, lamp, key");
  }

  @Test
  void aValueThatDoesNotFitChangesNothing() {
    assertThatThrownBy(() -> globals.set("gold", "x")).hasMessage("gold must be an integer, not x");
    assertThatThrownBy(() -> globals.set("gold", 1.5)).hasMessageEndingWith("such as 0.0");
    assertThatThrownBy(() -> globals.set("gold", 1L << 31))
        .hasMessageStartingWith("gold must be from");
    assertThatThrownBy(() -> globals.set("name", null))
        .hasMessage("name must be a string, not null");
    assertThatThrownBy(() -> globals.set("bag", List.of("key")))
        .hasMessageMatching("key may be \\w+.key or \\w+.key");
    assertThatThrownBy(() -> globals.set("home", new Location("stall")))
        .hasMessageStartingWith("the story never uses stall as a value");
    play.choose(0);
    assertThat(play.lineText(0)).isEqualTo("Ann/1.5/3/false/rope/lamp, key");
  }

  @Test
  void listenersHearOfEveryTypeAndOfItsUndoing() {
    List<String> heard = new ArrayList<>();
    play.addListener(
        new Listener() {
          @Override
          public void valueChanged(String name, Object before, Object after) {
            heard.add(before + ">" + after);
          }
        });
    play.keepHistory(1);
    play.choose(0);
    globals.set("name", "Ann");
    globals.set("name", "Bo");
    globals.set("bag", LAMP);
    play.undo();
    assertThat(heard)
        .containsExactly("Ann>Bo", "[bag.rope]>[bag.lamp]", "[bag.lamp]>[bag.rope]", "Bo>Ann");
  }

  @Test
  void aSetupWritesBeforeTheOpening() {
    assertThat(story.start(new Setup().set(new Global<>("name"), "Bo")).text())
        .startsWith("Hello, Bo.");
    assertThat(after("preset:name=Bo")).startsWith("Hello, Bo.");
    assertThat(after("preset:name=\"007\"")).startsWith("Hello, 007.");
    assertThatThrownBy(() -> after("1,preset:name=Bo")).hasMessageStartingWith("preset: must come");
  }

  @Test
  void aRestartStartsFromTheSetupAgain() {
    Setup setup = new Setup().set("name", "Bo").set("gold", BigInteger.TEN);
    Playthrough named = story.start(setup);
    for (int i = 0; i < 200; i++) {
      named.globals().set("name", "Guest " + i);
    }
    Playthrough restored = story.restore(named.save(), setup);
    assertThat(restored.globals().get("name")).isEqualTo("Guest 199");
    assertThat(story.restore(play.save(), setup).globals().get("name")).isEqualTo("Ann");
    for (Playthrough each : List.of(named.copy(), named, restored)) {
      each.restart();
      assertThat(each.text()).startsWith("Hello, Bo.");
      assertThat(each.variable("gold")).isEqualTo(10);
    }
  }

  @Test
  void aLabelWithoutACountOnlyTellsWhetherItWasVisited(@TempDir Path folder) {
    String source =
        "== hub\n- (top) {counted > 9: Enough.}\n+ (counted) [On] -> top\n+ (away) [Off] -> END\n";
    Playthrough hub =
        engine
            .load(Fixtures.read(Fixtures.write(folder.resolve("hub.ink"), "-> hub\n" + source)))
            .start();
    hub.choose(0);
    hub.choose(0);
    assertThat(hub.visits("hub.counted")).isEqualTo(2);
    assertThat(hub.visited("hub.top")).isTrue();
    assertThat(hub.visited("hub.away")).isFalse();
    assertThatThrownBy(() -> hub.visits("hub.top")).hasMessageEndingWith("only visited() can tell");
  }

  @Test
  void movesWriteEveryType() {
    assertThat(after("set:name=7 (or \"so\",set:speed=-.5,set:gold=9,set:brave=1,set:bag=lamp,1"))
        .startsWith("7 (or \"so\"/-0.5/9/true/lamp/");
    assertThat(after("set:name=\"Ann, \\\"A\\\"\", set:bag=(rope, bag.key),set:home=-> inn,1"))
        .startsWith("Ann, \"A\"/1.5/3/false/rope, key/");
    assertThat(after("set:name=,set:bag=(),set:home=inn,1")).startsWith("/1.5/3/false//");
  }

  @Test
  void everyValueCanBeReadAsItIsWritten() {
    globals.set("name", " a \"b\",\n\\n ");
    globals.set("speed", 1e20f);
    Playthrough other = story.start(1);
    for (String name : globals.names()) {
      Moves.split("set:" + name + "=" + Notation.write(globals.get(name)))
          .forEach(move -> Moves.make(other, move));
      assertThat(other.globals().get(name)).isEqualTo(globals.get(name));
    }
  }

  @Test
  void movesJumpAndStandInForTheGame() {
    assertThat(after("goto:stall(\"Figs, dried\", 2.5)")).isEqualTo("Figs, dried: 2.5");
    assertThat(after("goto:stall((rope, lamp), two),goto:inn,goto:stall(a,b)")).isEqualTo("a: b");
    assertThat(after("answer:die=3|\"a,b\",2")).startsWith("3 a,b a,b");
    assertThat(after("answer:die=1|2|3|4,2,answer:die=6,2")).startsWith("6 6 6");
    assertThatThrownBy(() -> after("answer:dye=1"))
        .hasMessage("the story asks the game for no function called dye");
  }
}
