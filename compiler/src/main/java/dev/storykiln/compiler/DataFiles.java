package dev.storykiln.compiler;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.JsonSyntax;
import dev.storykiln.compiler.front.Node;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.adventure.AdventureFile;
import dev.storykiln.compiler.front.world.WorldFile;
import dev.storykiln.compiler.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Hands a JSON, JavaScript or TypeScript file to the front end that its content calls for. */
final class DataFiles implements FrontEnd {
  @Override
  public List<String> extensions() {
    return List.of("json", "js", "ts");
  }

  @Override
  public void read(List<Path> claimed, Reading reading) {
    claimed.forEach(path -> readFile(path, reading));
  }

  private static void readFile(Path path, Reading reading) {
    Optional<SourceFile> file = SourceFile.read(path, reading.diagnostics());
    if (file.isEmpty()) {
      return;
    }
    if (!Reading.extension(path).equals("json") && WorldFile.isScript(file.get())) {
      WorldFile.readScript(path, file.get(), reading);
      return;
    }
    Optional<Node> root = JsonSyntax.parse(file.get(), reading.diagnostics());
    if (root.isPresent() && WorldFile.isWorld(root.get())) {
      WorldFile.read(path, root.get(), reading);
    } else if (root.isPresent()) {
      AdventureFile.read(path, root.get(), reading);
    }
  }
}
