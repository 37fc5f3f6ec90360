package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.Spelling;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the references in text against one story's variables and properties. */
public final class TemplateParser {
  /** Scripts that put no space after a word, so that prose can follow a name directly. */
  private static final List<Character.UnicodeScript> UNSPACED =
      List.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.HANGUL,
          Character.UnicodeScript.THAI,
          Character.UnicodeScript.LAO,
          Character.UnicodeScript.KHMER,
          Character.UnicodeScript.MYANMAR);

  private final Map<String, Template.Reference> known = new HashMap<>();
  private int longest;

  public TemplateParser(State state) {
    for (VariableSymbol variable : state.variables()) {
      if (variable.key().isAuthors()) {
        define(variable.name(), new Template.OfVariable(variable));
      }
    }
    for (Property property : state.properties()) {
      define(property.owner() + "." + property.name(), new Template.OfProperty(property));
    }
  }

  private void define(String name, Template.Reference reference) {
    known.put(Spelling.composed(name), reference);
    longest = Math.max(longest, Normalizer.normalize(name, Normalizer.Form.NFD).length());
  }

  public Template parse(String text) {
    if (text.indexOf('$') < 0) {
      return Template.verbatim(text);
    }
    List<String> literals = new ArrayList<>();
    List<Template.Reference> references = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    List<Integer> unknownOffsets = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      boolean beforeValue =
          text.startsWith("$$$", at)
              && !text.startsWith("{", at + 3)
              && match(text, at + 3) != null;
      if (beforeValue || (text.startsWith("$$", at) && startsName(text, at + 2))) {
        literal.append('$');
        at += 2;
        continue;
      }
      Resolved match = text.charAt(at) == '$' ? match(text, at + 1) : null;
      if (match != null) {
        literals.add(literal.toString());
        literal.setLength(0);
        references.add(match.reference());
        at = match.end();
        continue;
      }
      int braced = Template.bracedNameEnd(text, at);
      if (braced > 0) {
        unknown.add(text.substring(at + 2, braced - 1));
        unknownOffsets.add(at);
      } else if (text.charAt(at) == '$' && startsName(text, at + 1)) {
        unknown.add(text.substring(at + 1, Template.nameEnd(text, at + 1)));
        unknownOffsets.add(at);
      }
      literal.append(text.charAt(at++));
    }
    literals.add(literal.toString());
    return new Template(literals, references, unknown, unknownOffsets);
  }

  private record Resolved(Template.Reference reference, int end) {}

  private static boolean startsName(String text, int at) {
    return Template.nameEnd(text, at) > at && !Character.isDigit(text.charAt(at));
  }

  private @Nullable Resolved match(String text, int start) {
    int braced = Template.bracedNameEnd(text, start - 1);
    if (braced > 0) {
      Resolved inner = match(text, start + 1);
      return inner != null && inner.end() == braced - 1
          ? new Resolved(inner.reference(), braced)
          : null;
    }
    int end = Template.nameEnd(text, start);
    Resolved attribute = null;
    if (end > start && text.startsWith(".", end)) {
      attribute =
          longestKnown(text.substring(start, end + 1).toLowerCase(Locale.ROOT), text, end + 1);
    }
    return attribute != null ? attribute : longestKnown("", text, start);
  }

  private @Nullable Resolved longestKnown(String prefix, String text, int start) {
    int whole = Template.nameEnd(text, start);
    for (int end = Math.min(whole, start + longest); end > start; end--) {
      if (end == whole
          || Template.joins(text, end)
          || UNSPACED.contains(Character.UnicodeScript.of(text.codePointAt(end)))) {
        Template.Reference reference =
            known.get(Spelling.composed(prefix + text.substring(start, end)));
        if (reference != null) {
          return new Resolved(reference, end);
        }
      }
    }
    return null;
  }
}
