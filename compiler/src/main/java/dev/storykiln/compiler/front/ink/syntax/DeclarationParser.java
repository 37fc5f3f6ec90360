package dev.storykiln.compiler.front.ink.syntax;

import java.util.ArrayList;
import java.util.List;

/** Parses the lines that declare a name for the whole story. */
final class DeclarationParser {
  private final InkCursor in;
  private final ExprParser expressions;
  private final Manuscript manuscript;
  private String knot = "";
  private String place = "";

  DeclarationParser(InkCursor in, ExprParser expressions, Manuscript manuscript) {
    this.in = in;
    this.expressions = expressions;
    this.manuscript = manuscript;
  }

  /** Whether a knot or stitch starts here. One equals sign with no name after it is text. */
  boolean seesHeading() {
    int start = in.at;
    if (!in.take("=")) {
      return false;
    }
    boolean isKnot = in.sees("=");
    in.skipSpaces();
    boolean found = isKnot || in.name() != null;
    in.at = start;
    return found;
  }

  /** Takes the line that starts a knot or stitch, and gives it with no content yet. */
  Manuscript.Knot heading() {
    boolean isKnot = in.sees("==");
    skipEqualsSigns();
    boolean function = in.takeWord("function");
    Manuscript.Signature signature =
        signature(function ? "the function" : isKnot ? "the knot" : "the stitch");
    if (isKnot && in.takeSpaced("==")) {
      skipEqualsSigns();
    }
    in.expectLineEnd();
    String name = signature.name().path();
    knot = isKnot ? name : knot;
    place = isKnot || knot.isEmpty() ? name : knot + "." + name;
    return new Manuscript.Knot(signature, function, new ArrayList<>(), new ArrayList<>());
  }

  private void skipEqualsSigns() {
    in.skipSpaces();
    while (in.peek() == '=') {
      in.at++;
    }
    in.skipSpaces();
  }

  private Manuscript.Signature signature(String owner) {
    Expr.Mention name = in.expectName("the name of " + owner);
    List<Manuscript.Parameter> parameters = new ArrayList<>();
    if (in.takeSpaced("(") && !in.takeSpaced(")")) {
      do {
        in.skipSpaces();
        boolean byReference = in.takeWord("ref");
        boolean isTarget = in.takeSpaced("->");
        parameters.add(
            new Manuscript.Parameter(
                in.expectName("the name of a parameter"), byReference, isTarget));
        if (!byReference && !isTarget) {
          // ink reads a second word here, and drops it.
          in.skipSpaces();
          in.name();
        }
      } while (in.takeSpaced(",") && !in.seesSpaced(")"));
      in.expect(")");
    }
    return new Manuscript.Signature(name, parameters);
  }

  /** Takes a declaration if one starts here. */
  boolean declaration() {
    if (in.takeWord("VAR")) {
      manuscript.variables().add(initializer("the variable"));
    } else if (in.takeWord("CONST")) {
      manuscript.constants().add(initializer("the constant"));
    } else if (in.takeWord("LIST")) {
      manuscript.lists().add(list());
    } else if (in.takeWord("EXTERNAL")) {
      Manuscript.Signature external = signature("the function");
      manuscript.externals().add(external);
      if (in.at == external.name().span().end()) {
        throw in.expected("parentheses, even if there are no parameters");
      }
    } else {
      return false;
    }
    return true;
  }

  private Manuscript.Initializer initializer(String owner) {
    Expr.Mention name = in.expectName("the name of " + owner);
    in.expect("=");
    return new Manuscript.Initializer(name, expressions.expect("a value"), place);
  }

  /** Its items may stand on several lines. */
  private Manuscript.ListDefinition list() {
    Expr.Mention name = in.expectName("the name of the list");
    in.expect("=");
    List<Manuscript.ItemDefinition> items = new ArrayList<>();
    int value = 0;
    int end;
    do {
      in.skipBlankLines();
      boolean initial = in.take("(");
      Expr.Mention item = in.expectName("the name of an item");
      boolean open = initial && !in.takeSpaced(")");
      value = in.takeSpaced("=") ? itemValue() : value + 1;
      if (open) {
        in.expect(")");
      }
      items.add(new Manuscript.ItemDefinition(item, value, initial));
      end = in.at;
      in.skipBlankLines();
    } while (in.take(","));
    in.at = end;
    return new Manuscript.ListDefinition(name, items);
  }

  private int itemValue() {
    in.skipSpaces();
    int start = in.at;
    in.take("-");
    if (in.digitsEnd() == in.at) {
      throw in.expected("a whole number");
    }
    in.at = in.digitsEnd();
    return ExprParser.wholeNumber(in.since(start));
  }
}
