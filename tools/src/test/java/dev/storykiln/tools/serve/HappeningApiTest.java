package dev.storykiln.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HappeningApiTest {
  private static final String PORCH =
      """
      @TIM to left
      @TIM says "Wet." #sad
      @TIM change hair into wet
      EMIT knock 3
      door:
      choice "Open" { @TIM says "Thanks." }
      or "Divide" { $n = 1 / $n }
      END win
      """;

  @TempDir private Path folder;

  private Path porch() throws Exception {
    Files.writeString(
        folder.resolve("characters.json"), "{\"Tim\": {\"hair\": \"dry\", \"eyes\": [1, 2, 3]}}");
    return Files.writeString(folder.resolve("main.ha"), PORCH);
  }

  private static Story load(Path source, Engine engine) {
    return engine.load(Compilation.of(List.of(source)).stories().get(0));
  }

  private static String next(Served served) throws Exception {
    return served.get("/happening").toString().replace('"', '\'');
  }

  private static JsonNode skipLines(Served served, List<String> spoken) throws Exception {
    while (true) {
      JsonNode message = served.get("/happening");
      String type = message.get("request_type").asText();
      if (type.equals("choice") || type.equals("end")) {
        return message;
      } else if (type.equals("output")) {
        spoken.add(message.get("content").asText());
      }
    }
  }

  @Test
  void aPlainClientPlaysTheBundledStoryFromAZip() throws Exception {
    Path zip = folder.resolve("lost-property.zip");
    String[] pack = {"-cMf", zip.toString(), "-C", Served.BUNDLED.toString(), "lost-property"};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, pack))
        .isZero();
    Playthrough direct = load(zip, Engine.INTERPRETED).start();
    int choices = 0;
    try (Served served = Served.of(zip)) {
      while (true) {
        List<String> spoken = new ArrayList<>();
        JsonNode decision = skipLines(served, spoken);
        assertThat(decision.get("choice")).hasSize(direct.choiceCount());
        if (direct.ended()) {
          assertThat(decision.get("request_type").asText()).isEqualTo("end");
          // Earlier screens may differ, since each game rolls its own dice.
          assertThat(String.join("\n", spoken)).isEqualTo(direct.text()).isNotEmpty();
          break;
        }
        assertThat(served.post("/choice", 0).asText()).isEqualTo("ack");
        direct.choose(0);
        choices++;
      }
    }
    assertThat(choices).isGreaterThan(3);
  }

  @ParameterizedTest
  @EnumSource
  void messagesComeInOrderAndCharactersFollowThem(Engine engine) throws Exception {
    try (Served served = Served.of(Library.of(List.of(load(porch(), engine))))) {
      assertThat(served.get("/character/TIM")).hasToString("{\"hair\":\"dry\",\"eyes\":[1,2,3]}");
      assertThat(next(served))
          .isEqualTo("{'request_type':'to','content':'left','character':'tim','choice':[]}");
      assertThat(next(served)).contains("'output','content':'Wet.'", "'tags':['sad']");
      assertThat(served.get("/character/tim").toString()).contains("dry", "\"position\":\"left\"");
      assertThat(next(served)).contains("'change','content':'wet'", "'attribute':'hair'");
      assertThat(served.get("/character/tim").get("hair").asText()).isEqualTo("wet");
      assertThat(next(served)).contains("'emit','content':'knock'", "'arguments':['3']");
      assertThat(next(served)).contains("'choice':['Open','Divide']").isEqualTo(next(served));
      served.post("/choice", 0);
      assertThat(next(served)).contains("Thanks.");
      assertThat(next(served)).contains("'end','content':'win'").isEqualTo(next(served));
      assertThat(served.send("POST", "/choice", "0").statusCode()).isEqualTo(409);
      served.post("/restart", "");
      assertThat(served.get("/character/tim").get("hair").asText()).isEqualTo("dry");
      assertThat(next(served)).contains("'to'");
    }
  }

  @Test
  void aWrongRequestChangesNothing() throws Exception {
    try (Served served = Served.of(porch())) {
      assertThat(served.send("POST", "/choice", "0").statusCode()).isEqualTo(409);
      assertThat(served.send("HEAD", "/happening", "").statusCode()).isEqualTo(405);
      assertThat(served.send("GET", "/character/tom", "").statusCode()).isEqualTo(404);
      assertThat(next(served)).contains("'to'");
      JsonNode decision = skipLines(served, new ArrayList<>());
      for (String body :
          List.of("", "2", "-1", "0.5", "\"0\"", "[0]", "0 0", "null", "4294967296")) {
        assertThat(served.send("POST", "/choice", body).statusCode()).as(body).isEqualTo(400);
      }
      assertThat(served.send("POST", "/choice", "1\n").body()).contains("main.ha:7", "zero");
      assertThat(served.get("/happening")).isEqualTo(decision);
    }
  }

  @Test
  void theGameKeepsItsPlaceThroughAnEdit() throws Exception {
    Path script = porch();
    try (Served served = Served.of(script)) {
      skipLines(served, new ArrayList<>());
      served.edit(script, PORCH.replace("Divide", "Share"));
      assertThat(next(served)).contains("'choice':['Open','Share']");
    }
  }

  @Test
  void withSeveralStoriesItAsksForOne() throws Exception {
    Files.writeString(folder.resolve("one.ha"), "@A says \"One.\" END");
    Files.writeString(folder.resolve("two.ha"), "@A says \"Two.\" END");
    try (Served all = Served.of(folder);
        Served second = Served.of(Library.watching(folder, "two", diagnostics -> {}))) {
      assertThat(all.send("GET", "/happening", "").body()).contains("--story", "one, two");
      assertThat(next(second)).contains("Two.");
      assertThat(second.get("/character/a")).isEmpty();
    }
  }
}
