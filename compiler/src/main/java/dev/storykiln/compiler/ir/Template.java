package dev.storykiln.compiler.ir;

import java.util.List;

/**
 * Text with its {@code $name}, {@code ${name}} and {@code $character.attribute} references
 * resolved.
 *
 * @param literals one more than there are references: the text before, between and after them
 * @param unknown the names after a {@code $} that refer to nothing, and so stay as typed
 * @param unknownOffsets where the {@code $} of each of those stands
 */
public record Template(
    List<String> literals,
    List<Reference> references,
    List<String> unknown,
    List<Integer> unknownOffsets) {
  /** Something whose value is shown. */
  public sealed interface Reference {}

  /** Shown in decimal, or as the text that it holds. */
  public record OfVariable(VariableSymbol variable) implements Reference {}

  /** Shown as its value's text. */
  public record OfProperty(Property property) implements Reference {}

  public static Template verbatim(String text) {
    return new Template(List.of(text), List.of(), List.of(), List.of());
  }

  /** Whether a character can be part of a variable's name. */
  public static boolean isNamePart(int character) {
    int type = Character.getType(character);
    return character == '_'
        || Character.isLetterOrDigit(character)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** The offset after the {@code ${name}} or {@code ${owner.name}} at an offset, or else 0. */
  public static int bracedNameEnd(String text, int start) {
    if (!text.startsWith("${", start)) {
      return 0;
    }
    int end = nameEnd(text, start + 2);
    end = text.startsWith(".", end) ? nameEnd(text, end + 1) : end;
    return end > start + 2 && text.startsWith("}", end) ? end + 1 : 0;
  }

  /** Whether a zero-width joiner or non-joiner stands before a letter, as inside Persian words. */
  static boolean joins(String text, int at) {
    return (text.charAt(at) == '\u200C' || text.charAt(at) == '\u200D')
        && at + 1 < text.length()
        && isNamePart(text.codePointAt(at + 1));
  }

  /** The offset after the run of name characters that starts at an offset. */
  public static int nameEnd(String text, int start) {
    int end = start;
    while (end < text.length()
        && (isNamePart(text.codePointAt(end)) || (end > start && joins(text, end)))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }
}
