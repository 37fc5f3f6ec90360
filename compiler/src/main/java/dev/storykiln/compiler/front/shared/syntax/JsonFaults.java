package dev.storykiln.compiler.front.shared.syntax;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says what is wrong with JSON in an author's words rather than the parser's. */
final class JsonFaults {
  /** A phrase of the parser's message, and what it was expecting. */
  private static final List<Map.Entry<String, String>> EXPECTED =
      List.of(
          Map.entry("separate Object entries", "\",\" or \"}\""),
          Map.entry("separate Array entries", "\",\" or \"]\""),
          Map.entry("expecting a colon", "\":\""),
          Map.entry("to start field name", "a key in quotes"),
          Map.entry("expected '}'", "\"}\""),
          Map.entry("expected ']'", "\"]\""),
          Map.entry("hex-digit", "four hexadecimal digits after \\u"),
          Map.entry("for a comment", "\"//\" or \"/*\""),
          Map.entry("umeric value", "a plain number"),
          Map.entry("character escape", "an escape such as \\n, \\\" or \\\\"));

  private static final Pattern WORD =
      Pattern.compile("(?:Unrecognized|Non-standard) token '([^']*)'");

  /** The quote that opens the next text, taken as the end of one whose own is curly or missing. */
  private static final Pattern RUN_ON =
      Pattern.compile("([\\u2018-\\u201F])?[ }\\]]*[,:][ {\\[]*\"\\z");

  private static final int RUN_ON_REACH = 40;

  private JsonFaults() {}

  static Diagnostic explain(SourceFile file, JsonProcessingException fault) {
    String message = fault.getOriginalMessage();
    int end = file.text().length();
    if (fault instanceof JsonEOFException eof
        && eof.getTokenBeingDecoded() == JsonToken.VALUE_STRING) {
      return unclosed(file, (int) eof.getProcessor().currentTokenLocation().getCharOffset());
    }
    if (message.contains("end-of-input")) {
      return Unfinished.file(file, message.contains("comment") ? "*/" : "quote, bracket or brace");
    }
    int at = (int) Math.max(0, Math.min(end, fault.getLocation().getCharOffset()));
    Matcher word = WORD.matcher(message);
    int wordStart = word.find() ? file.text().lastIndexOf(word.group(1), at) : -1;
    if (wordStart >= 0) {
      Span span = file.span(wordStart, wordStart + word.group(1).length());
      return Diagnostic.error(span, "expected a value, but found " + Diagnostic.quote(span.text()))
          .withHelp("text needs quotes round it");
    }
    for (Map.Entry<String, String> expected : EXPECTED) {
      if (message.contains(expected.getKey())) {
        return message.contains("to separate")
            ? afterValue(file, at, expected.getValue())
            : Diagnostic.unexpected(file, at, expected.getValue());
      }
    }
    return Diagnostic.unexpected(file, at, "a value");
  }

  /** A separator is missing, which is as often the fault of a quote before it. */
  private static Diagnostic afterValue(SourceFile file, int at, String expected) {
    Diagnostic fault = Diagnostic.unexpected(file, at, expected);
    String text = file.text();
    if (!fault.help().isEmpty() || at == text.length()) {
      return fault;
    }
    Matcher runOn = RUN_ON.matcher(text).region(Math.max(0, at - RUN_ON_REACH), at);
    if (runOn.find()) {
      return runOn.group(1) != null
          ? Diagnostic.unexpected(file, runOn.start(), "a closing quote")
          : fault.withHelp("the text before this one may lack its closing quote");
    }
    if (text.startsWith("\"", at - 1) && Character.isLetterOrDigit(text.codePointAt(at))) {
      return fault.withHelp("write \\\" for a quote inside text");
    }
    boolean startsItem = "\"'{[".indexOf(text.charAt(at)) >= 0;
    return startsItem && expected.contains(",") ? fault.withHelp("put a comma before this") : fault;
  }

  /** The offset of a string's closing quote, or of its line's end if that comes first. */
  static int stringEnd(SourceFile file, int quote) {
    String text = file.text();
    int at = quote + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(quote) && text.charAt(at) != '\n') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at, text.length());
  }

  static Diagnostic unclosed(SourceFile file, int quote) {
    return Unfinished.text(file.span(quote, stringEnd(file, quote)));
  }
}
