package dev.storykiln.compiler.message;

import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a translation of a passage or of a template. ICU's own parser will not do: it takes the
 * apostrophe in {@code l'{thing}} for a quote, and refuses the braces that a template may hold.
 */
public final class MessageParser {
  private static final String NAME = "\\{\\s*+\\$?+([\\w.]++)\\s*+";
  private static final Pattern SELECTION =
      Pattern.compile("(?U)" + NAME + ",\\s*+(plural|selectordinal|select)\\s*+,");
  private static final Pattern VALUE = Pattern.compile("(?U)" + NAME + "}");
  private static final Pattern BRANCH = Pattern.compile("<(/?)(\\d++)>");
  private static final Pattern CASE = Pattern.compile("(?U)\\s*+(?:}|([^{}]++)\\{)");
  private static final Pattern EXACT = Pattern.compile("=\\d{1,18}");
  private static final List<String> CATEGORIES =
      List.of("zero", "one", "two", "few", "many", Message.OTHER);

  private final Subjects subjects;
  private final @Nullable Passage passage;
  private final String text;
  private final Matcher matcher;
  private int at;
  private int depth;

  private MessageParser(Subjects subjects, @Nullable Passage passage, String text) {
    this.subjects = subjects;
    this.passage = passage;
    this.text = text;
    this.matcher = SELECTION.matcher(text);
  }

  /**
   * Reads a passage's translation.
   *
   * @throws MessageException if it is faulty
   */
  public static List<Message> parse(Subjects subjects, Passage passage, String target) {
    return new MessageParser(subjects, passage, target).parts("", null);
  }

  /** The same for a template's, if it {@link #selects}. */
  public static List<Message> parse(Subjects subjects, String target) {
    return new MessageParser(subjects, null, target).parts("", null);
  }

  /** A source with such syntax leaves it to the game, and so does its translation. */
  public static boolean selects(String source, String target) {
    return SELECTION.matcher(target).find() && !SELECTION.matcher(source).find();
  }

  private boolean take(Pattern pattern) {
    boolean found = matcher.usePattern(pattern).region(at, text.length()).lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }

  /**
   * Reads up to and past a closing code or brace, or else to the end.
   *
   * @param number what {@code #} shows
   */
  private List<Message> parts(String closing, Message.@Nullable Subject number) {
    if (++depth > Limits.NESTING) {
      throw new MessageException("is nested more than " + Limits.NESTING + " deep", "");
    }
    List<Message> parts = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    int braces = 0;
    while (closing.isEmpty() ? at < text.length() : braces > 0 || !text.startsWith(closing, at)) {
      if (at == text.length()) {
        throw unbalanced("lacks a closing " + Diagnostic.quote(closing));
      }
      Message code = code(closing, number);
      if (code != null) {
        addWords(words, parts);
        parts.add(code);
        continue;
      }
      char next = text.charAt(at++);
      if (next == '{' || next == '}') {
        braces += next == '{' ? 1 : -1;
        if (passage != null) {
          throw strayBrace(next, closing);
        }
      }
      words.append(next == '\\' ? escaped(number != null) : next);
    }
    addWords(words, parts);
    at += closing.length();
    depth--;
    return parts;
  }

  /** What the backslash that has just been read stands for. */
  private char escaped(boolean inPlural) {
    if (at == text.length()) {
      // The space after it went with the target's layout.
      return passage != null ? ' ' : '\\';
    }
    String escapable = passage != null ? "\\{}<# " : inPlural ? "#" : "";
    return escapable.indexOf(text.charAt(at)) >= 0 ? text.charAt(at++) : '\\';
  }

  private static MessageException unbalanced(String message) {
    return new MessageException(message, "codes and braces come in pairs, one inside the other");
  }

  private static MessageException strayBrace(char brace, String closing) {
    return brace == '}' && !closing.isEmpty()
        ? unbalanced("lacks a closing " + Diagnostic.quote(closing))
        : new MessageException(
            "has a \"" + brace + "\" that is no part of a value, a plural or a select",
            "write \\" + brace + " for the character itself");
  }

  private void addWords(StringBuilder words, List<Message> parts) {
    Template template =
        passage != null ? Template.verbatim(words.toString()) : subjects.template(words.toString());
    for (int i = 0; i < template.literals().size(); i++) {
      if (i > 0) {
        parts.add(new Message.Argument(new Message.Stored(template.references().get(i - 1))));
      }
      if (!template.literals().get(i).isEmpty()) {
        parts.add(new Message.PlainText(template.literals().get(i)));
      }
    }
    words.setLength(0);
  }

  private @Nullable Message code(String closing, Message.@Nullable Subject number) {
    char next = text.charAt(at);
    if (next == '#' && number != null) {
      at++;
      return new Message.Argument(number);
    } else if (next == '{' && take(SELECTION)) {
      Message.Selector style = Message.Selector.valueOf(matcher.group(2).toUpperCase(Locale.ROOT));
      return selection(matcher.group(1), style, number);
    } else if (passage != null && next == '{' && take(VALUE)) {
      return new Message.Argument(Subjects.printed(passage, matcher.group(1)));
    } else if (passage != null && next == '<' && take(BRANCH)) {
      String name = matcher.group(2);
      if (!matcher.group(1).isEmpty()) {
        throw unbalanced(
            closing.isEmpty()
                ? "has \"</" + name + ">\" with no \"<" + name + ">\" before it"
                : "has \"</" + name + ">\" where " + Diagnostic.quote(closing) + " is due");
      }
      return new Message.InBranch(Subjects.branch(passage, name), parts("</" + name + ">", number));
    }
    return null;
  }

  private Message selection(String name, Message.Selector style, Message.@Nullable Subject number) {
    boolean counts = style != Message.Selector.SELECT;
    Message.Subject subject = subjects.of(passage, name, counts);
    Map<String, List<Message>> cases = new LinkedHashMap<>();
    while (true) {
      if (!take(CASE)) {
        throw unbalanced("lacks a closing \"}\" after the cases for " + Diagnostic.quote(name));
      } else if (matcher.group(1) == null) {
        break;
      }
      String key = matcher.group(1).strip();
      if (counts && !CATEGORIES.contains(key) && !EXACT.matcher(key).matches()) {
        throw new MessageException(
            "has the unknown plural case " + Diagnostic.quote(key),
            "a case is a number such as =0, or one of " + String.join(", ", CATEGORIES));
      }
      if (cases.put(key, parts("}", counts ? subject : number)) != null) {
        throw new MessageException("has the case " + Diagnostic.quote(key) + " twice", "");
      }
    }
    if (!cases.containsKey(Message.OTHER)) {
      throw new MessageException(
          "has no case \"other\" for " + Diagnostic.quote(name),
          "add other {…} for the values that no case fits");
    }
    return new Message.Selection(subject, style, cases);
  }
}
