package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells what the pieces of a line print, outside their tags. */
final class Pieces {
  private Pieces() {}

  /** None but for a conditional or alternatives. */
  static List<List<Part>> arms(Part part) {
    if (part instanceof Part.Conditional conditional) {
      List<List<Part>> arms = new ArrayList<>();
      conditional.clauses().forEach(clause -> arms.add(clause.body()));
      arms.add(conditional.otherwise());
      return arms;
    }
    return part instanceof Part.Alternatives alternatives ? alternatives.elements() : List.of();
  }

  /** For the tests that are made of every part, where a stream would cost more than the test. */
  static boolean any(List<Part> parts, Predicate<Part> test) {
    for (int i = 0; i < parts.size(); i++) {
      if (test.test(parts.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a test holds for a part that stands directly in one of its arms. */
  static boolean anyInside(Part part, Predicate<Part> test) {
    List<List<Part>> arms = arms(part);
    for (int i = 0; i < arms.size(); i++) {
      if (any(arms.get(i), test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it holds prose that is not blank. */
  static boolean hasWords(Part part) {
    return part instanceof Part.Prose prose
        ? !Blanks.isBlank(prose.text())
        : anyInside(part, Pieces::hasWords);
  }

  /** Whether a run has words, or else values with spaces between them, whose order may matter. */
  static boolean isPassage(List<Part> run) {
    boolean afterValue = false;
    boolean afterSpace = false;
    for (Part part : run) {
      if (hasWords(part) || (afterSpace && isSolid(part))) {
        return true;
      }
      afterSpace |= afterValue && part instanceof Part.Prose;
      afterValue |= isSolid(part);
    }
    return false;
  }

  /** Whether it may print something, and is not just the spaces between two other pieces. */
  static boolean isSolid(Part part) {
    return part instanceof Part.Prose
        ? hasWords(part)
        : part instanceof Part.Interpolation
            || anyInside(part, each -> each instanceof Part.Prose || isSolid(each));
  }

  /** Whether the flow may go elsewhere in it. */
  static boolean leaves(Part part) {
    return part instanceof Part.Divert
        || part instanceof Part.TunnelReturn
        || anyInside(part, Pieces::leaves);
  }

  /**
   * Whether it stays within one line, and leaves only once it has printed all its words. What a
   * condition prints has no code, and so breaks a line too.
   */
  static boolean isInline(Part part, Effects prints) {
    if (part instanceof Part.Conditional conditional
        && conditional.clauses().stream().anyMatch(clause -> prints.in(clause.test()))) {
      return false;
    }
    if (arms(part).isEmpty()) {
      return part instanceof Part.Prose
          || part instanceof Part.Glue
          || (part instanceof Part.Tag tag
              && !any(tag.pieces(), piece -> callsPrinter(piece, prints)))
          || part instanceof Part.Interpolation;
    }
    for (List<Part> arm : arms(part)) {
      boolean left = false;
      for (Part piece : arm) {
        boolean diverts = piece instanceof Part.Divert || piece instanceof Part.TunnelReturn;
        if (!diverts && (!isInline(piece, prints) || (left && isSolid(piece)))) {
          return false;
        }
        left |= leaves(piece);
      }
    }
    return hasWords(part) || !isSolid(part) || !leaves(part);
  }

  /** Such a function may end the tag that it is called in, and so add text to the line. */
  private static boolean callsPrinter(Part part, Effects prints) {
    return part instanceof Part.Interpolation shown
        ? prints.in(shown.value())
        : anyInside(part, each -> callsPrinter(each, prints));
  }

  /** The number of pieces that it is made of. */
  static int size(Part part) {
    int size = 1;
    for (List<Part> arm : arms(part)) {
      for (Part piece : arm) {
        size += size(piece);
      }
    }
    return size;
  }

  /** Adds the tags as they are written. */
  static void addTags(List<Part> parts, List<String> tags) {
    for (Part part : parts) {
      if (part instanceof Part.Tag tag) {
        String text = tag.text();
        tags.add(text != null ? text : tag.span().text().substring(1).strip());
      }
    }
  }
}
