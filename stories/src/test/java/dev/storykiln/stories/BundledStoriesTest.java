package dev.storykiln.stories;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mozilla.javascript.Context;

/** What neither the checker nor the walkthroughs cover. */
class BundledStoriesTest {
  private static final Path SOURCES = Path.of("src/main/stories");

  @ParameterizedTest
  @CsvSource({
    "adventure, cloak/cloak.json",
    "adventure, lighthouse/lighthouse.json",
    "game-world, weatherworks/gameworld.js"
  })
  void fitsTheSchemaOfItsFormat(String format, String name) throws IOException {
    String text = Files.readString(SOURCES.resolve(name));
    String json = name.endsWith(".js") ? variablesAsJson(text) : text;
    try (InputStream schema =
        getClass()
            .getResourceAsStream("/dev/storykiln/compiler/schemas/" + format + ".schema.json")) {
      SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
      assertThat(registry.getSchema(schema).validate(json, InputFormat.JSON)).isEmpty();
    }
  }

  private static String variablesAsJson(String script) {
    String types = "ObjType = new Proxy({}, {get: (target, name) => name});\n";
    try (Context context = Context.enter()) {
      String program = types + script + "\nJSON.stringify(Object.assign({}, this, {global: 0}))";
      return context
          .evaluateString(context.initSafeStandardObjects(), program, "story", 0, null)
          .toString();
    }
  }

  @Test
  void theRussianOfTheBeesHasEveryLineAndCountsInThreeForms() {
    Story bees = Stories.all().stream().filter(each -> each.id().equals("bees")).findAny().get();
    Random random = new Random(1);
    StringBuilder read = new StringBuilder();
    for (int game = 0; game < 50; game++) {
      Playthrough play = bees.start(game);
      play.setLanguageTag("ru");
      while (!play.ended()) {
        int choice = random.nextInt(play.choiceCount());
        read.append(play.choiceText(choice));
        play.choose(choice);
        read.append(play.text());
      }
    }
    assertThat(read).doesNotContainPattern("[a-zA-Z]").contains("5 часов.", "2 часа.", "1 час.");
  }

  @Test
  void everyScreenOfALongWalkHasItsPicture() {
    List<Story> illustrated =
        Stories.all().stream().filter(each -> !each.assets().isEmpty()).toList();
    assertThat(illustrated).hasSize(4);
    for (Story story : illustrated) {
      List<String> assets = story.assets();
      Random random = new Random(1);
      Playthrough play = story.start(1);
      for (int step = 0; step < 20_000; step++) {
        assertThat(play.backdrop().isEmpty() ? play.image() : "scenes/" + play.backdrop() + ".svg")
            .isIn(assets);
        if (play.ended()) {
          play.restart();
        } else {
          play.choose(random.nextInt(play.choiceCount()));
        }
      }
    }
  }
}
