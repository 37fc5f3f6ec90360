package dev.storykiln.compiler.saves;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Random edits to a random story that shift every number in it, and yet leave the same choice
 * numbers playing the same game. So a replay on the edited story shows what a save must become.
 */
final class Edits {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> RENAMES =
      Map.of("f1", "g1", "v0", "w0", "l1", "m1", "s1", "t1", "o0", "p0", "r0", "q0");

  private final Random random;
  private final Map<String, String> renames = new TreeMap<>();
  private final String retyped;
  private int added;

  Edits(long seed, boolean renaming) {
    random = new Random(new SplittableRandom(seed).nextLong());
    new TreeMap<>(RENAMES)
        .forEach(
            (from, to) -> {
              if (renaming && random.nextInt(3) == 0) {
                renames.put(from, to);
              }
            });
    retyped = List.of("Choice", "Line", "Done", "In", "msg", "nothing").get(random.nextInt(6));
  }

  /** Gives the edited copy, which has the same id. */
  Path apply(RandomFormat format, Path source, Path folder) throws IOException {
    Path copy = folder.resolve(source.getFileName().toString().replaceFirst("\\.js$", ".json"));
    if (format == RandomFormat.SCRIPT) {
      for (String file : List.of("main.ha", "routines.ha")) {
        Fixtures.write(copy.resolve(file), script(reworded(source.resolve(file))));
      }
      Fixtures.write(
          copy.resolve("characters.json"), Files.readString(source.resolve("characters.json")));
      write(
          copy.resolve("about.json"),
          (ObjectNode) JSON.readTree(reworded(source.resolve("about.json"))));
      return copy;
    }
    ObjectNode story = (ObjectNode) JSON.readTree(asJson(reworded(source)));
    if (format == RandomFormat.ADVENTURE) {
      adventure(story);
    } else {
      world(story);
    }
    write(copy, story);
    return copy;
  }

  private static String asJson(String text) {
    return text.startsWith("{")
        ? text
        : "{"
            + text.replaceAll("(?m)^(?:var )?(\\w+) = ", "\"$1\": ").replaceAll("(?m);$", ",")
            + "\"end\": 0}";
  }

  private String reworded(Path file) throws IOException {
    String text =
        Files.readString(file).replace('"' + retyped + " ", '"' + retyped + " (retyped) ");
    for (Map.Entry<String, String> rename : renames.entrySet()) {
      text = text.replaceAll("\\b" + rename.getKey() + "\\b", rename.getValue());
    }
    return text;
  }

  private void write(Path file, ObjectNode top) {
    top.set("renamed", JSON.valueToTree(renames));
    Fixtures.write(file, top.toPrettyString());
  }

  private String script(String text) {
    StringBuilder out = new StringBuilder();
    for (String line : text.split("\n")) {
      boolean atStatement = !line.matches("(or|elif|else) .*") && !out.isEmpty();
      if (atStatement && random.nextInt(8) == 0) {
        int serial = added++;
        out.append("if (new" + serial + ") {\n$new" + serial + " = 1\n");
        out.append("choice \"New " + serial + "\" once { @ann says \"New.\" }\n}\n");
      }
      if (line.startsWith("choice ") && random.nextInt(3) == 0) {
        out.append("choice \"Added " + added + "\" if (new" + added++ + ") once { }\nor ");
        out.append(line.substring("choice ".length())).append('\n');
      } else {
        out.append(line).append('\n');
      }
    }
    return out.toString();
  }

  private void adventure(ObjectNode story) {
    List<Map.Entry<String, JsonNode>> locations =
        new ArrayList<>(story.get("locations").properties());
    Collections.shuffle(locations, random);
    ObjectNode shuffled = story.putObject("locations");
    shuffled.putObject("attic").put("description", "New.");
    for (Map.Entry<String, JsonNode> location : locations) {
      ArrayNode choices = (ArrayNode) location.getValue().get("choices");
      for (int i = choices.isEmpty() ? 0 : random.nextInt(3); i > 0; i--) {
        choices
            .insertObject(random.nextInt(choices.size()))
            .put("id", "attic")
            .put("once", true)
            .put("description", "Added " + added)
            .put("condition", "new" + added)
            .put("result", "$new" + added++ + " = 1");
      }
      shuffled.set(location.getKey(), location.getValue());
    }
  }

  private void world(ObjectNode world) {
    ArrayNode scenes = (ArrayNode) world.get("scenes");
    // Events that are not declared run in order of first mention, so those scenes have to stay put.
    if (scenes.findValues("events").stream().allMatch(JsonNode::isEmpty)) {
      scenes.insert(0, scenes.remove(random.nextInt(scenes.size())));
    }
    ObjectNode attic = scenes.insertObject(0).put("id", "attic").put("description", "New.");
    attic.putArray("objects").add("trunk");
    ((ArrayNode) world.get("objects"))
        .insertObject(0)
        .put("id", "trunk")
        .putArray("type")
        .add("PROP");
    world.withArray("events").addObject().put("id", "draught");
  }
}
