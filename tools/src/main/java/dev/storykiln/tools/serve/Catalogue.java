package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.web.Json;
import dev.storykiln.tools.web.StoryInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Tells the page what stories there are, and hands out their files. */
final class Catalogue {
  private final Library library;

  Catalogue(Library library) {
    this.library = library;
  }

  Reply list() throws IOException {
    ArrayNode stories = Json.MAPPER.createArrayNode();
    for (StoryVersion version : library.versions()) {
      Story story = version.story();
      stories.add(
          StoryInfo.brief(story).put("revision", version.revision).put("cover", cover(story)));
    }
    return Reply.json(stories);
  }

  Reply story(Request request) throws IOException {
    StoryVersion version = library.version(request.parameter("story"));
    try {
      return Reply.json(
          StoryInfo.of(version.story(), version.labels()).put("revision", version.revision));
    } catch (IllegalArgumentException e) {
      throw new HttpException(HttpException.STORY_AT_FAULT, String.valueOf(e.getMessage()));
    }
  }

  /** The name is only ever a key in the story's own table, never a path. */
  Reply asset(Request request) {
    Story story = library.version(request.parameter("story")).story();
    String name = request.parameter("name");
    Optional<byte[]> content;
    try {
      content = story.asset(name);
    } catch (UncheckedIOException deletedSinceTheLastGoodVersion) {
      content = Optional.empty();
    }
    return Reply.asset(
        name,
        content.orElseThrow(
            () -> new HttpException(HttpException.NOT_FOUND, "the story has no such file")));
  }

  /** The first picture that a player sees. */
  private static String cover(Story story) {
    Playthrough play;
    try {
      play = story.start(0);
    } catch (StoryException shownWhenPlayed) {
      return "";
    }
    for (int i = 0; i < play.lineCount(); i++) {
      Cue cue = play.cue(i);
      if (cue != null && cue.kind().equals("scene")) {
        return "scenes/" + cue.value();
      }
      for (String tag : play.lineTags(i)) {
        if (tag.startsWith("IMAGE:") || tag.startsWith("BACKGROUND:")) {
          return tag.substring(tag.indexOf(':') + 1).strip();
        }
      }
    }
    return play.image();
  }
}
