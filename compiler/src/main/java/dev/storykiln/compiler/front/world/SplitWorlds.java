package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Knows the later layout of the Game World's engine, which has a JSON file for each list. */
public final class SplitWorlds {
  private static final String START = "gameinit.json";
  private static final String SCENES = "scenes.json";

  private final Diagnostics diagnostics;
  private final Set<Path> reported = new HashSet<>();

  public SplitWorlds(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Whether a file is part of such a folder, which is reported once. */
  public boolean refuses(Path file) {
    Path start = file.resolveSibling(START);
    if (!FileNames.extension(file).equals("json")
        || FileNames.baseName(file).equalsIgnoreCase("gameworld")
        || !Files.isRegularFile(start)
        || !Files.isRegularFile(file.resolveSibling(SCENES))) {
      return false;
    }
    if (reported.add(start.toAbsolutePath().normalize())) {
      diagnostics.add(
          Diagnostic.error(
                  Span.ofFile(start.toString()),
                  "this folder is in the later layout of the Game World's engine, with a file for each list")
              .withHelp(
                  "merge the files into one gameworld.json, and move them away: each list goes under"
                      + " its file's name, as in {\"scenes\": [...], \"objects\": [...]}, and the"
                      + " \"location\", \"events\" and \"inventory\" of gameinit.json become"
                      + " \"locat\", \"evnt\" and \"inventory\""));
    }
    return true;
  }
}
