package dev.storykiln.tools.cli;

import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.Page;
import dev.storykiln.tools.play.Page.Style;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lets a person pick a story. */
final class StoryMenu {
  private StoryMenu() {}

  /** Offers the stories if there are several; null if the player takes none. */
  static @Nullable Story pick(List<Story> stories, @Nullable Locale locale, Terminal terminal) {
    if (stories.size() == 1) {
      return stories.get(0);
    }
    Page page = terminal.page().paragraph(Style.TITLE, "Pick a story");
    for (int i = 0; i < stories.size(); i++) {
      Story story = stories.get(i);
      // Asking in a locale loads the story.
      String title = locale == null ? story.title() : story.title(locale);
      String description = locale == null ? story.description() : story.description(locale);
      page.gap().item(i + 1, stories.size(), title + " (" + story.id() + ")");
      if (!description.isEmpty()) {
        page.underItem(Style.ASIDE, description);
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
