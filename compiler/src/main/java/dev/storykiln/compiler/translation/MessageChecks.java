package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.message.Message;
import dev.storykiln.compiler.message.MessageException;
import dev.storykiln.compiler.message.MessageParser;
import dev.storykiln.compiler.message.Plurals;
import dev.storykiln.compiler.message.Subjects;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reports what is wrong with a translation's codes, plurals and selects. */
final class MessageChecks {
  private final Map<Integer, Passage> passages = new HashMap<>();
  private final Subjects subjects;
  private final Locale locale;
  private final Diagnostics diagnostics;

  MessageChecks(StoryIr story, Locale locale, Diagnostics diagnostics) {
    story.passages().forEach(passage -> passages.putIfAbsent(passage.text().index(), passage));
    this.subjects = new Subjects(story.state());
    this.locale = locale;
    this.diagnostics = diagnostics;
  }

  /** False if it cannot be read. */
  boolean check(Text text, Unit unit) {
    Passage passage = passages.get(text.index());
    List<Message> parts = List.of();
    try {
      if (passage != null) {
        parts = MessageParser.parse(subjects, passage, unit.target);
      } else if (!text.verbatim() && MessageParser.selects(text.source(), unit.target)) {
        parts = MessageParser.parse(subjects, unit.target);
      }
    } catch (MessageException e) {
      diagnostics.add(
          Diagnostic.error(unit.span(), "this translation " + e.getMessage()).withHelp(e.help()));
      return false;
    }
    if (!unit.isSignedOff()) {
      warnOfDropped(passage == null ? List.of() : passage.codes(), parts, unit);
      for (Message part : Message.flatten(parts)) {
        if (part instanceof Message.Selection plural && plural.style() != Message.Selector.SELECT) {
          warnOfMissingForms(plural, unit);
        }
      }
    }
    return true;
  }

  /** A plural or a select may well take the place of the source's branches. */
  private void warnOfDropped(List<Passage.Code> codes, List<Message> parts, Unit unit) {
    Set<Passage.Code> dropped = new LinkedHashSet<>(codes);
    dropped.removeIf(code -> code instanceof Passage.Branch branch && branch.blank());
    for (Message part : Message.flatten(parts)) {
      if (part instanceof Message.InBranch optional) {
        dropped.remove(optional.branch());
      } else if (part instanceof Message.Selection) {
        dropped.removeIf(Passage.Branch.class::isInstance);
      }
    }
    for (Message.Subject subject : Message.subjects(parts)) {
      if (subject instanceof Message.Printed printed) {
        dropped.remove(printed.insertion());
      }
    }
    dropped.forEach(
        code -> diagnostics.add(ShownValues.dropped(Subjects.spelling(code), unit.span())));
  }

  private void warnOfMissingForms(Message.Selection plural, Unit unit) {
    List<String> missing = new Plurals(locale, plural.style()).unmet(plural.cases().keySet());
    if (!missing.isEmpty()) {
      diagnostics.add(
          Diagnostic.warning(
                  unit.span(),
                  ("this translation's plural lacks " + String.join(" and ", missing))
                      + (", which " + locale.toLanguageTag() + " has"))
              .withHelp("add each or, if \"other\" serves, give the target state=\"signed-off\""));
    }
  }
}
