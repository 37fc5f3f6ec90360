package dev.storykiln.compiler.ir;

import dev.storykiln.runtime.table.LineRow;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each text its tags, and the id that a {@code line:} tag fixes in place of its key. */
public final class LineIds {
  private final Map<Integer, List<String>> tags = new HashMap<>();
  private final Map<Integer, String> fixed = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  public LineIds(StoryIr story) {
    story.texts().stream().filter(text -> !text.verbatim()).forEach(text -> taken.add(text.key()));
    story.passages().forEach(passage -> taken.add(passage.text().key()));
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Say say) {
        add(say.text(), say.tags());
      }
    }
    for (Menu menu : story.menus()) {
      menu.choices().forEach(choice -> add(choice.text(), choice.hints().tags()));
    }
    // From the last, so that of a choice and its echo the line has the plain id.
    for (int i = story.passages().size() - 1; i >= 0; i--) {
      add(story.passages().get(i).text(), story.passages().get(i).tags());
    }
  }

  private void add(Text text, List<String> own) {
    if (own.isEmpty() || tags.putIfAbsent(text.index(), own) != null) {
      return;
    }
    for (String tag : own) {
      String id = tag.startsWith(LineRow.ID_TAG) ? tag.substring(LineRow.ID_TAG.length()) : "";
      if (!id.isBlank()) {
        boolean free = taken.add(id.trim());
        fixed.put(text.index(), free ? id.trim() : id.trim() + "@" + text.key());
        return;
      }
    }
  }

  /** Unique in the story. */
  public String of(Text text) {
    return fixed.getOrDefault(text.index(), text.key());
  }

  public List<String> tags(Text text) {
    return tags.getOrDefault(text.index(), List.of());
  }
}
