package dev.storykiln.compiler.ir;

import java.util.List;

/**
 * Text with its {@code $name} and {@code $character.attribute} references resolved.
 *
 * @param literals one more than there are references: the text before, between and after them
 * @param unknown the names after a {@code $} that refer to nothing, and so stay as typed
 */
public record Template(List<String> literals, List<Reference> references, List<String> unknown) {
  /** Something whose value is shown. */
  public sealed interface Reference {}

  /** Shown in decimal. */
  public record OfVariable(VariableSymbol variable) implements Reference {}

  /** Shown as its value's text. */
  public record OfProperty(Property property) implements Reference {}

  public static Template verbatim(String text) {
    return new Template(List.of(text), List.of(), List.of());
  }

  /** Whether a character can be part of a variable's name. */
  public static boolean isNamePart(int character) {
    int type = Character.getType(character);
    return character == '_'
        || Character.isLetterOrDigit(character)
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  /** The offset after the run of name characters that starts at an offset. */
  public static int nameEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isNamePart(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }
}
