package dev.storykiln.tools.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;

/** What the page knows of a story besides its screens. */
public final class StoryInfo {
  private StoryInfo() {}

  /** Enough for a card in the catalogue. */
  public static ObjectNode brief(Story story) {
    return Json.object()
        .put("id", story.id())
        .put("title", story.title())
        .put("description", story.description())
        .put("format", story.format())
        .putPOJO("assets", story.assets());
  }

  public static ObjectNode of(Story story, Map<String, Map<String, String>> labels)
      throws IOException {
    ObjectNode json = brief(story).putPOJO("labels", labels).putPOJO("tags", story.tags());
    json.putPOJO("locales", story.locales().stream().map(Locale::toLanguageTag).toList());
    ObjectNode titles = json.putObject("titles");
    story.locales().forEach(locale -> titles.put(locale.toLanguageTag(), story.title(locale)));
    story.treasureTotal().ifPresent(total -> json.put("treasureTotal", total));
    return json.set("cast", CastJson.of(story));
  }
}
