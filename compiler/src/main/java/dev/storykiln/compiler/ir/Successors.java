package dev.storykiln.compiler.ir;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists the blocks that a statement can go to within the same call and without a decision. For a
 * call, that is where it resumes.
 */
public final class Successors implements Statement.Visitor<List<Label>> {
  private final List<Label> targets;

  public Successors(StoryIr story) {
    Set<String> held = new HashSet<>();
    for (Value.Literal literal : Trees.expressions(story, Value.Literal.class)) {
      if (literal.datum() instanceof Datum.Target target) {
        held.add(target.name());
      }
    }
    targets =
        story.entryPoints().stream()
            .filter(point -> held.contains(point.name()))
            .map(EntryPoint::block)
            .toList();
  }

  /** Takes the entry points that the story holds as values, where those are known already. */
  public Successors(Collection<EntryPoint> held) {
    targets = held.stream().map(EntryPoint::block).toList();
  }

  public List<Label> of(Statement statement) {
    return statement.accept(this);
  }

  @Override
  public List<Label> jump(Statement.Goto jump) {
    return List.of(jump.target());
  }

  @Override
  public List<Label> dispatch(Statement.Dispatch dispatch) {
    return targets;
  }

  @Override
  public List<Label> call(Statement.Call call) {
    return List.of(call.resume());
  }

  @Override
  public List<Label> fork(Statement.Fork fork) {
    return List.of(fork.target(), fork.resume());
  }

  @Override
  public List<Label> setFlag(Statement.SetFlag set) {
    return List.of();
  }

  @Override
  public List<Label> assign(Statement.Assign assign) {
    return List.of();
  }

  @Override
  public List<Label> store(Statement.Store store) {
    return List.of();
  }

  @Override
  public List<Label> draw(Statement.Draw draw) {
    return List.of();
  }

  @Override
  public List<Label> callGame(Statement.CallGame call) {
    return List.of();
  }

  @Override
  public List<Label> branch(Statement.If branch) {
    return List.of();
  }

  @Override
  public List<Label> reset(Statement.Reset reset) {
    return List.of();
  }

  @Override
  public List<Label> say(Statement.Say say) {
    return List.of();
  }

  @Override
  public List<Label> cue(Statement.Cue cue) {
    return List.of();
  }

  @Override
  public List<Label> print(Statement.Print print) {
    return List.of();
  }

  @Override
  public List<Label> newline(Statement.Newline newline) {
    return List.of();
  }

  @Override
  public List<Label> control(Statement.Control control) {
    return List.of();
  }

  @Override
  public List<Label> offer(Statement.Offer offer) {
    return List.of();
  }

  @Override
  public List<Label> leave(Statement.Return back) {
    return List.of();
  }

  @Override
  public List<Label> await(Statement.Await await) {
    return List.of();
  }

  @Override
  public List<Label> finish(Statement.Finish finish) {
    return List.of();
  }

  @Override
  public List<Label> fail(Statement.Fail fail) {
    return List.of();
  }
}
