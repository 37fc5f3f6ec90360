package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the comments of the form {@code // heading: items}, each on a line of its own. */
final class DeclaringComments {
  private DeclaringComments() {}

  /** Gives what follows each colon. Any blanks may stand for a space in the heading. */
  static List<Span> find(SourceFile file, String heading) {
    String comment = "^\\h*+//\\h*+" + heading.replace(" ", "\\h++") + "\\h*+:(.*)$";
    String text = file.text();
    Matcher found =
        Pattern.compile(comment, Pattern.MULTILINE | Pattern.CASE_INSENSITIVE).matcher(text);
    List<Span> items = new ArrayList<>();
    for (int at = text.indexOf("//"); at >= 0; at = text.indexOf("//", found.regionEnd())) {
      int line = file.lineAt(at);
      found.region(file.lineStart(line), file.lineEnd(line));
      while (found.find()) {
        items.add(file.span(found.start(1), found.end(1)));
      }
    }
    return items;
  }
}
