package dev.storykiln.compiler.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomAdventure;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomScript;
import dev.storykiln.compiler.support.RandomWorld;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class StoryMapTest {
  private static final String WELL =
      """
      {"title": "Well", "location_id": "yard", "locations": {
        "yard": {"title": "Yard", "choices": [
          {"id": "hall", "description": "In"}, {"id": "well", "description": "Jump"},
          {"id": "attic", "description": "Climb", "condition": "$treasures > 0"}]},
        "hall": {"choices": [{"id": "yard", "description": "Out"}, {"id": "bed", "description": "Sleep"}]},
        "well": {"choices": [{"id": "well", "description": "Shout"}]},
        "attic": {"ending": "lose"},
        "bed": {"choices": [{"type": "restart", "description": "Again"}]}}}
      """;

  @TempDir Path folder;

  @Test
  void inkIsDrawnByItsDiverts() {
    String source =
        """
        -> road
        == road
        Dust. -> gate
        == gate
        <- guard
        + [Back] -> song -> road
        == guard
        + [Bribe] -> hall
        == song
        La. ->->
        == hall
        -> inner
        = inner
        Gold. -> END
        """;
    String dot =
        StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("tale.ink"), source))).dot();
    assertThat(dot)
        .contains(
            "n0 [label=\"road\\n(start)",
            "n1 [label=\"gate\"",
            "hall.inner\\n(winning ending)",
            "n0 -> n1 [dir=both")
        .doesNotContain("n5");
    assertThat(dot.lines().filter(line -> line.contains(" -> "))).hasSize(4);
  }

  @Test
  void longNamesKeepTheEndsThatTellThemApart() throws Exception {
    String source =
        """
        -> slam_the_door_and_walk_away
        == slam_the_door_and_walk_away
        = try_the_door
        + [On] -> try_the_window
        = try_the_window
        + [Back] -> try_the_door
        """;
    StoryMap map = StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("long.ink"), source)));
    assertThat(map.dot())
        .contains("slam_the_door...way.try_the_door", "slam_the_door...y.try_the_window");
  }

  @Test
  void marksWhatTheCheckFound() throws Exception {
    StoryIr story = Fixtures.read(Fixtures.write(folder.resolve("well.json"), WELL));
    StoryMap map =
        StoryMap.of(
            Checker.check(story, Engine.INTERPRETED.load(story), Duration.ofMinutes(1), p -> {}));
    assertThat(labels(map.svg()))
        .isEqualTo(
            Map.of(
                "yard", "Yard|start",
                "hall", "hall",
                "well", "well|trap",
                "attic", "attic|unreachable",
                "bed", "bed|winning ending"));
    assertThat(map.dot().lines().filter(line -> line.contains("->")))
        .containsExactly(
            "  n0 -> n1 [dir=both, style=solid, color=\"#59636e\"];",
            "  n0 -> n2 [dir=forward, style=solid, color=\"#b3261e\"];",
            "  n0 -> n3 [dir=forward, style=dashed, color=\"#59636e\"];",
            "  n1 -> n4 [dir=forward, style=solid, color=\"#59636e\"];");
    assertThat(labels(StoryMap.of(story).svg()))
        .containsEntry("well", "well")
        .containsEntry("attic", "attic|losing ending");
  }

  @Test
  void aRoutineLeadsBackToItsCallers() {
    String script =
        """
        one: choice "a" { CALL ask }
        two: choice "b" { CALL quiet }
        three: choice "c" { CALL quiet }
        four: END
        ask: choice "d" { RETURN }
        quiet: RETURN
        """;
    String dot = StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("s.ha"), script))).dot();
    assertThat(dot).containsSubsequence("\"one", "\"ask", "\"two", "\"three", "\"four");
    assertThat(dot.lines().filter(line -> line.contains("->")).map(line -> line.substring(2, 10)))
        .containsExactly("n0 -> n1", "n1 -> n2", "n2 -> n3", "n3 -> n4");
  }

  @Test
  void storyTextStaysText() throws Exception {
    String id = "a\"'><script>&amp;\\";
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("location_id", id);
    json.put("title", "</title>%s\u0007").putObject("locations").putObject(id).put("title", id);
    StoryMap map =
        StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("s.json"), json.toString())));
    assertThat(labels(map.svg())).isEqualTo(Map.of(id, id + "|winning ending, start"));
    assertThat(map.svg()).doesNotContain("<script", "\u0007");
    assertThat(map.dot()).contains("label=\"a\\\"'><script>&amp;amp;\\\\\\n(");
  }

  @Test
  void aHugeStoryShowsThePartNearItsStart() throws Exception {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("location_id", "r0");
    for (int i = 0; i < 3000; i++) {
      ObjectNode room = json.withObjectProperty("locations").putObject("r" + i);
      room.putArray("choices").addObject().put("id", "r" + (i + 1) % 3000).put("description", "On");
    }
    StoryMap map =
        StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("s.json"), json.toString())));
    assertThat(labels(map.svg())).hasSize(400).containsKeys("r0", "r399");
    assertThat(map.svg()).contains("The 400 of 3000 locations nearest to the start");
    assertThat(map.dot()).contains("r2999");
  }

  @Test
  void aStoryInWhichEverythingLeadsEverywhereIsDrawnUpToFiveHundredArrows() throws Exception {
    ObjectNode json =
        JsonNodeFactory.instance.objectNode().put("location_id", "r0").put("max_choices", 33);
    for (int from = 0; from < 33; from++) {
      ArrayNode choices =
          json.withObjectProperty("locations").putObject("r" + from).putArray("choices");
      for (int to = 0; to < 33; to++) {
        choices.addObject().put("id", "r" + to).put("description", "On");
      }
    }
    String svg =
        StoryMap.of(Fixtures.read(Fixtures.write(folder.resolve("s.json"), json.toString()))).svg();
    assertThat(labels(svg)).hasSize(32);
    assertThat(svg.lines().filter(line -> line.startsWith("<path"))).hasSize(32 * 31 / 2);
    assertThat(svg).contains("The 32 of 33 locations");
  }

  @Test
  void everyLocationOfARandomStoryIsDrawn() throws Exception {
    for (long seed = 0; seed < 10; seed++) {
      for (StoryIr story :
          List.of(
              Fixtures.read(RandomAdventure.write(folder, seed, Reach.BOUNDED)),
              Fixtures.read(RandomWorld.write(folder, seed, Reach.BOUNDED)),
              Fixtures.read(RandomScript.write(folder, seed, Reach.BOUNDED)))) {
        String svg = StoryMap.of(story).svg();
        assertThat(labels(svg).keySet())
            .isEqualTo(
                story.menus().stream().map(m -> m.location().id()).collect(Collectors.toSet()));
        assertThat(svg).doesNotContain("NaN", "d=\"M\"");
      }
    }
  }

  /** The lines of text in each location's element. */
  private static Map<String, String> labels(String svg) throws Exception {
    NodeList groups =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)))
            .getElementsByTagName("g");
    Map<String, String> labels = new HashMap<>();
    for (int i = 0; i < groups.getLength(); i++) {
      Element group = (Element) groups.item(i);
      NodeList texts = group.getElementsByTagName("text");
      if (group.hasAttribute("data-location")) {
        labels.put(
            group.getAttribute("data-location"),
            IntStream.range(0, texts.getLength())
                .mapToObj(line -> texts.item(line).getTextContent())
                .collect(Collectors.joining("|")));
      }
    }
    return labels;
  }
}
