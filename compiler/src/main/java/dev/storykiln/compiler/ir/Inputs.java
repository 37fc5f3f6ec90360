package dev.storykiln.compiler.ir;

import java.util.List;

/** Lists what a statement itself works out, without its branches and without a menu's guards. */
public final class Inputs implements Statement.Visitor<List<Expression>> {
  private static final Inputs VISITOR = new Inputs();

  private Inputs() {}

  public static List<Expression> of(Statement statement) {
    return statement.accept(VISITOR);
  }

  @Override
  public List<Expression> setFlag(Statement.SetFlag set) {
    return List.of();
  }

  @Override
  public List<Expression> assign(Statement.Assign assign) {
    return List.of(assign.value());
  }

  @Override
  public List<Expression> store(Statement.Store store) {
    return List.of(new Value.Read(store.reference()), store.value());
  }

  @Override
  public List<Expression> draw(Statement.Draw draw) {
    return List.of();
  }

  @Override
  public List<Expression> callGame(Statement.CallGame call) {
    return List.of();
  }

  @Override
  public List<Expression> branch(Statement.If branch) {
    return List.of(branch.condition());
  }

  @Override
  public List<Expression> reset(Statement.Reset reset) {
    return List.of();
  }

  @Override
  public List<Expression> say(Statement.Say say) {
    return List.of();
  }

  @Override
  public List<Expression> cue(Statement.Cue cue) {
    return cue.values().stream().<Expression>map(Value.Read::new).toList();
  }

  @Override
  public List<Expression> print(Statement.Print print) {
    return List.of(print.value());
  }

  @Override
  public List<Expression> newline(Statement.Newline newline) {
    return List.of();
  }

  @Override
  public List<Expression> control(Statement.Control control) {
    return List.of();
  }

  @Override
  public List<Expression> offer(Statement.Offer offer) {
    return offer.text() == null
        ? List.of(offer.choice().guard())
        : List.of(offer.choice().guard(), new Value.Read(offer.text()));
  }

  @Override
  public List<Expression> jump(Statement.Goto jump) {
    return List.of();
  }

  @Override
  public List<Expression> dispatch(Statement.Dispatch dispatch) {
    return List.of(new Value.Read(dispatch.target()));
  }

  @Override
  public List<Expression> call(Statement.Call call) {
    return List.of();
  }

  @Override
  public List<Expression> fork(Statement.Fork fork) {
    return List.of();
  }

  @Override
  public List<Expression> leave(Statement.Return back) {
    return List.of();
  }

  @Override
  public List<Expression> await(Statement.Await await) {
    return List.of();
  }

  @Override
  public List<Expression> finish(Statement.Finish finish) {
    return List.of();
  }

  @Override
  public List<Expression> fail(Statement.Fail fail) {
    return List.of();
  }
}
