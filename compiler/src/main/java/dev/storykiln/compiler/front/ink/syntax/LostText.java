package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Warns of text that ink takes for syntax, and so keeps from the player without a word. */
final class LostText {
  /** Notes, includes and other escapes match too, so that nothing is found inside them. */
  private static final Pattern SUSPECT =
      Pattern.compile(
          "^[ \\t]*+(?:TODO|INCLUDE)\\b.*+"
              + "|(?<url>(?<=[a-z]):(?=\\uFFFF))"
              + "|(?:=[\"']?|: ?)(?<colour>#(?=[a-fA-F]*+\\d|(?i:f{6}))\\p{XDigit}{6}(?:\\p{XDigit}{2})?)\\b"
              + "|(?:(?<=[\\p{L}\\p{N}.!?,]) ?|(?<=\\b[A-Z]:))(?<escape>\\\\[\\p{L}\\p{N}])"
              + "|\\\\.",
          Pattern.MULTILINE);

  private LostText() {}

  /** Takes the file's text with its comments masked. */
  static void warn(SourceFile file, String masked, Diagnostics diagnostics) {
    int at = 0;
    while (at < masked.length()) {
      char next = masked.charAt(at++);
      // The pattern is slow, and all that it warns of has one of these.
      if (next == '\\' || next == '#' || (next == ':' && masked.startsWith("\uFFFF", at))) {
        int line = file.lineAt(at - 1);
        at = file.lineEnd(line);
        warnInLine(file, SUSPECT.matcher(masked).region(file.lineStart(line), at), diagnostics);
      }
    }
  }

  private static void warnInLine(SourceFile file, Matcher found, Diagnostics diagnostics) {
    while (found.find()) {
      if (found.group("url") != null && isUrl(file.text(), found.end())) {
        diagnostics.add(
            Diagnostic.warning(
                    file.span(found.end(), found.end() + 2),
                    "this starts a comment, which cuts the URL and the rest of its line")
                .withHelp("write :\\/\\/ in a URL"));
      } else if (found.group("colour") != null) {
        diagnostics.add(
            Diagnostic.warning(
                    file.span(found.start("colour"), found.end()), "this colour starts a tag")
                .withHelp("write \\# for the character itself"));
      } else if (found.group("escape") != null) {
        String escape = found.group("escape");
        String read = Diagnostic.quote(escape.substring(1));
        diagnostics.add(
            Diagnostic.warning(
                    file.span(found.start("escape"), found.end()),
                    "this backslash is lost: " + escape + " is read as " + read)
                .withHelp("write \\\\ for a backslash"));
      }
    }
  }

  private static boolean isUrl(String text, int slashes) {
    return text.startsWith("//", slashes)
        && slashes + 2 < text.length()
        && !Character.isWhitespace(text.charAt(slashes + 2));
  }
}
