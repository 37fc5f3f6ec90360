package dev.storykiln.tools.cli;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.play.Page.Style;
import dev.storykiln.tools.play.ScreenText;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Talks to a person at a terminal, for whom a slip of the finger ends nothing. */
final class Player {
  private static final String COMMANDS = "look, undo, save [FILE], load [FILE], restart or quit.";
  private static final int UNDO_STEPS = 1000;

  private final Terminal terminal;
  private final Recorder recorder;
  private final Consumer<Playthrough> keeper;
  private Playthrough play;

  /** Where a bare {@code save} or {@code load} goes: the file that was used last. */
  private SaveFile slot;

  private boolean storyFailed;

  Player(
      Terminal terminal,
      Recorder recorder,
      Playthrough play,
      SaveFile slot,
      Consumer<Playthrough> keeper) {
    this.keeper = keeper;
    this.terminal = terminal;
    this.recorder = recorder;
    this.play = play;
    this.slot = slot;
  }

  /** The game as it stands, which after a {@code load} is not the one that it began with. */
  Playthrough game() {
    return play;
  }

  /** Goes on until the player quits, since an ending can be undone. */
  void play() {
    play.keepHistory(UNDO_STEPS);
    terminal.print(terminal.page().gap().paragraph(Style.TITLE, play.story().title(play.locale())));
    terminal.aside(help());
    List<String> functions = play.story().gameFunctions();
    if (!functions.isEmpty()) {
      terminal.aside(
          "To stand in for a function of the game, type answer:NAME=VALUE. The story has: "
              + String.join(", ", functions));
    }
    show();
    for (String answer = terminal.ask(); answer != null; answer = terminal.ask()) {
      try {
        obey(answer);
        keeper.accept(play);
      } catch (CommandException | InvalidPathException e) {
        terminal.tell("error: " + e.getMessage());
      } catch (StoryException e) {
        storyFailed = true;
        terminal.tell("error: " + e.getMessage());
        terminal.aside("The story failed there. The game is as it was.");
      }
      recorder.flush();
    }
    if (storyFailed) {
      throw CommandException.story("the story failed during this game");
    }
  }

  private void obey(String answer) {
    String[] words = answer.split("\\s+", 2);
    String rest = words.length > 1 ? words[1] : "";
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "save" -> save(fileNamed(rest));
      case "load" -> load(fileNamed(rest));
      default -> obeyWhole(answer);
    }
  }

  private void obeyWhole(String answer) {
    switch (answer.toLowerCase(Locale.ROOT)) {
      case "?", "h", "help" -> terminal.aside(help());
      case "l", "look" -> show();
      case "u", "undo" -> undo();
      case "restart" -> {
        recorder.restart(play);
        show();
      }
      default -> move(answer);
    }
  }

  /** No shell stands between, but people type quotes and {@code ~/} as if one did. */
  private SaveFile fileNamed(String typed) {
    String name = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
    if (name.startsWith("~/")) {
      return new SaveFile(Path.of(System.getProperty("user.home"), name.substring(2)));
    }
    return name.isEmpty() ? slot : new SaveFile(Path.of(name));
  }

  private void save(SaveFile file) {
    file.write(play);
    slot = file;
    terminal.aside("Saved in " + file.path());
  }

  private void load(SaveFile file) {
    recorder.forbid("load");
    Locale reading = play.locale();
    play = file.load(List.of(play.story()), terminal);
    if (!reading.equals(Locale.ROOT)) {
      play.setLocale(reading);
    }
    play.keepHistory(UNDO_STEPS);
    slot = file;
    show();
  }

  private void undo() {
    recorder.forbid("undo");
    if (play.undo()) {
      show();
    } else {
      terminal.aside("There is nothing to undo.");
    }
  }

  private void move(String move) {
    try {
      if (recorder.make(play, move)) {
        show();
      }
    } catch (IllegalArgumentException e) {
      // Only an author types ids, writes and rolls, and wants the whole reason.
      boolean byAuthor = move.contains(":") || move.contains("/");
      terminal.aside(
          byAuthor ? String.valueOf(e.getMessage()) : "That is not a choice here. " + help());
    }
  }

  private String help() {
    return (play.ended() ? "Type " : "Type a choice's number, or ") + COMMANDS;
  }

  private void show() {
    terminal.print(ScreenText.of(play, terminal.page()));
    if (play.ended()) {
      terminal.aside(help());
    }
  }
}
