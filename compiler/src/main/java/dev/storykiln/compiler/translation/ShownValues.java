package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.message.Subjects;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares the values that a translation shows with those that its source shows. */
final class ShownValues {
  private static final Pattern END_OF_TARGET = Pattern.compile("</([^<>:]+:)?target");

  private final StoryIr story;
  private final Subjects subjects;
  private final Diagnostics diagnostics;

  ShownValues(StoryIr story, Diagnostics diagnostics) {
    this.story = story;
    this.diagnostics = diagnostics;
    subjects = new Subjects(story.state());
  }

  void check(String source, Unit unit) {
    Template written = subjects.template(source);
    Template translated = subjects.template(unit.target);
    // What stays as typed in the story may do so in its translation.
    List<String> unknown = new ArrayList<>(translated.unknown());
    unknown.removeAll(Set.copyOf(written.unknown()));
    unknown.forEach(name -> diagnostics.add(unknown(name, unit.span())));
    // An unknown name is most likely the dropped one, mistyped.
    if (unknown.isEmpty() && !unit.isSignedOff()) {
      Set<String> dropped = names(written.references());
      dropped.removeAll(names(subjects.references(source, unit.target)));
      dropped.forEach(name -> diagnostics.add(dropped(name, unit.span())));
    }
  }

  private static Set<String> names(List<Template.Reference> references) {
    Set<String> names = new LinkedHashSet<>();
    for (Template.Reference reference : references) {
      if (reference instanceof Template.OfProperty shown) {
        names.add("$" + shown.property().owner() + "." + shown.property().name());
      } else {
        names.add("$" + ((Template.OfVariable) reference).variable().name());
      }
    }
    return names;
  }

  static Diagnostic dropped(String name, Span target) {
    return Diagnostic.warning(
            target, "this translation drops " + Diagnostic.quote(name) + ", which its source shows")
        .withHelp("put it back or, if that is meant, give the target state=\"signed-off\"");
  }

  private Diagnostic unknown(String name, Span target) {
    List<String> known = new ArrayList<>();
    story.state().variables().stream()
        .filter(variable -> variable.key().isAuthors())
        .forEach(variable -> known.add("$" + variable.name()));
    story.state().properties().forEach(each -> known.add("$" + each.owner() + "." + each.name()));

    String text = target.file().text();
    Matcher end = END_OF_TARGET.matcher(text);
    Matcher typed =
        Pattern.compile(
                "(?<!\\$)\\$"
                    + Pattern.quote(name)
                    + "(?!\\w)(\\.\\w+)?|\\$\\{"
                    + Pattern.quote(name)
                    + "}",
                Pattern.UNICODE_CHARACTER_CLASS)
            .matcher(text)
            .region(target.end(), end.find(target.end()) ? end.start() : target.end());
    boolean found = typed.find();
    String reference = found ? typed.group().replaceAll("[{}]", "") : "$" + name;
    String help = diagnostics.suggest(reference, known);
    return Diagnostic.error(
            found ? target.file().span(typed.start(), typed.end()) : target,
            "this translation names the unknown variable " + Diagnostic.quote(reference))
        .withHelp(
            help.isEmpty()
                ? "names are not translated; $" + reference + " shows it as typed"
                : help);
  }
}
