package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.Statement;
import java.util.List;

/** Adds the arcs of one statement to a flow, and gives the point where they start. */
final class ArcBuilder implements Statement.Visitor<ControlFlow.Point> {
  private final ControlFlow flow;
  private final ControlFlow.Point next;

  ArcBuilder(ControlFlow flow, ControlFlow.Point next) {
    this.flow = flow;
    this.next = next;
  }

  @Override
  public ControlFlow.Point setFlag(Statement.SetFlag set) {
    return flow.before(new Action.SetFlags(List.of(set)), next);
  }

  @Override
  public ControlFlow.Point assign(Statement.Assign assign) {
    return flow.before(new Action.Update(assign), next);
  }

  @Override
  public ControlFlow.Point store(Statement.Store store) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point draw(Statement.Draw draw) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point callGame(Statement.CallGame call) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point branch(Statement.If branch) {
    ControlFlow.Point fork =
        flow.before(new Action.Test(branch.condition(), true), flow.lower(branch.then(), next));
    flow.connect(
        fork, new Action.Test(branch.condition(), false), flow.lower(branch.otherwise(), next));
    return fork;
  }

  @Override
  public ControlFlow.Point reset(Statement.Reset reset) {
    return flow.before(new Action.ResetState(), next);
  }

  @Override
  public ControlFlow.Point say(Statement.Say say) {
    return next;
  }

  @Override
  public ControlFlow.Point cue(Statement.Cue cue) {
    return next;
  }

  @Override
  public ControlFlow.Point print(Statement.Print print) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point newline(Statement.Newline newline) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point control(Statement.Control control) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point offer(Statement.Offer offer) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point jump(Statement.Goto jump) {
    ControlFlow.Point target = flow.block(jump.target());
    return jump.counted() ? flow.before(new Action.CountedJump(jump.span()), target) : target;
  }

  @Override
  public ControlFlow.Point dispatch(Statement.Dispatch dispatch) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point call(Statement.Call call) {
    return flow.before(
        new Action.PushCall(flow.block(call.resume()), call.span()), flow.block(call.target()));
  }

  @Override
  public ControlFlow.Point fork(Statement.Fork fork) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point leave(Statement.Return back) {
    ControlFlow.Point point = flow.point(null);
    flow.connect(point, new Action.PopCall(back.span()), point);
    return point;
  }

  @Override
  public ControlFlow.Point finish(Statement.Finish finish) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point fail(Statement.Fail fail) {
    throw Fragment.outside();
  }

  @Override
  public ControlFlow.Point await(Statement.Await await) {
    return flow.menu(await.menu());
  }
}
