package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the code by which a save goes on at a location when an edit has taken its decision away:
 * the location's own lines and branches without its effects and calls, which the save may already
 * hold. From the next location on, play is as usual. As a visitor, it gives what is left of a
 * statement.
 */
final class Resumption implements Statement.Visitor<List<Statement>> {
  private final StoryBuilder story;
  private final BitSet arrivals = new BitSet();
  private final Map<Integer, Label> copies = new HashMap<>();
  private final Deque<Label> pending = new ArrayDeque<>();

  Resumption(StoryBuilder story, Collection<Label> arrivalBlocks) {
    this.story = story;
    for (Label arrival : arrivalBlocks) {
      arrivals.set(arrival.index());
    }
  }

  Label of(Label arrival) {
    if (onlyShows(story.body(arrival))) {
      return arrival;
    }
    Label start = copyOf(arrival);
    while (!pending.isEmpty()) {
      Label original = pending.pop();
      story.define(copyOf(original), withoutEffects(story.body(original)));
    }
    return start;
  }

  private static boolean onlyShows(List<Statement> statements) {
    for (Statement statement : statements) {
      if (!(statement instanceof Statement.Say || statement instanceof Statement.Await)) {
        return false;
      }
    }
    return true;
  }

  private Label copyOf(Label original) {
    Label copy = copies.get(original.index());
    if (copy == null) {
      copy = story.label(original.name() + " (resumed)");
      copies.put(original.index(), copy);
      pending.push(original);
    }
    return copy;
  }

  private List<Statement> withoutEffects(List<Statement> statements) {
    return statements.stream().flatMap(statement -> statement.accept(this).stream()).toList();
  }

  /** Counted, since a loop may have depended on its effects to end. */
  private Statement goTo(Label target, Span span) {
    return new Statement.Goto(arrivals.get(target.index()) ? target : copyOf(target), true, span);
  }

  @Override
  public List<Statement> branch(Statement.If branch) {
    return List.of(
        new Statement.If(
            branch.condition(), withoutEffects(branch.then()), withoutEffects(branch.otherwise())));
  }

  @Override
  public List<Statement> jump(Statement.Goto jump) {
    return List.of(goTo(jump.target(), jump.span()));
  }

  @Override
  public List<Statement> call(Statement.Call call) {
    return List.of(goTo(call.resume(), call.span()));
  }

  @Override
  public List<Statement> setFlag(Statement.SetFlag set) {
    return List.of();
  }

  @Override
  public List<Statement> assign(Statement.Assign assign) {
    return List.of();
  }

  @Override
  public List<Statement> store(Statement.Store store) {
    return List.of();
  }

  @Override
  public List<Statement> draw(Statement.Draw draw) {
    return List.of();
  }

  @Override
  public List<Statement> callGame(Statement.CallGame call) {
    return List.of();
  }

  @Override
  public List<Statement> reset(Statement.Reset reset) {
    return List.of();
  }

  @Override
  public List<Statement> cue(Statement.Cue cue) {
    return List.of();
  }

  @Override
  public List<Statement> say(Statement.Say say) {
    return List.of(say);
  }

  @Override
  public List<Statement> print(Statement.Print print) {
    return List.of(print);
  }

  @Override
  public List<Statement> newline(Statement.Newline newline) {
    return List.of(newline);
  }

  @Override
  public List<Statement> control(Statement.Control control) {
    return List.of(control);
  }

  @Override
  public List<Statement> offer(Statement.Offer offer) {
    return List.of(offer);
  }

  @Override
  public List<Statement> dispatch(Statement.Dispatch dispatch) {
    return List.of(dispatch);
  }

  @Override
  public List<Statement> fork(Statement.Fork fork) {
    return List.of(fork);
  }

  @Override
  public List<Statement> leave(Statement.Return back) {
    return List.of(back);
  }

  @Override
  public List<Statement> await(Statement.Await await) {
    return List.of(await);
  }

  @Override
  public List<Statement> finish(Statement.Finish finish) {
    return List.of(finish);
  }

  @Override
  public List<Statement> fail(Statement.Fail fail) {
    return List.of(fail);
  }
}
