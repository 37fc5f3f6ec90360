package dev.storykiln.compiler.support;

import dev.storykiln.compiler.support.RandomExpressions.Reach;
import java.nio.file.Path;

/** The three formats, for tests that hold for all. */
public enum RandomFormat {
  ADVENTURE,
  WORLD,
  SCRIPT;

  public Path write(Path folder, long seed, Reach reach) {
    Path own = folder.resolve(name() + seed + reach);
    return switch (this) {
      case ADVENTURE -> RandomAdventure.write(own, seed, reach);
      case WORLD -> RandomWorld.write(own, seed, reach);
      case SCRIPT -> RandomScript.write(own, seed, reach);
    };
  }
}
