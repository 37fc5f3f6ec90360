package dev.storykiln.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.session.Order;
import dev.storykiln.tools.session.Turn;
import dev.storykiln.tools.web.Json;
import dev.storykiln.tools.web.PlayerContract;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Exported pages, opened as files. */
class ExportedPlayerTest extends PlayerContract {
  /** A script's numbers are doubles. */
  private static final Comparator<JsonNode> AS_IN_A_SCRIPT =
      (a, b) ->
          a.equals(b) || (a.isNumber() && b.isNumber() && a.floatValue() == b.floatValue()) ? 0 : 1;

  @Override
  protected String publish(Path source) throws Exception {
    return SharedEngine.get().export(source, folder.resolve("site")).toUri().toString();
  }

  @Test
  void aPlayerWhoComesBackInAnotherTabGoesOnAfterAPatch() throws Exception {
    open(FIXTURES.resolve("patch/before"));
    assertThat(browser.has("#author, #home:not([hidden])")).isFalse();
    browser.choose(1);
    String first = browser.driver().getWindowHandle();
    String patched = publish(FIXTURES.resolve("patch/after"));
    browser.driver().switchTo().newWindow(WindowType.TAB).get(patched);
    browser.await(".prose:not(.earlier)", "You have 2.");
    browser.choose(2);
    assertThat(browser.text(".prose:not(.earlier), .choice"))
        .isEqualTo("You have 3.|1Gamble on 7|2Sing");
    browser.driver().close();
    browser.driver().switchTo().window(first);
    browser.await(".prose:not(.earlier)", "You have 3.");
  }

  @Test
  void thePageReplaysTheExamplesAsTheJvmDoes() throws Exception {
    SharedEngine engine = SharedEngine.get();
    open(FIXTURES.resolve("cellar.json"));
    Set<String> formats = new HashSet<>();
    for (Map.Entry<Path, Path> example : engine.transcripts().entrySet()) {
      List<String> moves =
          Files.readAllLines(example.getKey()).stream()
              .filter(line -> line.startsWith("> "))
              .map(line -> line.substring(2))
              .toList();
      for (StoryIr ir : engine.storiesOf(example.getValue())) {
        Story story = Engine.COMPILED.load(ir);
        List<Order> orders = ordersFor(story, moves);
        JsonNode inPage = takeInPage(engine.pick(ir), orders);
        for (int i = 0; i < orders.size(); i++) {
          compare(story, orders.get(i), inPage.get(i), example.getKey() + ", order " + i);
        }
        formats.add(story.format());
      }
    }
    assertThat(formats).containsExactlyInAnyOrder("ink", "adventure", "game-world", "happening");
  }

  /** What a page cannot do, such as a write or a fixed roll, reaches it in the JVM's save. */
  private static List<Order> ordersFor(Story story, List<String> moves) {
    List<Order> orders = new ArrayList<>(List.of(new Order(null, 1, null, false, null, 0)));
    Playthrough play;
    try {
      play = Moves.start(story, 1, moves);
    } catch (StoryException inTheOpening) {
      return orders;
    }
    for (String move : moves.subList(Moves.beforeOpening(moves), moves.size())) {
      String save = Base64.getEncoder().encodeToString(play.save());
      String locale = move.startsWith("locale:") ? move.substring("locale:".length()) : null;
      orders.add(new Order(save, 0, locale, move.equals("restart"), null, 0));
      for (int i = 0; i < play.choiceCount(); i++) {
        orders.add(new Order(save, 0, null, false, play.choiceText(i), i + 1));
      }
      try {
        if (locale != null) {
          play.setLanguageTag(locale);
        } else if (move.equals("restart")) {
          play.restart();
        } else {
          Moves.make(play, move);
        }
      } catch (StoryException partOfTheTranscript) {
        assertThat(partOfTheTranscript).hasMessageContaining(":");
      }
    }
    return orders;
  }

  private JsonNode takeInPage(String pick, List<Order> orders) throws Exception {
    String script =
        """
        return JSON.stringify(JSON.parse(arguments[0]).map((o) =>
            storykiln.takeTurn(o.save, o.seed, o.locale, o.restart, o.choice, o.number)),
          (key, value) => typeof value === 'number' && !isFinite(value) ? String(value) : value);
        """;
    return Json.MAPPER.readTree(
        (String) browser.run(pick + script, Json.MAPPER.writeValueAsString(orders)));
  }

  private static void compare(Story story, Order order, JsonNode inPage, String what)
      throws Exception {
    Turn onJvm;
    try {
      onJvm = Turn.take(story, order);
    } catch (StoryException e) {
      assertThat(inPage.path("error").asText()).as(what).isEqualTo(e.getMessage());
      return;
    }
    JsonNode expected = Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(onJvm.describe()));
    // Two deflaters may pack one save differently.
    Order reopen = new Order(inPage.path("save").asText(), 0, null, false, null, 0);
    Order again = new Order(onJvm.save(), 0, null, false, null, 0);
    assertThat(Turn.take(story, reopen).save()).as(what).isEqualTo(Turn.take(story, again).save());
    ((ObjectNode) inPage).put("save", onJvm.save());
    assertThat(inPage.equals(AS_IN_A_SCRIPT, expected))
        .as("%s:%n%s%n%s", what, expected, inPage)
        .isTrue();
  }
}
