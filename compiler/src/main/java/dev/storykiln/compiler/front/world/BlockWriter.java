package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes statements one after another, across as many blocks as they need. */
final class BlockWriter {
  private final StoryBuilder story;
  private final LocationSymbol location;
  private final List<Statement> body = new ArrayList<>();
  private Label label;

  BlockWriter(StoryBuilder story, LocationSymbol location, Label start) {
    this.story = story;
    this.location = location;
    this.label = start;
  }

  /** The parts in turn, up to the first that always leaves the block. */
  @SafeVarargs
  static List<Statement> join(List<Statement>... parts) {
    List<Statement> all = new ArrayList<>();
    for (List<Statement> part : parts) {
      append(all, part);
    }
    return List.copyOf(all);
  }

  static void append(List<Statement> body, List<Statement> more) {
    if (!Statement.exits(body)) {
      body.addAll(more);
    }
  }

  static List<Statement> when(Condition condition, List<Statement> then) {
    return then.isEmpty() ? then : when(condition, then, List.of());
  }

  static List<Statement> when(
      Condition condition, List<Statement> then, List<Statement> otherwise) {
    if (condition.isAlways() || condition.isNever()) {
      return condition.isAlways() ? then : otherwise;
    }
    return List.of(new Statement.If(condition, then, otherwise));
  }

  /** A conjunction that is constant if any of its terms settles it. */
  static Condition all(Condition... terms) {
    return Stream.of(terms).anyMatch(Condition::isNever) ? Condition.never() : Condition.all(terms);
  }

  /** A disjunction that is constant if any of its terms settles it. */
  static Condition any(List<Condition> terms) {
    return terms.stream().anyMatch(Condition::isAlways) ? Condition.always() : Condition.any(terms);
  }

  static List<Statement> jump(Label target, LocationSymbol from) {
    return List.of(new Statement.Goto(target, false, from.span()));
  }

  void add(List<Statement> statements) {
    body.addAll(statements);
  }

  Label newLabel(String purpose) {
    return story.label(location.id() + " (" + purpose + ")");
  }

  /** Goes on in a block that others can jump to. */
  void continueAt(Label next) {
    end(jump(next, location));
    label = next;
  }

  void call(Label subroutine) {
    Label next = newLabel("after call");
    end(List.of(story.call(subroutine, next, location.id(), location.span())));
    label = next;
  }

  void end(List<Statement> exit) {
    story.define(label, join(body, exit));
    body.clear();
  }
}
