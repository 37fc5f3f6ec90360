package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Warns of a {@code $name} that was meant to show a value, and would reach the player as typed. */
final class Misspellings {
  /** Shorter names are too easily met in prose, such as {@code $US}. */
  private static final int SHORTEST = 3;

  private static final int LONGEST = 100;

  private final Diagnostics diagnostics;
  private final TemplateParser parser;
  private final Set<String> variables = new LinkedHashSet<>();
  private final Set<String> flags = new HashSet<>();
  private final Map<String, List<String>> attributes = new HashMap<>();

  Misspellings(State state, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    parser = new TemplateParser(state);
    for (VariableSymbol variable : state.variables()) {
      if (variable.key().isAuthors()) {
        variables.add("$" + variable.name());
      }
    }
    for (FlagSymbol flag : state.flags()) {
      flags.add(flag.name());
    }
    state.characters().forEach(character -> attributes.put(character, new ArrayList<>()));
    for (Property property : state.properties()) {
      attributes.computeIfAbsent(property.owner(), owner -> new ArrayList<>()).add(property.name());
    }
  }

  /** Gives the variables that the text shows. */
  List<VariableSymbol> checkTemplate(Snippet text) {
    Template template = parser.parse(text.text());
    int[] offsets = template.unknownOffsets().isEmpty() ? new int[0] : text.offsets();
    for (int at : template.unknownOffsets()) {
      checkUnknown(text, at, offsets);
    }
    List<VariableSymbol> shown = new ArrayList<>();
    for (Template.Reference reference : template.references()) {
      if (reference instanceof Template.OfVariable value) {
        shown.add(value.variable());
      }
    }
    return shown;
  }

  /** For text in which {@code $} means nothing. */
  void checkConstant(Snippet text) {
    if (!parser.parse(text.text()).references().isEmpty()) {
      diagnostics.add(
          Diagnostic.warning(text.span(), "this text is stored as typed, with its $")
              .withHelp("values are filled in only in what the player reads, and in EMIT"));
    }
  }

  private void checkUnknown(Snippet text, int at, int[] offsets) {
    String words = text.text();
    int braced = Template.bracedNameEnd(words, at);
    int start = at + (braced > 0 ? 2 : 1);
    int end = Template.nameEnd(words, start);
    String name = words.substring(start, end);
    List<String> own = attributes.get(name.toLowerCase(Locale.ROOT));
    String help = "";
    if (own != null && words.startsWith(".", end) && Template.nameEnd(words, end + 1) > end + 1) {
      int dot = end;
      end = Template.nameEnd(words, dot + 1);
      help = diagnostics.suggest(words.substring(dot + 1, end), own);
      help = help.isEmpty() ? Diagnostic.quote(name) + " has no such attribute" : help;
    } else if (name.length() >= SHORTEST || braced > 0) {
      help = helpFor(name, words, end);
    }
    end = Math.max(end, braced);
    if (!help.isEmpty() || braced > 0) {
      Span span = text.span().file().span(offsets[at], offsets[end]);
      String typed = Diagnostic.quote(words.substring(at, end));
      diagnostics.add(
          Diagnostic.warning(span, typed + " names no value, so it is shown as typed")
              .withHelp(help));
    }
  }

  private String helpFor(String name, String words, int end) {
    if (flags.contains(name)) {
      return Diagnostic.quote(name) + " is a flag, which text cannot show";
    }
    for (int length = Math.min(name.length() - 1, LONGEST); length >= SHORTEST; length--) {
      if (variables.contains("$" + name.substring(0, length))) {
        String marked = "${" + name.substring(0, length) + "}" + name.substring(length);
        return "to mark where a name ends, write " + marked;
      }
    }
    String near = diagnostics.suggest("$" + name, variables);
    boolean hasAttribute = words.startsWith(".", end) && Template.nameEnd(words, end + 1) > end + 1;
    return near.isEmpty() && hasAttribute ? diagnostics.suggest(name, attributes.keySet()) : near;
  }
}
