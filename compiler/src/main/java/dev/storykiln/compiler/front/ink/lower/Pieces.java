package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Part;
import java.util.ArrayList;
import java.util.List;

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

  private static List<Part> inside(Part part) {
    return arms(part).stream().flatMap(List::stream).toList();
  }

  /** Whether it holds prose that is not blank. */
  static boolean hasWords(Part part) {
    return part instanceof Part.Prose prose
        ? !Blanks.trim(prose.text()).isEmpty()
        : inside(part).stream().anyMatch(Pieces::hasWords);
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
            || inside(part).stream().anyMatch(each -> each instanceof Part.Prose || isSolid(each));
  }

  /** Whether the flow may go elsewhere in it. */
  static boolean leaves(Part part) {
    return part instanceof Part.Divert
        || part instanceof Part.TunnelReturn
        || inside(part).stream().anyMatch(Pieces::leaves);
  }

  /** Whether it stays within one line, and leaves only once it has printed all its words. */
  static boolean isInline(Part part) {
    if (arms(part).isEmpty()) {
      return part instanceof Part.Prose
          || part instanceof Part.Glue
          || part instanceof Part.Tag
          || part instanceof Part.Interpolation;
    }
    for (List<Part> arm : arms(part)) {
      boolean left = false;
      for (Part piece : arm) {
        boolean diverts = piece instanceof Part.Divert || piece instanceof Part.TunnelReturn;
        if (!diverts && (!isInline(piece) || (left && isSolid(piece)))) {
          return false;
        }
        left |= leaves(piece);
      }
    }
    return hasWords(part) || !isSolid(part) || !leaves(part);
  }

  /** The number of pieces that it is made of. */
  static int size(Part part) {
    return 1 + inside(part).stream().mapToInt(Pieces::size).sum();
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
