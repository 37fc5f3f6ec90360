package dev.storykiln.compiler.front.adventure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
  @TempDir Path root;

  /** Each file holds its own path, which shows the one that was packed. */
  @BeforeEach
  void writePictures() {
    for (String file :
        List.of(
            "hall.png",
            "hall.svg",
            "notes.txt",
            "images/hall.png",
            "images/yard.JPG",
            "images/v1.2.webp",
            "images/cafe\u0301/door.png",
            "images/east wing/attic.svg",
            "../outside.png",
            "../story-two/outside.png")) {
      Fixtures.write(root.resolve("story").resolve(file).normalize(), file);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "hall, hall.png, hall.png",
    "hall.svg, hall.svg, hall.svg",
    "' hall ', hall.png, hall.png",
    "yard, yard.JPG, images/yard.JPG",
    "yard.jpg, yard.JPG, images/yard.JPG",
    "HALL, hall.png, hall.png",
    "IMAGES\\\\Yard.jpg, images/yard.JPG, images/yard.JPG",
    "café/door, café/door.png, images/cafe\u0301/door.png",
    "v1.2, v1.2.webp, images/v1.2.webp",
    "east wing/attic, east wing/attic.svg, images/east wing/attic.svg",
    "images/hall, images/hall.png, images/hall.png"
  })
  void packsOnlyThePictureNamed(String id, String name, String file) {
    StoryIr ir = storyShowing(id);
    assertThat(ir.assets()).extracting(Asset::name).containsExactly(name);
    for (Engine engine : Engine.values()) {
      Story story = engine.load(ir);
      assertThat(story.start(1).image()).isEqualTo(name);
      assertThat(story.asset(name).orElseThrow()).asString(UTF_8).isEqualTo(file);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1234567890123456",
        "missing.png",
        "notes.txt",
        "images",
        "/",
        "../outside",
        "../../outside.png",
        "../story-two/outside.png"
      })
  void passesOtherIdsThrough(String id) {
    assertPassedThrough(id);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neitherLinksNorAbsolutePathsLeaveTheFolder() throws IOException {
    Files.createSymbolicLink(root.resolve("story/link.png"), root.resolve("outside.png"));
    Files.createSymbolicLink(root.resolve("story/linked"), root.resolve("story-two"));
    assertPassedThrough("link");
    assertPassedThrough("linked/outside");
    assertPassedThrough(root.resolve("outside.png").toString());
  }

  private void assertPassedThrough(String id) {
    StoryIr story = storyShowing(id);
    assertThat(story.assets()).isEmpty();
    for (Engine engine : Engine.values()) {
      assertThat(engine.load(story).start(1).image()).isEqualTo(id);
    }
  }

  private StoryIr storyShowing(String id) {
    String text =
        "{\"location_id\": \"a\", \"locations\": {\"a\": {\"image_id\": \"" + id + "\"}}}";
    return Fixtures.read(Fixtures.write(root.resolve("story/story.json"), text));
  }
}
