package dev.storykiln.tools.cli;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.Page;
import dev.storykiln.tools.play.Page.Style;
import dev.storykiln.tools.play.ScreenText;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Talks to a person at a terminal, for whom a slip of the finger ends nothing. */
final class Player {
  private static final String HELP = "Type a choice's number, or look, restart or quit.";

  private final Terminal terminal;
  private final Recorder recorder;

  Player(Terminal terminal, Recorder recorder) {
    this.terminal = terminal;
    this.recorder = recorder;
  }

  /** Offers the stories if there are several; null if the player takes none. */
  @Nullable Story pick(List<Story> stories) {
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
      aside("Type a number from 1 to " + stories.size() + ", or quit.");
    }
    return null;
  }

  void play(Playthrough play) {
    terminal.print(terminal.page().gap().paragraph(Style.TITLE, play.story().title()));
    aside(HELP);
    show(play);
    while (!play.ended()) {
      String answer = terminal.ask();
      if (answer == null) {
        return;
      }
      obey(play, answer);
      recorder.flush();
    }
  }

  private void obey(Playthrough play, String answer) {
    switch (answer.toLowerCase(Locale.ROOT)) {
      case "?", "h", "help" -> aside(HELP);
      case "l", "look" -> show(play);
      case "restart" -> {
        recorder.restart(play);
        show(play);
      }
      default -> move(play, answer);
    }
  }

  private void move(Playthrough play, String move) {
    try {
      if (recorder.make(play, move)) {
        show(play);
      }
    } catch (IllegalArgumentException e) {
      // Only an author types ids, writes and rolls, and wants the whole reason.
      boolean byAuthor = move.contains(":") || move.contains("/");
      aside(byAuthor ? String.valueOf(e.getMessage()) : "That is not a choice here. " + HELP);
    }
  }

  private void show(Playthrough play) {
    terminal.print(ScreenText.of(play, terminal.page()));
  }

  private void aside(String text) {
    terminal.print(terminal.page().paragraph(Style.ASIDE, text));
  }
}
