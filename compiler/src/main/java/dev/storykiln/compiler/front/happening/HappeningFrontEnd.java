package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Knows a Happening story by its scripts, and takes any zip that no other format does. */
public final class HappeningFrontEnd implements FrontEnd {
  private final Predicate<Path> isData;

  /** Takes the test for the data files of other formats. */
  public HappeningFrontEnd(Predicate<Path> isData) {
    this.isData = isData;
  }

  @Override
  public List<String> extensions() {
    return Happening.EXTENSIONS;
  }

  /** A story that lacks its main script is still known by its other files, and told so. */
  @Override
  public boolean claimsFolder(List<Path> children) {
    boolean hasOwnData = false;
    boolean hasOtherData = false;
    for (Path file : children) {
      StoryFile.Role role = StoryFile.Role.of(FileNames.of(file));
      if (role == StoryFile.Role.MAIN) {
        return true;
      }
      boolean own = role == StoryFile.Role.ABOUT || role == StoryFile.Role.CHARACTERS;
      hasOwnData |= own;
      hasOtherData |= !own && isData.test(file);
    }
    return hasOwnData && !hasOtherData;
  }

  @Override
  public boolean standsForFolder(Path file) {
    return StoryFile.Role.of(FileNames.of(file)) == StoryFile.Role.MAIN;
  }

  @Override
  public void read(List<Path> claimed, Reading reading) {
    for (Path path : claimed) {
      try {
        if (Files.isDirectory(path)) {
          Happening.readFolder(path, reading);
        } else {
          Happening.readFile(path, reading);
        }
      } catch (IOException e) {
        reading.diagnostics().add(Diagnostic.unreadable(path.toString(), e));
      }
    }
  }
}
