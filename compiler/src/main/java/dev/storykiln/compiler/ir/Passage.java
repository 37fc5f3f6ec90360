package dev.storykiln.compiler.ir;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A line, choice or string that is printed in pieces and translated whole. Its phrases and values
 * have even positions, which rise in the order of the source.
 *
 * @param text what the translator sees, with {@code {name}} for a value and {@code <1>…</1>} round
 *     a branch. Its index is beyond those of the story's texts, and passages may share it.
 * @param stamp what each of its {@link Datum.Mark}s holds besides a position
 * @param before the spaces that it starts with, which are no part of its text
 * @param held whether it is a constant string, which the story may never show
 * @param notes what a translator should know of it
 */
public record Passage(
    Text text,
    int stamp,
    List<PlacedPhrase> phrases,
    List<Code> codes,
    String before,
    String after,
    boolean held,
    List<String> tags,
    List<String> notes) {

  private static final Pattern SPECIAL = Pattern.compile("[\\\\{}]|<(?=/?\\d++>)");

  /** Prose as it stands in a passage's text. */
  public static String escape(String prose) {
    boolean plain =
        prose.indexOf('\\') < 0
            && prose.indexOf('{') < 0
            && prose.indexOf('}') < 0
            && prose.indexOf('<') < 0;
    return plain ? prose : SPECIAL.matcher(prose).replaceAll("\\\\$0");
  }

  public boolean hasValues() {
    return codes.stream().anyMatch(Insertion.class::isInstance);
  }

  /** One of its phrases. */
  public record PlacedPhrase(Text phrase, int position) {}

  /** What a translator may move. */
  public sealed interface Code {
    String name();
  }

  /** A value, and whether a phrase is sure to be printed at some point before it and after it. */
  public record Insertion(String name, int position, boolean afterText, boolean beforeText)
      implements Code {}

  /**
   * Text that is not always printed.
   *
   * @param blank whether it holds only spaces, and so is known by nothing being printed from the
   *     first position to the last, which are then those of the other branches
   */
  public record Branch(String name, int first, int last, boolean blank) implements Code {}
}
