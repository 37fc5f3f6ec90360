package dev.storykiln.tools.cli;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.play.ScreenJson;
import dev.storykiln.tools.play.ScreenText;
import java.nio.file.Path;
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
              + " goto:PLACE, set:NAME=VALUE, preset:NAME=VALUE, answer:FUNCTION=VALUE, or roll:N."
              + " It can be given more than once.")
  private @Nullable List<String> script;

  @Option(names = "--json", description = "Print each screen as one line of JSON.")
  private boolean json;

  @Option(names = "--seed", paramLabel = "N", description = "Seed the dice, to repeat a game.")
  private @Nullable Long seed;

  @Option(names = "--locale", paramLabel = "TAG", description = "A translation, such as pt-BR.")
  private @Nullable String languageTag;

  @Option(names = "--load", paramLabel = "FILE", description = "Go on with a saved game.")
  private @Nullable Path load;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Keep the game here, after every move.")
  private @Nullable Path save;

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
    if (load != null) {
      recorder.forbid("--load");
      if (seed != null) {
        throw CommandException.call(
            "--seed cannot be used with --load, since a save has its own dice");
      }
    }
    List<Story> stories = source.load(engine);
    if (script != null || json) {
      playMoves(stories);
    } else if (load != null) {
      converse(open(stories, List.of()));
    } else {
      Story story =
          StoryMenu.pick(stories, languageTag == null ? null : locale(languageTag), terminal);
      if (story != null) {
        converse(open(List.of(story), List.of()));
      }
    }
  }

  private void converse(Playthrough play) {
    Path slot = save != null ? save : load != null ? load : SaveFile.defaultFor(play.story());
    Player player = new Player(terminal, recorder, play, new SaveFile(slot), this::keep);
    try {
      keep(play);
      player.play();
    } finally {
      keep(player.game());
    }
  }

  /** Takes the moves from the list, or else from a program that writes them to standard input. */
  private void playMoves(List<Story> stories) {
    List<String> moves =
        script == null
            ? List.of()
            : script.stream().flatMap(list -> Moves.split(list).stream()).toList();
    Playthrough play = open(stories, moves);
    show(play);
    make(play, moves.subList(load == null ? Moves.beforeOpening(moves) : 0, moves.size()));
    keep(play);
    try {
      String line;
      while (script == null && !play.ended() && (line = terminal.readLine()) != null) {
        make(play, Moves.split(line));
        keep(play);
      }
    } finally {
      keep(play);
    }
  }

  /** It runs after every move, since a closed terminal gives no time to do it later. */
  private void keep(Playthrough play) {
    if (save != null) {
      new SaveFile(save).write(play);
    }
  }

  private Playthrough open(List<Story> stories, List<String> moves) {
    long dice = seed != null ? seed : ThreadLocalRandom.current().nextLong();
    Playthrough play =
        load != null
            ? new SaveFile(load).load(stories, terminal)
            : CommandException.blamingTheCall(
                () -> Moves.start(StorySource.only(stories, Story::id), dice, moves));
    if (languageTag != null) {
      translate(play, languageTag);
    }
    if (save != null) {
      new SaveFile(save).requireWritable(play.story());
    }
    recorder.begin(play, dice, moves.subList(0, Moves.beforeOpening(moves)));
    return play;
  }

  private static Locale locale(String tag) {
    return CommandException.blamingTheCall(() -> LanguageTags.parse(tag));
  }

  private void translate(Playthrough play, String tag) {
    play.setLocale(locale(tag));
    if (play.locale().equals(Locale.ROOT)) {
      terminal.tell("note: " + play.story() + " has no " + tag + " translation; it is as written");
    }
  }

  private void make(Playthrough play, List<String> moves) {
    try {
      for (String move : moves) {
        if (CommandException.blamingTheCall(() -> recorder.make(play, move))) {
          show(play);
        }
      }
    } finally {
      recorder.flush();
    }
  }

  private void show(Playthrough play) {
    terminal.print(json ? ScreenJson.of(play) + "\n" : ScreenText.of(play, terminal.page()));
  }
}
