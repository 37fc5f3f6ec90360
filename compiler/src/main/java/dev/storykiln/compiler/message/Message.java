package dev.storykiln.compiler.message;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A part of a translated text. */
public sealed interface Message {
  /** The case that every selection has. */
  String OTHER = "other";

  /** Text as it is shown. */
  record PlainText(String text) implements Message {}

  /** Shows a value. */
  record Argument(Subject subject) implements Message {}

  /** Shown when the source's branch was printed. */
  record InBranch(Passage.Branch branch, List<Message> body) implements Message {}

  /** Shows one of its cases, whose keys are as typed. */
  record Selection(Subject subject, Selector style, Map<String, List<Message>> cases)
      implements Message {}

  /** How a selection picks its case. Each is named as in ICU. */
  enum Selector {
    PLURAL,
    SELECTORDINAL,
    SELECT
  }

  /** Where a value comes from. */
  sealed interface Subject {}

  /** A value that the passage printed. */
  record Printed(Passage.Insertion insertion) implements Subject {}

  /** A variable or a property. */
  record Stored(Template.Reference reference) implements Subject {}

  /** A flag, as true or false. */
  record Flagged(FlagSymbol flag) implements Subject {}

  /** The parts, and all that stand inside them. */
  static List<Message> flatten(List<Message> parts) {
    List<Message> all = new ArrayList<>(parts);
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof InBranch optional) {
        all.addAll(optional.body());
      } else if (all.get(i) instanceof Selection selection) {
        selection.cases().values().forEach(all::addAll);
      }
    }
    return all;
  }

  /** All that the parts show or select by. */
  static List<Subject> subjects(List<Message> parts) {
    List<Subject> subjects = new ArrayList<>();
    for (Message part : flatten(parts)) {
      if (part instanceof Argument shown) {
        subjects.add(shown.subject());
      } else if (part instanceof Selection selection) {
        subjects.add(selection.subject());
      }
    }
    return subjects;
  }
}
