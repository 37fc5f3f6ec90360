package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads comments such as {@code // renamed: cellar -> vault, gold -> coins}. Other tools for ink
 * pass a comment over, whereas a tag would reach the player.
 */
final class RenameComments {
  private static final String NAME = "([^\\h\",:>$-]++)";
  private static final Pattern PAIR =
      Pattern.compile("\\h*+" + NAME + "\\h*+->\\h*+" + NAME + "\\h*+(?:,|$)");

  private RenameComments() {}

  static void read(SourceFile file, Header header) {
    header.notation(
        new About.AuthorSyntax("", List.of("add the comment // renamed: ", " -> ", "")));
    for (Span comment : DeclaringComments.find(file, "renamed")) {
      Matcher pair = PAIR.matcher(file.text()).region(comment.start(), comment.end());
      while (pair.lookingAt()) {
        header.rename(pair.group(1), Snippet.of(file.span(pair.start(2), pair.end(2))));
        pair.region(pair.end(), comment.end());
      }
      Snippet rest = Snippet.of(file.span(pair.regionStart(), comment.end()));
      if (!rest.isBlank()) {
        header.warnOfUnreadRename(rest.span(), "write it as // renamed: old_name -> new_name");
      }
    }
  }
}
