package dev.storykiln.tools.cli;

import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.Page;
import dev.storykiln.tools.play.Page.Style;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a person pick a story. */
final class StoryMenu {
  private StoryMenu() {}

  /** Offers the stories if there are several; null if the player takes none. */
  static @Nullable Story pick(List<Story> stories, Terminal terminal) {
    if (stories.size() == 1) {
      return stories.get(0);
    }
    Page page = terminal.page().paragraph(Style.TITLE, "Pick a story");
    for (int i = 0; i < stories.size(); i++) {
      Story story = stories.get(i);
      page.gap().item(i + 1, stories.size(), story.title() + " (" + story.id() + ")");
      if (!story.description().isEmpty()) {
        page.underItem(Style.ASIDE, story.description());
      }
    }
    terminal.print(page);
    for (String answer = terminal.ask(); answer != null; answer = terminal.ask()) {
      for (int i = 0; i < stories.size(); i++) {
        if (answer.equals(Integer.toString(i + 1)) || answer.equals(stories.get(i).id())) {
          return stories.get(i);
        }
      }
      terminal.aside("Type a number from 1 to " + stories.size() + ", or quit.");
    }
    return null;
  }
}
