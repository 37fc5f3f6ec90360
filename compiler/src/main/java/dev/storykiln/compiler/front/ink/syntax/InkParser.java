package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses a story's main file and all that it includes. */
public final class InkParser {
  /** Files that include each other twice over would otherwise double at each level. */
  private static final int MOST_REPEATS = 1_000;

  /**
   * What stands above a file's first knot.
   *
   * @param hasLines whether there is anything, if only a declaration
   */
  private record Top(List<Part> parts, boolean hasLines) {}

  private final Function<Snippet, Optional<SourceFile>> opener;
  private final Diagnostics diagnostics;
  private final Manuscript manuscript = Manuscript.empty();
  private final Set<SourceFile> open = new HashSet<>();
  private final Map<SourceFile, Span> firstIncludes = new HashMap<>();
  private final Set<SourceFile> declaring = new HashSet<>();
  private int repeats;

  private InkParser(Function<Snippet, Optional<SourceFile>> opener, Diagnostics diagnostics) {
    this.opener = opener;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives what could be read, and reports the rest.
   *
   * @param opener finds an included file, the same object each time, or reports why it cannot
   */
  public static Manuscript parse(
      SourceFile main, Function<Snippet, Optional<SourceFile>> opener, Diagnostics diagnostics) {
    InkParser parser = new InkParser(opener, diagnostics);
    parser.manuscript.files().add(main);
    parser.manuscript.top().addAll(parser.file(main).parts());
    return parser.manuscript;
  }

  /** Reads a file that is one expression. Gives null if it is blank or at fault. */
  public static @Nullable Expr condition(SourceFile file, Diagnostics diagnostics) {
    if (file.text().isBlank()) {
      return null;
    }
    InkCursor in = new InkCursor(file);
    try {
      Expr condition = new TextParser(in, List::of).expressions.expect("a condition");
      in.skipBlankLines();
      if (!in.atEnd()) {
        throw in.expected("the end of the condition");
      }
      return condition;
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
      return null;
    }
  }

  /** The paths that a file includes, found without parsing it. */
  public static List<Snippet> includes(SourceFile file) {
    List<Snippet> paths = new ArrayList<>();
    InkCursor in = new InkCursor(file);
    for (in.skipBlankLines(); !in.atEnd(); in.skipBlankLines()) {
      if (in.takeWord("INCLUDE")) {
        paths.add(in.restOfLine());
      }
      in.skipLine();
    }
    return paths;
  }

  private Top file(SourceFile file) {
    open.add(file);
    int declared = declared();
    int constants = manuscript.constants().size();
    InkCursor in = new InkCursor(file);
    LostText.warn(file, in.text, diagnostics);
    LineParser lines = new LineParser(in, manuscript, diagnostics);
    List<Part> parts = lines.block(this::include, false);
    boolean declares = declared() > declared || manuscript.constants().size() > constants;
    Top top = new Top(parts, declares || !parts.isEmpty());
    List<Manuscript.Knot> stitches = manuscript.knots();
    while (!in.atEnd()) {
      boolean isKnot = in.sees("==");
      Manuscript.Knot knot = knot(in, lines, isKnot);
      if (knot != null) {
        (isKnot ? manuscript.knots() : stitches).add(knot);
      }
      if (isKnot) {
        stitches = knot == null ? new ArrayList<>() : knot.stitches();
      }
    }
    if (declared() > declared) {
      declaring.add(file);
    }
    open.remove(file);
    return top;
  }

  private int declared() {
    return manuscript.knots().size()
        + manuscript.variables().size()
        + manuscript.lists().size()
        + manuscript.externals().size();
  }

  /** Gives null if its heading is at fault. */
  private Manuscript.@Nullable Knot knot(InkCursor in, LineParser lines, boolean isKnot) {
    int start = in.at;
    Manuscript.Knot knot;
    try {
      knot = lines.declarations().heading();
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
      in.skipLine();
      lines.skipFaulty(start);
      lines.block(null, false);
      return null;
    }
    in.skipBlankLines();
    boolean stray = in.peek() == '}' || in.peek() == '|';
    if (in.atEnd() || stray || (isKnot ? in.sees("==") : lines.declarations().seesHeading())) {
      Expr.Mention name = knot.signature().name();
      diagnostics.error(name.span(), Diagnostic.quote(name.path()) + " needs at least one line");
      knot.body().add(new Part.Gap(name.span()));
    }
    knot.body().addAll(lines.block(null, false));
    return knot;
  }

  private List<Part> include(Snippet path) {
    SourceFile file = opener.apply(path).orElse(null);
    if (file == null) {
      return List.of();
    }
    if (open.contains(file)) {
      throw new SyntaxError(path.span(), "this file includes itself, directly or through others");
    }
    if (open.size() > Limits.NESTING) {
      throw new SyntaxError(path.span(), Limits.TOO_DEEP);
    }
    Span first = firstIncludes.putIfAbsent(file, path.span());
    if (first == null) {
      manuscript.files().add(file);
    } else if (declaring.contains(file)) {
      throw new SyntaxError(
          Diagnostic.error(path.span(), "this file is included twice, so its names would be too")
              .withNote(first, "it is first included here"));
    } else if (++repeats > MOST_REPEATS) {
      throw new SyntaxError(path.span(), "this is over the limit of 1,000 repeated includes");
    }
    Top top = file(file);
    Part lineBreak = new Part.LineBreak(path.span());
    if (top.hasLines()) {
      return List.of(new Part.Weave(top.parts(), path.span()), lineBreak);
    }
    return declaring.contains(file) ? List.of(lineBreak) : List.of();
  }
}
