package dev.storykiln.tools.play;

import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.Page.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A screen for a person at a terminal. */
public final class ScreenText {
  private ScreenText() {}

  public static Page of(Playthrough play, Page page) {
    if (!play.title().isEmpty()) {
      page.gap().paragraph(Style.TITLE, play.title());
    }
    for (int i = 0; i < play.lineCount(); i++) {
      line(play, i, page);
    }
    List<String> status = status(play);
    if (!status.isEmpty()) {
      page.gap().paragraph(Style.ASIDE, String.join("  |  ", status));
    }
    page.gap();
    for (int i = 0; i < play.choiceCount(); i++) {
      page.item(i + 1, play.choiceCount(), play.choiceText(i));
    }
    if (play.ending().equals("stuck")) {
      page.paragraph(Style.ASIDE, "The story has run out of content here.");
    }
    return play.ended() ? page.paragraph(Style.TITLE, "The end.") : page;
  }

  /** Of the cues, only a change of scene matters to a reader. */
  private static void line(Playthrough play, int index, Page page) {
    Cue cue = play.cue(index);
    String speaker = play.speaker(index);
    if (cue != null) {
      if (cue.kind().equals("scene")) {
        page.gap().paragraph(Style.ASIDE, "[" + cue.value() + "]");
      }
    } else if (!speaker.isEmpty() && !speaker.equalsIgnoreCase("narrator")) {
      page.gap().speech(play.characterName(speaker), play.lineText(index));
    } else if (!play.lineText(index).isEmpty()) {
      page.gap().paragraph(Style.PLAIN, play.lineText(index));
    }
  }

  private static List<String> status(Playthrough play) {
    Story story = play.story();
    List<String> parts = new ArrayList<>();
    // Only the expression language, whose integers are longs, gives this name a meaning.
    if (story.variables().contains("treasures")
        && play.globals().get("treasures") instanceof Long found) {
      OptionalLong total = story.treasureTotal();
      if (total.orElse(0) > 0) {
        parts.add("Treasures: " + found + " of " + total.getAsLong());
      } else if (found != 0) {
        parts.add("Treasures: " + found);
      }
    }
    if (!play.health().isEmpty()) {
      parts.add("Health: " + play.health());
    }
    List<String> carried = new ArrayList<>();
    for (String item : play.inventory()) {
      carried.add(play.itemTitle(item));
    }
    if (!carried.isEmpty()) {
      parts.add("Carrying: " + String.join(", ", carried));
    }
    return parts;
  }
}
