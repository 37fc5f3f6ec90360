package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts a stream of statements into blocks. */
final class Blocks {
  /**
   * Statements that were lowered apart, for a branch or a choice.
   *
   * @param head where play enters
   * @param tail where play runs out of them, if it does; the head, unless they needed blocks
   */
  record LoweredBody(List<Statement> head, @Nullable List<Statement> tail) {
    /** Whether it can stand inside an {@code If}, with play going on below that. */
    boolean fitsInline() {
      return tail == null || !Statement.exits(head);
    }
  }

  private final StoryBuilder story;
  private final Map<Label, List<Statement>> bodies = new LinkedHashMap<>();

  /** Null after an exit. */
  private @Nullable List<Statement> open;

  Blocks(StoryBuilder story) {
    this.story = story;
  }

  void add(Statement statement) {
    List<Statement> body = open == null ? begin(story.label("(unreachable)")) : open;
    body.add(statement);
    if (Statement.exits(body)) {
      open = null;
    }
  }

  /** Goes on in a new block, which the open one runs into. */
  void enter(Label label, Span span) {
    leaveFor(label, false, span);
    begin(label);
  }

  /** Ends the open block, if there is one. */
  void leaveFor(Label label, boolean counted, Span span) {
    leave(new Statement.Goto(label, counted, span));
  }

  void leave(Statement.Exit exit) {
    if (open != null) {
      add(exit);
    }
  }

  private List<Statement> begin(Label label) {
    List<Statement> body = new ArrayList<>();
    bodies.put(label, body);
    open = body;
    return body;
  }

  LoweredBody branch(Runnable lowering) {
    List<Statement> outer = open;
    List<Statement> head = new ArrayList<>();
    open = head;
    lowering.run();
    LoweredBody branch = new LoweredBody(head, open);
    open = outer;
    return branch;
  }

  /** Leads the branches' open ends to a new block, which is null if there are none. */
  @Nullable Label join(List<LoweredBody> branches, String name, Span span) {
    Label join = null;
    for (LoweredBody branch : branches) {
      if (branch.tail() != null) {
        join = join == null ? story.label(name) : join;
        branch.tail().add(new Statement.Goto(join, false, span));
      }
    }
    return join;
  }

  void defineAll() {
    bodies.forEach(story::define);
  }
}
