package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that a story's files hold.
 *
 * @param top what stands before the first knot of each file, woven
 * @param excused the names on lines that have syntax errors, which those may have declared
 */
public record Manuscript(
    List<SourceFile> files,
    List<Part> top,
    List<Knot> knots,
    List<Initializer> variables,
    List<Initializer> constants,
    List<ListDefinition> lists,
    List<Signature> externals,
    Set<String> excused) {

  /** A knot, function or stitch. */
  public record Knot(Signature signature, boolean function, List<Part> body, List<Knot> stitches) {}

  /** The head of a knot, or an {@code EXTERNAL}. */
  public record Signature(Expr.Mention name, List<Parameter> parameters) {}

  /** A name in a signature, which may follow {@code ref} and {@code ->}. */
  public record Parameter(Expr.Mention name, boolean byReference, boolean isTarget) {}

  /**
   * A {@code VAR} or {@code CONST}.
   *
   * @param place the knot or stitch that it stands in, where a target is looked up; or empty
   */
  public record Initializer(Expr.Mention name, Expr value, String place) {}

  /** A {@code LIST}. */
  public record ListDefinition(Expr.Mention name, List<ItemDefinition> items) {}

  /** One name in a {@code LIST}, and whether the list starts with it. */
  public record ItemDefinition(Expr.Mention name, int value, boolean initial) {}

  static Manuscript empty() {
    return new Manuscript(
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new HashSet<>());
  }
}
