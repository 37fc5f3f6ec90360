package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes the escapes of a string, and names those that were most likely meant as backslashes. */
final class JsEscapes {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4}|u\\{0*+(?:10|\\p{XDigit})?\\p{XDigit}{0,4}}"
              + "|[0-3][0-7]{0,2}|[4-7][0-7]?|.)",
          Pattern.DOTALL);
  private static final String HELP = "write \\\\ for a backslash";

  private JsEscapes() {}

  /** Takes what stands between the quotes. */
  static String decode(Span written, Diagnostics diagnostics) {
    String text = written.text();
    if (text.indexOf('\\') < 0) {
      return text;
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(escape -> Matcher.quoteReplacement(decode(escape, written, diagnostics)));
  }

  private static String decode(MatchResult escape, Span written, Diagnostics diagnostics) {
    String code = escape.group(1);
    Span span =
        written.file().span(written.start() + escape.start(), written.start() + escape.end());
    return switch (code.charAt(0)) {
      case '\n' -> "";
      case 'n' -> "\n";
      case 'r' -> "\r";
      case 't' -> "\t";
      case '\\', '\'', '"', '`', '/', '$', '{', '}' -> code;
      case 'x', 'u' -> numbered(code, span, diagnostics);
      case 'b' -> lost("\b", span, diagnostics);
      case 'f' -> lost("\f", span, diagnostics);
      case 'v' -> lost("\u000B", span, diagnostics);
      case '0', '1', '2', '3', '4', '5', '6', '7' ->
          lost(Character.toString(Integer.parseInt(code, 8)), span, diagnostics);
      default -> lost(code, span, diagnostics);
    };
  }

  private static String numbered(String code, Span span, Diagnostics diagnostics) {
    String digits = code.substring(1).replace("{", "").replace("}", "");
    if (digits.isEmpty()) {
      diagnostics.add(
          Diagnostic.error(span, "this escape lacks its hexadecimal digits").withHelp(HELP));
      return "";
    }
    return Character.toString(Integer.parseInt(digits, 16));
  }

  private static String lost(String meaning, Span span, Diagnostics diagnostics) {
    String read =
        span.text().endsWith(meaning)
            ? Diagnostic.quote(meaning)
            : "the character " + Character.getName(meaning.charAt(0));
    diagnostics.add(
        Diagnostic.warning(span, "this backslash is lost: " + span.text() + " is read as " + read)
            .withHelp(HELP));
    return meaning;
  }
}
