package dev.storykiln.tools.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.util.Optional;

/** A story's characters before any cue has touched them. */
public final class CastJson {
  private CastJson() {}

  /** Attributes by character id. They keep their JSON types, which a playthrough does not. */
  public static ObjectNode of(Story story) throws IOException {
    Optional<byte[]> listed = story.asset("characters.json");
    ObjectNode cast =
        listed.isPresent() ? Json.MAPPER.readValue(listed.get(), ObjectNode.class) : Json.object();
    story.characters().forEach(cast::withObjectProperty);
    return cast;
  }
}
