package dev.storykiln.compiler.support;

import dev.storykiln.runtime.Cue;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Writes all that a host can see of a screen as text, leaving out what is empty. */
public final class Screens {
  private Screens() {}

  /** The sites of the calls that a fixed menu stands in, outermost first. */
  public static List<Long> pendingCalls(Machine machine) {
    return new FlowState(machine)
        .strands.stream()
            .flatMap(strand -> strand.frames.subList(0, strand.frames.size() - 1).stream())
            .map(frame -> frame[0])
            .toList();
  }

  public static String describe(Playthrough play) {
    return describe(play, play.lineCount());
  }

  private static String describe(Playthrough play, int lineCount) {
    List<String> out = new ArrayList<>();
    out.add(
        ("@ " + play.location() + part(" title=", play.title()) + part(" image=", play.image()))
            + (part(" ending=", play.ending()) + tags(play.locationTags())));
    for (int i = 0; i < lineCount; i++) {
      out.add("  " + line(play, i));
    }
    for (int i = 0; i < play.choiceCount(); i++) {
      out.add(
          "  "
              + (i + 1)
              + ") "
              + play.choiceText(i)
              + " ["
              + play.choiceId(i)
              + "]"
              + tags(play.choiceTags(i)));
    }
    Story story = play.story();
    List<String> state = new ArrayList<>(story.flags().stream().filter(play::flag).toList());
    story.variables().stream()
        .filter(name -> play.variable(name) != 0)
        .forEach(name -> state.add("$" + name + "=" + play.variable(name)));
    out.add(part("  state: ", String.join(" ", state)));
    out.add(part("  inventory: ", String.join(" ", play.inventory())));
    out.add(part("  events: ", String.join(" ", play.events())));
    out.add(part("  health: ", play.health()));
    out.add(part("  stage:", stage(play)));
    out.removeIf(String::isEmpty);
    return String.join("\n", out) + "\n";
  }

  public static String withoutLines(Playthrough play) {
    return describe(play, 0);
  }

  public static String line(Playthrough play, int index) {
    return untagged(play, index) + tags(play.lineTags(index));
  }

  private static String untagged(Playthrough play, int index) {
    Cue cue = play.cue(index);
    if (cue == null) {
      String speaker = play.speaker(index).isEmpty() ? "" : play.speaker(index) + ": ";
      return speaker + play.lineText(index).replace("\n", "\\n");
    }
    return ("<" + cue.kind() + part(" ", cue.character()) + part(" ", cue.attribute()))
        + (part(" ", cue.value())
            + part(" | ", String.join(" | ", play.cueArguments(index)))
            + ">");
  }

  private static String stage(Playthrough play) {
    StringBuilder stage =
        new StringBuilder(part(" scene=", play.backdrop()) + part(" pan=", play.camera()));
    for (String character : play.story().characters()) {
      if (!play.attributes(character).isEmpty()) {
        stage.append(' ').append(character).append(new TreeMap<>(play.attributes(character)));
      }
    }
    return stage.toString();
  }

  private static String tags(List<String> tags) {
    return part(" #", String.join(" #", tags));
  }

  private static String part(String prefix, String value) {
    return value.isEmpty() ? "" : prefix + value;
  }
}
