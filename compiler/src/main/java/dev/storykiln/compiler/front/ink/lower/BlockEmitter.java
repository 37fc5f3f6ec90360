package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Appends statements in the order of the source, and starts new blocks where the flow needs them.
 */
final class BlockEmitter {
  /** One arm of a chain. Its test may emit statements, which run only if it is reached. */
  record Alternative(Supplier<Condition> test, Runnable body) {}

  /** Where statements were going; nowhere if the last one was an exit. */
  record Position(@Nullable List<Statement> statements, boolean atLineStart) {}

  private final StoryBuilder story;
  private final Map<Label, List<Statement>> blocks = new LinkedHashMap<>();
  private final Set<Label> reached = new HashSet<>();
  private final Set<Label> reachedInMidLine = new HashSet<>();
  private @Nullable List<Statement> current;

  /** Whether a newline here would surely do nothing. */
  private boolean atLineStart;

  BlockEmitter(StoryBuilder story) {
    this.story = story;
  }

  /** Starts a block that may be entered from anywhere. */
  void start(Label label) {
    start(label, false);
  }

  void start(Label label, boolean startsLine) {
    current = new ArrayList<>();
    blocks.put(label, current);
    atLineStart = startsLine;
  }

  /** Starts a block that only earlier calls of {@link #flowTo} lead to. */
  void startJoin(Label label) {
    start(label, !reachedInMidLine.contains(label));
  }

  boolean isReachable() {
    return current != null;
  }

  boolean isAtLineStart() {
    return atLineStart;
  }

  Position suspend() {
    Position position = new Position(current, atLineStart);
    current = null;
    return position;
  }

  void resume(Position position) {
    current = position.statements();
    atLineStart = position.atLineStart();
  }

  void add(Statement statement) {
    if (current == null) {
      start(story.label("unreachable"));
    }
    Objects.requireNonNull(current).add(statement);
    if (statement instanceof Statement.Print || statement instanceof Statement.Control) {
      atLineStart = false;
    } else if (statement instanceof Statement.Exit) {
      current = null;
    }
  }

  void newline(Span span) {
    if (current != null && !atLineStart) {
      add(new Statement.Newline(span));
      atLineStart = true;
    }
  }

  /** Goes on at a later block, unless the flow has left already. */
  void flowTo(Label label, Span span) {
    if (current != null) {
      reached.add(label);
      if (!atLineStart) {
        reachedInMidLine.add(label);
      }
      add(new Statement.Goto(label, false, span));
    }
  }

  void when(Condition test, Runnable then, Span span) {
    branch(test, then, () -> {}, span);
  }

  void branch(Condition test, Runnable then, Runnable otherwise, Span span) {
    List<List<Statement>> arms = List.of(new ArrayList<>(), new ArrayList<>());
    add(new Statement.If(test, arms.get(0), arms.get(1)));
    Position below = suspend();
    Label join = null;
    boolean fallsThrough = false;
    boolean startsLine = true;
    for (int i = 0; i < arms.size(); i++) {
      resume(new Position(arms.get(i), below.atLineStart()));
      (i == 0 ? then : otherwise).run();
      if (current != null && Statement.exits(arms.get(i))) {
        join = join == null ? story.label("join") : join;
        flowTo(join, span);
      } else if (current != null) {
        fallsThrough = true;
        startsLine &= atLineStart;
      }
    }
    resume(new Position(fallsThrough ? below.statements() : null, startsLine));
    if (join != null) {
      flowTo(join, span);
      startJoin(join);
    }
  }

  /** Runs the first alternative that holds. Their branches do not nest, however many there are. */
  void select(List<Alternative> alternatives, Runnable otherwise, Span span) {
    if (alternatives.size() == 1) {
      branch(alternatives.get(0).test().get(), alternatives.get(0).body(), otherwise, span);
      return;
    }
    Label join = story.label("join");
    for (Alternative each : alternatives) {
      Runnable body =
          () -> {
            each.body().run();
            flowTo(join, span);
          };
      when(each.test().get(), body, span);
    }
    otherwise.run();
    flowTo(join, span);
    startJoin(join);
    if (!reached.contains(join)) {
      add(new Statement.Fail("no branch goes on here", span));
    }
  }

  void finish() {
    blocks.forEach(story::define);
  }
}
