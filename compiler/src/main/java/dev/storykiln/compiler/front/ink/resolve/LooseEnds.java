package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Finds where the flow seems to run out. As in ink, a divert anywhere in a branch is enough. */
final class LooseEnds extends PartWalker {
  private final Diagnostics diagnostics;

  private LooseEnds(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  static void check(Container container, Diagnostics diagnostics) {
    LooseEnds check = new LooseEnds(diagnostics);
    check.walk(container.body());
    boolean needsEnd =
        container.rank() == Container.Rank.KNOT || container.rank() == Container.Rank.STITCH;
    if (needsEnd && !container.body().isEmpty() && !endsInGap(container.body())) {
      for (Span end : of(container.body())) {
        diagnostics.add(
            Diagnostic.warning(end, "loose end: the story runs out of content here")
                .withHelp("add a choice, a divert, \"-> DONE\" or \"-> END\""));
      }
    }
  }

  /** A reminder on the last line excuses the whole knot or stitch. */
  private static boolean endsInGap(List<Part> parts) {
    Part last = parts.get(parts.size() - 1);
    if (last instanceof Part.Weave weave) {
      return endsInGap(weave.parts());
    }
    return last instanceof Part.Bullet choice ? endsInGap(choice.body()) : last instanceof Part.Gap;
  }

  @Override
  void branch(List<Part> parts) {
    if (parts.stream().anyMatch(LooseEnds::isWoven)) {
      for (Span end : of(parts)) {
        diagnostics.add(
            Diagnostic.error(end, "a choice inside braces must end in a divert")
                .withHelp("for a choice with a condition, write \"* {condition} text\""));
      }
    }
    walk(parts);
  }

  private static boolean isWoven(Part part) {
    return part instanceof Part.Bullet || part instanceof Part.Weave;
  }

  /** The last line of each branch that no later gather catches and that does not leave. */
  private static List<Span> of(List<Part> parts) {
    int from = parts.size() - 1;
    while (from > 0 && !(parts.get(from) instanceof Part.Gather)) {
      from--;
    }
    List<Part> section = parts.subList(Math.max(from, 0), parts.size());
    List<Span> ends = new ArrayList<>();
    for (Part part : section) {
      if (part instanceof Part.Bullet choice) {
        ends.addAll(of(choice.body()));
      } else if (part instanceof Part.Weave weave) {
        ends.addAll(of(weave.parts()));
      }
    }
    if (!section.isEmpty() && section.stream().noneMatch(LooseEnds::isWoven)) {
      Part last = section.get(section.size() - 1);
      ExitSearch exit = new ExitSearch();
      exit.walk(section);
      if (!exit.found && !(last instanceof Part.Gap)) {
        ends.add(last.span());
      }
    }
    return ends;
  }

  /** Looks for anything that takes the flow elsewhere. */
  private static final class ExitSearch extends PartWalker {
    boolean found;

    @Override
    public void divert(Part.Divert divert) {
      found |= divert.manner() == Part.Manner.JUMP;
    }

    @Override
    public void tunnelReturn(Part.TunnelReturn back) {
      found = true;
    }

    @Override
    public void bullet(Part.Bullet choice) {
      found = true;
    }
  }
}
