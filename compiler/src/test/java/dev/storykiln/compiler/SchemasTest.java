package dev.storykiln.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.world.WorldFile;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomWorld;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the schemas of both JSON formats. */
class SchemasTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Stories with one of everything. */
  private static final Map<String, String> SAMPLES =
      Map.of(
          "adventure",
          """
          {"$schema": "x", "location_id": "a", "external": {}, "locations": {"a": {"choices": [{"id": "a"}]}}}""",
          "game-world",
          """
          {"$schema": "x", "scenes": [{"id": "a", "events": [{"id": "e"}]}], "events": [{"id": "e"}],
           "inventory": ["o"], "objects": [{"id": "o", "type": 1, "workswith": [{"id": "o"}]}], "doors": [{"id": "d"}],
           "chars": [{"id": "c", "actions": [{"id": "x"}]}], "health": {"max": 1}}""");

  /** Each object of a sample, and the part of the schema that describes it. */
  private static final Map<String, Map<String, String>> PLACES =
      Map.of(
          "adventure",
          Map.of(
              "",
              "/definitions/story",
              "/locations/a",
              "/definitions/location",
              "/locations/a/choices/0",
              "/definitions/choice"),
          "game-world",
          Map.of(
              "",
              "",
              "/scenes/0",
              "/definitions/scene",
              "/scenes/0/events/0",
              "/definitions/behaviour",
              "/events/0",
              "/definitions/event",
              "/objects/0",
              "/definitions/object",
              "/objects/0/workswith/0",
              "/definitions/interaction",
              "/doors/0",
              "/definitions/door",
              "/chars/0",
              "/definitions/character",
              "/chars/0/actions/0",
              "/definitions/action",
              "/health",
              "/definitions/health"));

  private static final String VALUES =
      """
      [null, "", " ", 1, 1.0, " 1 ", "+1", "1.0", "\uFF11", true, " WIN ", [], [""], [1], ["1.0"], {},
       {"$n": "Text", " f ": "FLAG", "g()": "nothing", "h(a: text)": ["1", 2.0]}, {"old": ""}]""";

  @TempDir Path folder;

  private static JsonNode read(String format) throws IOException {
    try (InputStream content =
        Compilation.class.getResourceAsStream("schemas/" + format + ".schema.json")) {
      return JSON.readTree(content);
    }
  }

  private static Schema schema(String format) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(read(format));
  }

  private Compilation compile(JsonNode story) {
    return Compilation.of(List.of(Fixtures.write(folder.resolve("story.json"), story.toString())));
  }

  @Test
  void acceptEveryValidExampleAndRandomStory() throws IOException {
    Schema adventure = schema("adventure");
    Schema world = schema("game-world");
    int checked = 0;
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/examples"))) {
      for (Path file :
          files.filter(each -> FileNames.extension(each).matches("json|js|ts")).toList()) {
        Compilation compilation = Compilation.of(List.of(file));
        if (!compilation.failed() && !Fixtures.rendered(compilation).contains("unknown field")) {
          SourceFile text = SourceFile.read(file, new Diagnostics()).orElseThrow();
          DataNode root = DataFiles.data(file, text, new Diagnostics()).orElseThrow();
          assertThat((WorldFile.isWorld(root) ? world : adventure).validate(tree(root)))
              .as("%s", file)
              .isEmpty();
          checked++;
        }
      }
    }
    assertThat(checked).isGreaterThan(25);
    for (long seed = 0; seed < 20; seed++) {
      assertThat(
              adventure.validate(JSON.readTree(RandomAdventure.story(seed, Reach.WILD).toString())))
          .isEmpty();
      assertThat(world.validate(JSON.readTree(RandomWorld.world(seed, Reach.WILD).toString())))
          .isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"adventure", "game-world"})
  void acceptEveryValueOfEveryFieldThatTheCompilerAccepts(String format) throws IOException {
    assertThat(read(format).get("allowComments").asBoolean()).isTrue();
    assertThat(read(format).get("allowTrailingCommas").asBoolean()).isTrue();
    assertThat(read(format).toString())
        .as("VS Code takes 3.0 for no integer")
        .doesNotContain("\"integer\"");
    Schema schema = schema(format);
    List<String> refused = new ArrayList<>();
    for (Map.Entry<String, String> place : PLACES.get(format).entrySet()) {
      for (String field : names(read(format).at(place.getValue()))) {
        for (JsonNode value : JSON.readTree(VALUES)) {
          JsonNode story = JSON.readTree(SAMPLES.get(format));
          ((ObjectNode) story.at(place.getKey())).set(field, value);
          if (!schema.validate(story).isEmpty() && compile(story).diagnostics().isEmpty()) {
            refused.add(place.getKey() + "/" + field + " = " + value);
          }
        }
      }
    }
    assertThat(refused).isEmpty();
  }

  private static JsonNode tree(DataNode node) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    if (node instanceof DataNode.Dictionary object) {
      ObjectNode copy = nodes.objectNode();
      object.members().forEach((name, member) -> copy.set(name, tree(member.value())));
      return copy;
    } else if (node instanceof DataNode.Sequence list) {
      ArrayNode copy = nodes.arrayNode();
      list.items().forEach(item -> copy.add(tree(item)));
      return copy;
    } else if (node instanceof DataNode.Scalar scalar) {
      boolean isNumber = scalar.span().text().matches("-?\\d{1,18}");
      String text = scalar.content().text();
      return isNumber ? nodes.numberNode(Long.parseLong(text)) : nodes.textNode(text);
    }
    return node instanceof DataNode.BooleanValue truth
        ? nodes.booleanNode(truth.value())
        : nodes.nullNode();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          adventure  |                        | location_id    | null
          adventure  |                        | locations      | []
          adventure  |                        | max_choices    | 0
          adventure  |                        | treasure_total | "many"
          adventure  |                        | treasure_total | 1.5
          adventure  | /external              | $level         | [1]
          adventure  | /external              | $name          | "words"
          adventure  | /external              | roll()         | "number"
          adventure  | /external              | lit            | "bool"
          adventure  | /locations/a           | ending         | "draw"
          adventure  | /locations/a           | titel          | "A"
          adventure  | /locations/a           | choices        | {}
          adventure  | /locations/a/choices/0 | id             | ""
          adventure  | /locations/a/choices/0 | once           | "yes"
          adventure  | /locations/a/choices/0 | result         | ["x"]
          game-world |                        | scenes         | []
          game-world |                        | health         | 0
          game-world | /health                | max            | 0
          game-world | /scenes/0              | id             | null
          game-world | /scenes/0              | exit           | ["a"]
          game-world | /doors/0               | status         | 3
          game-world | /objects/0             | type           | ["KYE"]
          game-world | /chars/0/actions/0     | code           | [{}]
          """)
  void refuseWhatTheCompilerReports(String format, String place, String field, String value)
      throws IOException {
    JsonNode story = JSON.readTree(SAMPLES.get(format));
    assertThat(schema(format).validate(story)).isEmpty();
    String before = Fixtures.rendered(compile(story));
    assertThat(before).isEmpty();

    ((ObjectNode) story.at(Objects.toString(place, ""))).set(field, JSON.readTree(value));

    assertThat(schema(format).validate(story)).isNotEmpty();
    assertThat(compile(story).diagnostics()).isNotEmpty();
  }

  /** Offers a front end every word that it might know, and sees which it calls unknown. */
  @ParameterizedTest
  @CsvSource({
    "adventure, story, ''",
    "adventure, location, /locations/a",
    "adventure, choice, /locations/a/choices/0",
    "game-world, scene, /scenes/0",
    "game-world, behaviour, /scenes/0/events/0",
    "game-world, event, /events/0",
    "game-world, object, /objects/0",
    "game-world, interaction, /objects/0/workswith/0",
    "game-world, door, /doors/0",
    "game-world, character, /chars/0",
    "game-world, action, /chars/0/actions/0",
    "game-world, health, /health"
  })
  void listTheFieldsThatTheFrontEndsKnow(String format, String definition, String place)
      throws IOException {
    List<String> listed = names(read(format).at("/definitions/" + definition));
    Set<String> known = words(listed);
    JsonNode story = JSON.readTree(SAMPLES.get(format));
    known.forEach(word -> ((ObjectNode) story.at(place)).putIfAbsent(word, JSON.nullNode()));

    for (Diagnostic each : compile(story).diagnostics()) {
      if (each.message().startsWith("unknown field")) {
        known.remove(each.span().text().replace("\"", ""));
      }
    }

    assertThat(listed).hasSameElementsAs(known);
  }

  @Test
  void listTheVariablesOfAGameWorld() throws IOException {
    List<String> listed = names(read("game-world"));
    assertThat(listed).hasSameElementsAs(words(listed).stream().filter(WorldFile::knows).toList());
  }

  private static List<String> names(JsonNode definition) {
    return definition.get("properties").propertyStream().map(Map.Entry::getKey).toList();
  }

  /** The given words, and every one that is quoted in the front ends' code. */
  private static Set<String> words(List<String> given) throws IOException {
    Set<String> words = new TreeSet<>(given);
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/storykiln/compiler/front"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Pattern.compile("\"([$\\w]+)\"")
            .matcher(Files.readString(file))
            .results()
            .forEach(quoted -> words.add(quoted.group(1)));
      }
    }
    return words;
  }
}
