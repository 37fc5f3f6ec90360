package dev.storykiln.compiler.ir;

import java.util.Locale;

/** Writes the first line of a statement. */
final class StatementDump implements Statement.Visitor<String> {
  static final StatementDump VISITOR = new StatementDump();

  private StatementDump() {}

  private static String name(VariableSymbol variable) {
    return IrDump.of(new Value.Read(variable));
  }

  static String heading(Choice choice) {
    return choice.id()
        + " "
        + ExpressionDump.quoted(choice.text())
        + " if "
        + IrDump.of(choice.guard());
  }

  @Override
  public String setFlag(Statement.SetFlag set) {
    return (set.value() ? "set " : "clear ") + set.flag().name();
  }

  @Override
  public String assign(Statement.Assign assign) {
    return name(assign.variable()) + " = " + IrDump.of(assign.value());
  }

  @Override
  public String store(Statement.Store store) {
    return "store(" + name(store.reference()) + ") = " + IrDump.of(store.value());
  }

  @Override
  public String draw(Statement.Draw draw) {
    return name(draw.result()) + " = draw from " + draw.drawn().size();
  }

  @Override
  public String callGame(Statement.CallGame call) {
    return "call the game's " + call.function().name();
  }

  @Override
  public String branch(Statement.If branch) {
    return "if " + IrDump.of(branch.condition());
  }

  @Override
  public String reset(Statement.Reset reset) {
    return "reset";
  }

  @Override
  public String say(Statement.Say say) {
    return "say " + ExpressionDump.quoted(say.text());
  }

  @Override
  public String cue(Statement.Cue cue) {
    return String.join(" ", "cue", cue.kind(), cue.character(), cue.attribute(), cue.value())
        .replaceAll(" +", " ");
  }

  @Override
  public String print(Statement.Print print) {
    return "print " + IrDump.of(print.value());
  }

  @Override
  public String newline(Statement.Newline newline) {
    return "newline";
  }

  @Override
  public String control(Statement.Control control) {
    return control.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public String offer(Statement.Offer offer) {
    return (offer.fallback() ? "fallback " : "offer ")
        + heading(offer.choice())
        + (offer.text() == null ? "" : " as " + name(offer.text()));
  }

  @Override
  public String jump(Statement.Goto jump) {
    return (jump.counted() ? "jump " : "goto ") + jump.target().name();
  }

  @Override
  public String dispatch(Statement.Dispatch dispatch) {
    return "jump to " + name(dispatch.target());
  }

  @Override
  public String call(Statement.Call call) {
    return "call " + call.target().name() + " then " + call.resume().name();
  }

  @Override
  public String fork(Statement.Fork fork) {
    return "fork " + fork.target().name() + " then " + fork.resume().name();
  }

  @Override
  public String leave(Statement.Return back) {
    return "return";
  }

  @Override
  public String await(Statement.Await await) {
    return "await " + await.menu().index();
  }

  @Override
  public String finish(Statement.Finish finish) {
    return "finish " + finish.screen().index();
  }

  @Override
  public String fail(Statement.Fail fail) {
    return "fail: " + fail.reason();
  }
}
