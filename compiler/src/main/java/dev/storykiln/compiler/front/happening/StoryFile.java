package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.lower.Sounds;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.JsonSyntax;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * One file of a story, in a folder or a zip.
 *
 * @param name its path within the story, with {@code /} between folders
 * @param path what diagnostics show
 * @param text reads it as a source, or reports why it cannot be
 */
record StoryFile(
    String name, String path, Function<Diagnostics, Optional<SourceFile>> text, Asset.Bytes bytes) {
  private static final List<String> ASSET_FOLDERS =
      List.of("animations/", "features/", "scenes/", "images/");

  /** What a file is for, which its name decides. */
  enum Role {
    MAIN,
    SCRIPT,
    ABOUT,
    CHARACTERS,
    ASSET,
    OTHER;

    static Role of(String name) {
      String lower = name.toLowerCase(Locale.ROOT);
      return switch (lower) {
        case "main.ha", "story.ha" -> MAIN;
        case "about.json" -> ABOUT;
        case "characters.json" -> CHARACTERS;
        default -> {
          if (lower.endsWith(".ha")) {
            yield SCRIPT;
          }
          boolean isArt = ASSET_FOLDERS.contains(lower.substring(0, lower.indexOf('/') + 1));
          yield isArt || Sounds.isSound(name) ? ASSET : OTHER;
        }
      };
    }
  }

  static StoryFile of(Path file, String name) {
    String path = file.normalize().toString();
    return new StoryFile(
        name,
        path,
        diagnostics -> SourceFile.read(file, path, name, diagnostics),
        () -> Files.readAllBytes(file));
  }

  Role role() {
    return Role.of(name);
  }

  Optional<DataNode> json(Diagnostics diagnostics) {
    return text.apply(diagnostics).flatMap(file -> JsonSyntax.parse(file, diagnostics));
  }
}
