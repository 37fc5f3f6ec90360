package dev.storykiln.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.storykiln.tools.web.Waiting;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveEditingTest {
  static final String CELLAR =
      """
      {"title": "Cellar", "location_id": "stairs", "locations": {
        "stairs": {"title": "Stairs", "description": "Steep.", "choices": [
          {"id": "cellar", "description": "Go down", "result": "brave", "response": "Creak."}]},
        "cellar": {"title": "Cellar", "description": "Dark.", "image_id": "dark", "choices": [
          {"id": "out", "description": "Leave", "condition": "brave && lamp"},
          {"id": "cellar", "description": "Find a lamp", "condition": "!lamp", "result": "lamp"},
          {"id": "pit", "description": "Jump"}]},
        "pit": {"title": "Pit", "choices": [{"id": "pit", "description": "Shout"}]},
        "out": {"title": "Outside"}}}
      """;

  @TempDir private Path folder;
  private Path file;

  @BeforeEach
  void write() throws Exception {
    file = Files.writeString(folder.resolve("cellar.json"), CELLAR);
  }

  private static JsonNode inTheCellar(Served served) throws Exception {
    return served.play(Map.of("story", "cellar", "moves", List.of("1")));
  }

  private static JsonNode again(Served served, JsonNode turn) throws Exception {
    return served.play(Map.of("story", "cellar", "save", turn.get("save"))).get("screen");
  }

  @Test
  void anEditKeepsThePlaceAndAnErrorKeepsTheLastGoodVersion() throws Exception {
    try (Served served = Served.of(file)) {
      JsonNode turn = inTheCellar(served);
      served.edit(file, CELLAR.replace("Dark.", "Damp.").replace("\"brave\"", "\"wet && brave\""));
      assertThat(again(served, turn).get("text").asText()).endsWith("Damp.");
      assertThat(again(served, turn).get("flags")).hasToString("[\"brave\"]");

      served.edit(file, CELLAR.replace("\"id\": \"out\"", "\"id\": \"outt\""));
      assertThat(served.get("/app/errors").get(0).toString()).contains("outt", "cellar.json:5:");
      assertThat(again(served, turn).get("text").asText()).endsWith("Damp.");

      Files.delete(file);
      Waiting.until("an error", () -> served.get("/app/errors").toString().contains("no such"));
      served.edit(file, CELLAR);
      assertThat(served.get("/app/errors")).isEmpty();
    }
  }

  @Test
  void aNewPictureCountsAsAnEdit() throws Exception {
    try (Served served = Served.of(file)) {
      served.edit(Files.createDirectory(folder.resolve("images")).resolve("dark.svg"), "<svg/>");
      assertThat(inTheCellar(served).at("/screen/image").asText()).isEqualTo("dark.svg");
    }
  }

  @Test
  void aTranslationBesideTheFolderCountsAsAnEdit() throws Exception {
    Path tale = Files.createDirectory(folder.resolve("tale"));
    Files.writeString(tale.resolve("main.ha"), "END");
    try (Served served = Served.of(tale)) {
      served.edit(folder.resolve("tale.fr.xliff"), "<xliff");
      assertThat(served.get("/app/errors").toString()).contains("tale.fr.xliff");
    }
  }

  @Test
  void warningsStayWithTheirStory() throws Exception {
    Files.writeString(folder.resolve("attic.json"), CELLAR.replace("!lamp", "!lamb"));
    try (Served served = Served.of(folder)) {
      assertThat(served.get("/app/warnings?story=attic").toString()).contains("lamb");
      assertThat(served.get("/app/warnings?story=cellar")).isEmpty();
    }
  }

  @Test
  void aFindingCanBeReplayed() throws Exception {
    try (Served served = Served.of(file)) {
      String analysis = "/app/analysis?story=cellar";
      Waiting.until("the check", () -> served.get(analysis).get("done").asBoolean());
      JsonNode trap = served.get(analysis).at("/report/findings/0");
      assertThat(trap.get("fails").asBoolean()).isTrue();
      JsonNode turn = served.play(Map.of("story", "cellar", "moves", trap.get("path")));
      assertThat(turn.at("/screen/location").asText()).isEqualTo("pit");
      assertThat(turn.get("passed")).hasSize(2);
    }
  }

  @Test
  void aThousandReloadsLeakNoClassLoader() throws Exception {
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    try (Served served = Served.of(file)) {
      for (int i = 0; i < 1000; i++) {
        served.library().read(file, null);
        StoryVersion version = served.library().version("cellar");
        loaders.add(new WeakReference<>(version.story().getClass().getClassLoader()));
        version.analysis();
        if (i % 20 == 0) {
          inTheCellar(served);
          served.get("/happening");
        }
      }
      served.get("/happening");
      Waiting.until(
          "all but the latest to be collected",
          () -> {
            System.gc();
            return loaders.stream().filter(loader -> !loader.refersTo(null)).count() == 1;
          });
    }
  }
}
