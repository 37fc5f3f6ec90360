package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;

/** Tells the page what stories there are, and hands out their files. */
final class Catalogue {
  private final Library library;

  Catalogue(Library library) {
    this.library = library;
  }

  Reply list() throws IOException {
    ArrayNode stories = Json.MAPPER.createArrayNode();
    for (Edition edition : library.editions()) {
      stories.add(entry(edition).put("cover", cover(edition.story())));
    }
    return Reply.json(stories);
  }

  Reply story(Request request) throws IOException {
    Edition edition = library.edition(request.parameter("story"));
    Story story = edition.story();
    ObjectNode json = entry(edition);
    json.putPOJO("locales", story.locales().stream().map(Locale::toLanguageTag).toList());
    story.treasureTotal().ifPresent(total -> json.put("treasureTotal", total));
    return Reply.json(json.set("cast", CastJson.of(story)));
  }

  /** The name is only ever a key in the story's own table, never a path. */
  Reply asset(Request request) {
    Story story = library.edition(request.parameter("story")).story();
    String name = request.parameter("name");
    Optional<byte[]> content;
    try {
      content = story.asset(name);
    } catch (UncheckedIOException deletedSinceTheLastGoodVersion) {
      content = Optional.empty();
    }
    return Reply.asset(
        name,
        content.orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "the story has no such file")));
  }

  private static ObjectNode entry(Edition edition) {
    Story story = edition.story();
    return Json.object()
        .put("id", story.id())
        .put("title", story.title())
        .put("description", story.description())
        .put("format", story.format())
        .put("revision", edition.revision)
        .putPOJO("assets", story.assets());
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
    }
    return play.image();
  }
}
