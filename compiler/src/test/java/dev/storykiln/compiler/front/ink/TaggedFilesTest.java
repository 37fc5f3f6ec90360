package dev.storykiln.compiler.front.ink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Story;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TaggedFilesTest {
  private static final String STORY =
      """
      VAR mood = "glad"
      A. # IMAGE: ./Art/door.PNG # AUDIO: theme_of_the_game
      B. # IMAGE: ../secret.png # BACKGROUND: link.png # AUDIO: notes.txt # OTHER: unused.png
      -> inn.bar
      == inn
      = bar
      * C.
        {mood == "sad": D. # AUDIOLOOP: rain.ogg}
        E. # IMAGE: art/face_{mood}.png
        -> END
      """;

  private static void fill(Path root) throws Exception {
    Files.createDirectories(root.resolve("tale/art"));
    Files.writeString(root.resolve("tale/tale.ink"), STORY);
    for (String name :
        List.of(
            "secret.png",
            "tale/art/door.png",
            "tale/art/face_glad.png",
            "tale/art/face_sad.png",
            "tale/art/face_sad.jpg",
            "tale/rain.ogg",
            "tale/notes.txt",
            "tale/unused.png")) {
      Files.writeString(root.resolve(name), name);
    }
  }

  @ParameterizedTest
  @EnumSource
  void packsWhatTagsNameWithinTheStorysFolder(Engine engine, @TempDir Path root) throws Exception {
    fill(root);
    Files.createSymbolicLink(root.resolve("tale/link.png"), root.resolve("secret.png"));
    Path zip = root.resolve("tale.zip");
    try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      fill(inside.getPath("/"));
    }
    for (Path source : List.of(root.resolve("tale/tale.ink"), zip)) {
      Story story = engine.load(Fixtures.read(source));
      assertThat(story.assets())
          .containsExactlyInAnyOrder(
              "art/door.png", "art/face_glad.png", "art/face_sad.png", "rain.ogg");
      assertThat(story.asset("rain.ogg")).contains("tale/rain.ogg".getBytes(UTF_8));
    }
  }
}
