package dev.storykiln.compiler;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.adventure.AdventureFile;
import dev.storykiln.compiler.front.shared.javascript.JsModule;
import dev.storykiln.compiler.front.shared.javascript.JsStoryData;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.JsonSyntax;
import dev.storykiln.compiler.front.world.SplitWorlds;
import dev.storykiln.compiler.front.world.WorldFile;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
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
    SplitWorlds split = new SplitWorlds(reading.diagnostics());
    for (Path path : claimed) {
      if (!split.refuses(path)) {
        SourceFile.read(path, reading.diagnostics())
            .flatMap(file -> data(path, file, reading.diagnostics()))
            .ifPresent(root -> lower(path, root, reading));
      }
    }
  }

  static Optional<DataNode> data(Path path, SourceFile file, Diagnostics diagnostics) {
    if (FileNames.extension(path).equals("json") && !JsModule.startsAsCode(file)) {
      return JsonSyntax.parse(file, diagnostics);
    }
    int errors = diagnostics.errorCount();
    return JsModule.parse(file, diagnostics)
        .map(module -> pick(new JsStoryData(module, diagnostics), file))
        .filter(root -> diagnostics.errorCount() == errors);
  }

  private static DataNode pick(JsStoryData data, SourceFile file) {
    return data.listCalled("scenes")
        .map(scenes -> data.variables(WorldFile::knows, scenes))
        .orElseGet(
            () ->
                data.object(
                    root -> WorldFile.isWorld(root) || AdventureFile.holdsStory(root), file));
  }

  private static void lower(Path path, DataNode root, Reading reading) {
    if (WorldFile.isWorld(root)) {
      WorldFile.read(path, root, reading);
    } else {
      AdventureFile.read(path, root, reading);
    }
  }
}
