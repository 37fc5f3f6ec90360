package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.play.Notation;
import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A screen's cues, tags and values, in the form in which a walkthrough checks them. */
final class Observations {
  private Observations() {}

  /** Such as {@code change ada hair wet} and {@code emit sound bell}. */
  static List<String> cues(Playthrough play) {
    List<String> cues = new ArrayList<>();
    for (int i = 0; i < play.lineCount(); i++) {
      Cue cue = play.cue(i);
      if (cue != null) {
        String arguments = String.join(" ", play.cueArguments(i));
        cues.add(
            Instruction.plain(
                String.join(
                    " ", cue.kind(), cue.character(), cue.attribute(), cue.value(), arguments)));
      }
    }
    return cues;
  }

  /** Those of the location, the lines and the choices. */
  static List<String> tags(Playthrough play) {
    Stream.Builder<String> tags = Stream.builder();
    play.locationTags().forEach(tags);
    for (int i = 0; i < play.lineCount(); i++) {
      play.lineTags(i).forEach(tags);
    }
    for (int i = 0; i < play.choiceCount(); i++) {
      play.choiceTags(i).forEach(tags);
    }
    return tags.build().map(Instruction::plain).distinct().toList();
  }

  /**
   * Whether a variable has the value that is spelt.
   *
   * @throws IllegalArgumentException if it could not have it, so that a slip passes no "not"
   */
  static boolean has(Playthrough play, String variable, String spelt) {
    Object actual = play.globals().get(variable);
    if (spelt.equals(Notation.write(actual))) {
      return true;
    }
    Object expected = Notation.read(spelt, actual);
    if (actual instanceof Long) {
      return actual.equals(expected);
    } else if (actual instanceof String text && expected instanceof String other) {
      return Instruction.plain(text).equals(Instruction.plain(other));
    }
    Playthrough trial = play.copy();
    trial.globals().set(variable, expected);
    return actual.equals(trial.globals().get(variable));
  }
}
