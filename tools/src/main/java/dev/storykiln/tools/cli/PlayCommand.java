package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.ScreenJson;
import dev.storykiln.tools.play.ScreenText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Play a story. Without a SOURCE, offer the bundled ones.")
final class PlayCommand implements Runnable {
  @Mixin private final StorySource source;

  @Option(
      names = "--choose",
      paramLabel = "LIST",
      description =
          "Make these moves and stop. They are separated by commas: a choice's number or id,"
              + " set:NAME=VALUE, or roll:N.")
  private @Nullable String script;

  @Option(names = "--json", description = "Print each screen as one line of JSON.")
  private boolean json;

  @Option(names = "--seed", paramLabel = "N", description = "Seed the dice, to repeat a game.")
  private long seed = ThreadLocalRandom.current().nextLong();

  @Option(names = "--locale", paramLabel = "TAG", description = "A translation, such as pt-BR.")
  private @Nullable String languageTag;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description = "compiled (the default), or interpreted, which needs the story's source.")
  private Engine engine = Engine.COMPILED;

  @Mixin private final Recorder recorder = new Recorder();

  private final Terminal terminal;

  PlayCommand(Terminal terminal) {
    this.terminal = terminal;
    this.source = new StorySource(terminal);
  }

  @Override
  public void run() {
    List<Story> stories = source.load(engine);
    if (script != null || json) {
      playMoves(StorySource.only(stories, Story::id));
      return;
    }
    Player player = new Player(terminal, recorder);
    Story story = player.pick(stories);
    if (story != null) {
      player.play(start(story, List.of()));
    }
  }

  /** Takes the moves from the list, or else from a program that writes them to standard input. */
  private void playMoves(Story story) {
    List<String> moves = split(script == null ? "" : script);
    Playthrough play = start(story, moves);
    show(play);
    make(play, moves.subList(Moves.leadingRolls(moves), moves.size()));
    while (script == null && !play.ended()) {
      String line = terminal.readLine();
      if (line == null) {
        return;
      }
      make(play, split(line));
    }
  }

  private static List<String> split(String list) {
    List<String> moves = new ArrayList<>();
    for (String move : list.split(",", -1)) {
      if (!move.isBlank()) {
        moves.add(move.strip());
      }
    }
    return moves;
  }

  private Playthrough start(Story story, List<String> moves) {
    try {
      Playthrough play = Moves.start(story, seed, moves);
      if (languageTag != null) {
        translate(play, languageTag);
      }
      recorder.begin(play, seed, moves.subList(0, Moves.leadingRolls(moves)));
      return play;
    } catch (IllegalArgumentException e) {
      throw Failure.call(String.valueOf(e.getMessage()));
    }
  }

  private void translate(Playthrough play, String tag) {
    play.setLocale(LanguageTags.parse(tag));
    if (play.locale().equals(Locale.ROOT)) {
      terminal.tell("note: " + play.story() + " has no " + tag + " translation; it is as written");
    }
  }

  private void make(Playthrough play, List<String> moves) {
    try {
      for (String move : moves) {
        if (recorder.make(play, move)) {
          show(play);
        }
      }
    } catch (IllegalArgumentException e) {
      throw Failure.call(String.valueOf(e.getMessage()));
    } finally {
      recorder.flush();
    }
  }

  private void show(Playthrough play) {
    terminal.print(json ? ScreenJson.of(play) + "\n" : ScreenText.of(play, terminal.page()));
  }
}
