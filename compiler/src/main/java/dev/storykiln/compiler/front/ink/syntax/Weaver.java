package dev.storykiln.compiler.front.ink.syntax;

import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Nests lines by their bullets and dashes as they come. */
final class Weaver {
  /** An open weave, and the list that takes its next plain line. */
  private static final class Level {
    final int depth;
    final int parentDepth;
    final List<Part> parts = new ArrayList<>();
    List<Part> sink = parts;

    Level(int depth, int parentDepth) {
      this.depth = depth;
      this.parentDepth = parentDepth;
    }
  }

  private final Level top = new Level(1, 0);
  private final Deque<Level> open = new ArrayDeque<>(List.of(top));

  void add(Part part) {
    if (part instanceof Part.Bullet choice) {
      Level level = levelFor(choice.depth(), choice.span());
      level.parts.add(choice);
      level.sink = choice.body();
    } else if (part instanceof Part.Gather gather) {
      Level level = levelFor(gather.depth(), gather.span());
      level.parts.add(gather);
      level.sink = level.parts;
    } else {
      Level level = open.getLast();
      level.sink.add(part);
      // The top of an included file ends the choice that it stands under.
      level.sink = part instanceof Part.Weave ? level.parts : level.sink;
    }
  }

  /** A weave lasts until a point that is no deeper than the weave round it. */
  private Level levelFor(int depth, Span span) {
    while (depth <= open.getLast().parentDepth) {
      open.removeLast();
    }
    Level outer = open.getLast();
    if (depth <= outer.depth) {
      return outer;
    }
    Level inner = new Level(depth, outer.depth);
    outer.sink.add(new Part.Weave(inner.parts, span));
    open.addLast(inner);
    return inner;
  }

  int depth() {
    return open.size() - 1;
  }

  List<Part> parts() {
    return top.parts;
  }
}
