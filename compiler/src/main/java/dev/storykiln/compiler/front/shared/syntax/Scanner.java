package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.Locale;
import java.util.regex.Pattern;

/** A position in an expression's text, and the tokens that can be taken there. */
public final class Scanner extends TextCursor {
  private static final Pattern NOT = Pattern.compile("(?i)(?<![\\w$.-])not$");

  private final Snippet source;

  private final int[] offsets;

  /** A stretch such as {@code 1-2-3} that is no flag, so that no term of it is scanned again. */
  private int sumStart;

  private int sumEnd;

  public Scanner(Snippet source) {
    super(source.text());
    this.source = source;
    this.offsets = source.offsets();
    moveTo(0);
  }

  @Override
  protected int afterGap(int offset) {
    int end = offset;
    while (end < text.length() && Snippet.isSpace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** From a position to the end of the last token taken. */
  public Span spanFrom(int start) {
    return source.span().file().span(offsets[start], offsets[Math.max(start, lastEnd)]);
  }

  public void expect(String symbol) {
    if (!take(symbol)) {
      throw unexpected(Diagnostic.quote(symbol));
    }
  }

  /** Takes a function's name and its opening parenthesis. */
  public boolean takeCall(String function) {
    if (!text.regionMatches(true, at, function, 0, function.length())) {
      return false;
    }
    int start = at;
    moveTo(at + function.length());
    if (take("(")) {
      return true;
    }
    moveTo(start);
    return false;
  }

  /** Takes {@code $name}, and gives the name. */
  public String variableName() {
    int start = at;
    int end = Template.nameEnd(text, at + 1);
    String name = text.substring(at + 1, end);
    moveTo(end);
    if (!hasLetter(name)) {
      throw new SyntaxError(spanFrom(start), "a variable needs a name with a letter after its $");
    }
    return name;
  }

  /** Takes a flag's name if one is here, or gives empty text. */
  public String flagName() {
    if (at > sumStart && at < sumEnd && seesDigit()) {
      return "";
    }
    int end = nameEnd();
    String name = text.substring(at, end);
    // 5-3 and 5-visits(hall) are sums.
    if (!hasLetter(name) || (Character.isDigit(name.charAt(0)) && text.startsWith("(", end))) {
      sumStart = at;
      sumEnd = end;
      return "";
    }
    moveTo(end);
    return name;
  }

  private static boolean hasLetter(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (!Character.isDigit(name.charAt(i)) && name.charAt(i) != '-' && name.charAt(i) != '.') {
        return true;
      }
    }
    return false;
  }

  public boolean seesDigit() {
    return !atEnd() && Character.isDigit(text.charAt(at));
  }

  public String digits() {
    int start = at;
    int end = at;
    while (end < text.length() && Character.isDigit(text.charAt(end))) {
      end++;
    }
    moveTo(end);
    return text.substring(start, end);
  }

  public boolean seesQuote() {
    return sees("\"") || sees("'");
  }

  /** Takes text in either kind of quotes. */
  public Snippet quoted() {
    int open = at;
    int close = closingQuote();
    if (close < 0) {
      moveTo(text.length());
      throw new SyntaxError(spanFrom(open), "this text has no closing quote");
    }
    StringBuilder content = new StringBuilder();
    for (int i = open + 1; i < close; i++) {
      boolean escape = text.charAt(i) == '\\' && "\"'\\n".indexOf(text.charAt(i + 1)) >= 0;
      i += escape ? 1 : 0;
      content.append(escape && text.charAt(i) == 'n' ? '\n' : text.charAt(i));
    }
    moveTo(close + 1);
    return new Snippet(
        content.toString(), source.span().file().span(offsets[open + 1], offsets[close]));
  }

  /** Takes all up to a closing parenthesis, since a location's id may hold anything else. */
  public Snippet id() {
    int start = at;
    int end = text.indexOf(')', at);
    moveTo(end < 0 ? text.length() : end);
    return new Snippet(text.substring(start, lastEnd), spanFrom(start));
  }

  public SyntaxError unexpected(String expected) {
    if (atEnd()) {
      return new SyntaxError(spanFrom(lastEnd), "expected " + expected + ", but nothing follows");
    }
    int start = at;
    boolean afterNot = NOT.matcher(text).region(Math.max(0, lastEnd - 4), lastEnd).find();
    if (afterNot) {
      return new SyntaxError(
          Diagnostic.error(spanFrom(lastEnd - 3), "\"not\" is not an operator")
              .withHelp("write ! for \"not\", as in ! key or !($gold > 0)"));
    } else if (Template.nameEnd(text, at) > at) {
      moveTo(Template.nameEnd(text, at));
      String word = Diagnostic.quote(text.substring(start, lastEnd));
      return new SyntaxError(
          Diagnostic.error(spanFrom(start), "expected " + expected + ", but found " + word)
              .withHelp(
                  switch (text.substring(start, lastEnd).toLowerCase(Locale.ROOT)) {
                    case "and" -> "write && for \"and\"";
                    case "or" -> "write || for \"or\", which only conditions have";
                    default -> "a name has no spaces; join terms with &&";
                  }));
    }
    int found = text.codePointAt(start);
    moveTo(start + Character.charCount(found));
    Diagnostic fault = Diagnostic.unexpected(spanFrom(start), found, expected);
    return new SyntaxError(
        switch (found) {
          case '&', ',', ';' -> fault.withHelp("join terms with &&");
          case '|' -> fault.withHelp("write || for \"or\", which only conditions have");
          case '=' -> fault.withHelp("== compares numbers; a flag stands alone or after !");
          case '.' -> fault.withHelp("numbers are whole, and a variable's name has no dot");
          default -> fault;
        });
  }
}
