package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.play.Notation;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.walkthrough.Instruction.Kind;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Plays one walkthrough up to its first difference. */
final class Replay {

  private final StoryIr written;
  private final Playthrough play;
  private final Diagnostics diagnostics;

  private Replay(StoryIr written, Playthrough play, Diagnostics diagnostics) {
    this.written = written;
    this.play = play;
    this.diagnostics = diagnostics;
  }

  static void run(Walkthrough walkthrough, StoryIr written, Story story, Diagnostics diagnostics) {
    List<Instruction> steps = walkthrough.steps();
    List<String> opening =
        steps.stream().takeWhile(step -> step.kind() == Kind.MOVE).map(Instruction::value).toList();
    Instruction load = walkthrough.settings().get(Kind.LOAD);
    Playthrough play;
    try {
      play =
          load == null
              ? Moves.start(story, walkthrough.seed(), opening)
              : story.restore(saveOf(load));
    } catch (IOException e) {
      Instruction named = Objects.requireNonNull(load);
      diagnostics.error(named.span(), Diagnostic.unreadable(named.value(), e).message());
      return;
    } catch (SaveException e) {
      diagnostics.error(
          Objects.requireNonNull(load).span(), "this save cannot be opened: " + e.getMessage());
      return;
    } catch (IllegalArgumentException | StoryException e) {
      diagnostics.error(steps.get(0).span(), "the story cannot start: " + e.getMessage());
      return;
    }
    Replay replay = new Replay(written, play, diagnostics);
    int errors = diagnostics.errorCount();
    for (int i = load == null ? Moves.beforeOpening(opening) : 0;
        i < steps.size() && diagnostics.errorCount() == errors;
        i++) {
      replay.take(steps.get(i));
    }
  }

  /** A save is named from its walkthrough's folder, which may be in a zip. */
  private static byte[] saveOf(Instruction load) throws IOException {
    Path file = Path.of(load.span().file().path()).resolveSibling(load.value());
    Path zip = file;
    while (zip != null && !Files.exists(zip)) {
      zip = zip.getParent();
    }
    if (zip == null || zip.equals(file) || !Archive.isZip(zip)) {
      return read(file);
    }
    try (FileSystem packed = FileSystems.newFileSystem(zip)) {
      return read(packed.getPath(zip.relativize(file).toString()));
    }
  }

  private static byte[] read(Path file) throws IOException {
    try (InputStream content = Files.newInputStream(file)) {
      return content.readNBytes(Limits.SAVE_BYTES);
    }
  }

  private void take(Instruction step) {
    try {
      if (step.kind() == Kind.MOVE) {
        WalkthroughMoves.make(play, step.value());
      } else if (namesWhatExists(step) && holds(step) == step.negated()) {
        diagnostics.error(step.span(), "this does not hold: " + actual(step));
      }
    } catch (IllegalArgumentException e) {
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < play.choiceCount(); i++) {
        texts.add(Instruction.plain(play.choiceText(i)));
      }
      diagnostics.add(
          Diagnostic.error(step.span(), String.valueOf(e.getMessage()))
              .withHelp(diagnostics.suggest(step.value(), texts)));
    } catch (StoryException e) {
      diagnostics.error(step.span(), "the story fails here: " + e.getMessage());
    }
  }

  /** Otherwise a misspelt name would pass every check that starts with "not". */
  private boolean namesWhatExists(Instruction step) {
    return switch (step.kind()) {
      case AT ->
          step.value().equals(play.location())
              || includes(play.story().places(), step.value())
              || isKnown(
                  step, "location", written.locations().stream().map(LocationSymbol::id).toList());
      case FLAG -> isKnown(step, "flag", play.story().flags());
      case VARIABLE -> isKnown(step, "variable", play.globals().names());
      case CARRIES ->
          isKnown(
              step, "object", written.state().inventory().stream().map(State.Listed::id).toList());
      default -> true;
    };
  }

  private boolean isKnown(Instruction step, String kind, List<String> known) {
    String name = step.kind() == Kind.VARIABLE ? step.name() : step.value();
    boolean isKnown = known.contains(name) || includes(known, name);
    if (!isKnown) {
      diagnostics.unknown(step.span(), kind, name, known);
    }
    return isKnown;
  }

  private static boolean includes(List<String> names, String name) {
    return names.stream().map(Instruction::plain).anyMatch(name::equals);
  }

  private boolean holds(Instruction step) {
    String value = step.value();
    return switch (step.kind()) {
      case AT -> Instruction.plain(play.location()).equals(value);
      case SHOWS ->
          Instruction.plain(play.text()).contains(value)
              || Instruction.plain(play.title()).contains(value);
      case OFFERS -> !WalkthroughMoves.choices(play, value).isEmpty();
      case FLAG -> play.flag(value);
      case VARIABLE -> Observations.has(play, step.name(), value);
      case CUE ->
          Observations.cues(play).stream().anyMatch(cue -> (cue + " ").startsWith(value + " "));
      case TAG -> Observations.tags(play).contains(value);
      case CARRIES -> includes(play.inventory(), value);
      case ENDED -> play.ended();
      case ENDING -> play.ending().equalsIgnoreCase(value);
      case STORY, SEED, LOAD, MOVE -> throw new IllegalStateException("not a check: " + step);
    };
  }

  private String actual(Instruction step) {
    return switch (step.kind()) {
      case AT -> "play is at " + play.location();
      case SHOWS -> "the screen shows \"" + Instruction.plain(play.text()) + '"';
      case FLAG -> step.value() + " is " + play.flag(step.value());
      case VARIABLE -> "$" + step.name() + " is " + Notation.write(play.globals().get(step.name()));
      case CUE -> "the screen's cues are " + quoted(Observations.cues(play));
      case TAG -> "the screen's tags are " + quoted(Observations.tags(play));
      case CARRIES -> "the player carries " + listed(play.inventory());
      case ENDING ->
          play.location()
              + (play.ending().isEmpty()
                  ? " is not marked win or lose"
                  : " is marked " + play.ending());
      default -> play.location() + " offers " + listed(offered());
    };
  }

  private List<String> offered() {
    List<String> choices = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      choices.add(
          Diagnostic.quote(Instruction.plain(play.choiceText(i))) + " (" + play.choiceId(i) + ")");
    }
    return choices;
  }

  private static String quoted(List<String> texts) {
    return texts.isEmpty() ? "none" : listed(texts.stream().map(Diagnostic::quote).toList());
  }

  private static String listed(List<String> items) {
    return items.isEmpty() ? "nothing" : String.join(", ", items);
  }
}
