package dev.storykiln.tools.cli;

import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A saved game on disk. Whatever goes wrong with it is a {@link CommandException}. */
record SaveFile(Path path) {

  /** In the working folder, whatever the story's id. */
  static Path defaultFor(Story story) {
    return Path.of(Companions.stem(story.id()) + ".save");
  }

  /** Goes on with whichever story the save belongs to, and tells what edits to it cost. */
  Playthrough load(List<Story> stories, Terminal terminal) {
    byte[] save = read();
    for (Story story : stories) {
      try {
        return story.restore(save, note -> terminal.tell("note: " + note.message()));
      } catch (SaveException e) {
        if (e.reason() != Reason.OTHER_STORY || stories.size() == 1) {
          throw CommandException.story(path + ": " + e.getMessage());
        }
      }
    }
    throw CommandException.story(
        path + ": the save belongs to none of " + StorySource.ids(stories, Story::id));
  }

  void write(Playthrough play) {
    requireReplaceable(play.story());
    try {
      AtomicFile.write(path, play.save());
    } catch (IOException e) {
      throw CommandException.cannotWrite(path, e);
    }
  }

  /** A file that cannot be written is better known of before a game than after it. */
  void requireWritable(Story story) {
    requireReplaceable(story);
    try {
      AtomicFile.probe(path);
    } catch (IOException e) {
      throw CommandException.cannotWrite(path, e);
    }
  }

  /** Only an empty file or a save, of any story, may be written over. */
  private void requireReplaceable(Story story) {
    if (Files.exists(path) && !(Files.isRegularFile(path) && isSaveOrEmpty(read(), story))) {
      throw CommandException.call(path + " is not a save, so it stays as it is; name another file");
    }
  }

  private static boolean isSaveOrEmpty(byte[] content, Story story) {
    try {
      story.restore(content);
      return true;
    } catch (SaveException e) {
      return content.length == 0 || e.reason() != Reason.DAMAGED;
    }
  }

  private byte[] read() {
    if (Files.notExists(path)) {
      throw CommandException.call("there is no save called " + path);
    }
    try (InputStream content = Files.newInputStream(path)) {
      return content.readNBytes(Limits.SAVE_BYTES);
    } catch (IOException e) {
      throw CommandException.story(Diagnostic.unreadable(path.toString(), e).message());
    }
  }
}
