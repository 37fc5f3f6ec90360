package dev.storykiln.compiler.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The choices that take the shared, table-driven code must be no different from the rest. */
class ShortcutsTest {
  private static final String TILL =
      """
      {location_id: 'till', locations: {till: {description: 'You have $n.', max_choices: 4, choices: [
        {id: 'till', description: 'Earn', result: '$n += 2'},
        {id: 'till', description: 'Spend', result: '$n -= 3 && spent'},
        {id: 'till', description: 'Boast', condition: '$n %s 3 || spent && lucky', result: '!spent'}]}}}
      """;

  @TempDir Path folder;

  private StoryIr till(String relation) {
    return Fixtures.read(Fixtures.write(folder.resolve("till.json"), TILL.formatted(relation)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<", "<=", "==", "!=", ">=", ">"})
  void aComparisonSeesWhatTheChoiceHasAdded(String relation) {
    StoryIr story = till(relation);
    assertThat(new StoryClasses(story, "test.Till", Tuning.DEFAULT).classes())
        .containsKey("test/Till_Shortcuts");
    for (long seed = 0; seed < 5; seed++) {
      Lockstep.assertAgree(Lockstep.everyEngine(story), seed, 200);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {Long.MIN_VALUE, Long.MAX_VALUE - 2})
  void aComparisonIsRightAtTheEndsOfTheRange(long start) {
    Playthrough play = Engine.COMPILED.load(till("<")).start();
    play.setVariable("n", start);
    play.choose(0);
    assertThat(play.choiceCount()).isEqualTo(start < 0 ? 3 : 2);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aLineKeepsItsValueWhateverChangesItLater(Engine engine) {
    Story story = engine.load(till(">"));
    List<Consumer<Playthrough>> changes =
        List.of(
            play -> play.setVariable("n", 9),
            play -> play.conversations().open("aside").setVariable("n", 9));
    for (Consumer<Playthrough> change : changes) {
      Playthrough play = story.start();
      play.choose(0);
      for (Playthrough each : List.of(story.restore(play.save()), play.copy(), play)) {
        assertThat(each.text()).isEqualTo("You have 2.");
        change.accept(each);
        assertThat(each.text()).isEqualTo("You have 2.");
        assertThat(each.choiceCount()).isEqualTo(3);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void aWrittenTextOutlastsTheEndOfAShortcut(Engine engine) {
    String source = TILL.formatted(">").replaceFirst("\\{", "{external: {'\\$name': 'text'}, ");
    Playthrough play =
        engine.load(Fixtures.read(Fixtures.write(folder.resolve("till.json"), source))).start();
    play.conversations().open("aside");
    for (int turn = 0; turn < 100; turn++) {
      play.choose(0);
      play.globals().set("name", "Ada " + turn);
      assertThat(play.globals().get("name")).isEqualTo("Ada " + turn);
    }
  }
}
