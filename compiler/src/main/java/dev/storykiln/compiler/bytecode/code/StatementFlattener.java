package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.bytecode.code.Op.Invoke;
import dev.storykiln.compiler.bytecode.code.Op.Next;
import dev.storykiln.compiler.bytecode.code.Op.Receiver;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.table.Spaces;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns the statements of one body into ops. As a visitor, it adds a statement's ops but for the
 * last, which it gives.
 */
final class StatementFlattener implements Statement.Visitor<Op> {
  private final Linearizer linearizer;
  private final Layout layout;
  private final Entries entries;
  private final OpList ops;
  private final Splitter splitter;
  private int nextPause;

  StatementFlattener(Linearizer linearizer, int firstPause) {
    this.linearizer = linearizer;
    this.layout = linearizer.layout;
    this.entries = layout.entries();
    this.ops = linearizer.ops;
    this.splitter = linearizer.splitter;
    this.nextPause = firstPause;
  }

  void flatten(List<Statement> body) {
    List<Statement> statements = new ArrayList<>(body);
    if (layout.story().translations().isEmpty()) {
      statements.removeIf(each -> Datum.Mark.of(each) != null);
    }
    int at = 0;
    while (at < statements.size()) {
      Statement statement = statements.get(at++);
      Text phrase = statement.printedPhrase();
      Datum.Mark mark = Datum.Mark.of(statement);
      if (mark != null) {
        ops.add(Invoke.of(Receiver.LINES, "blank", mark.content()));
      } else if (phrase != null
          && !Spaces.isBlank(phrase.source())
          && at < statements.size()
          && statements.get(at) instanceof Statement.Newline) {
        at++;
        ops.add(endLine("phraseLine", entries.of(phrase)));
      } else if (isSimpleOffer(statement)) {
        at = offerTogether(statements, at - 1);
      } else {
        ops.add(statement.accept(this));
      }
      if (entries.hasPauseAfter(statement) && !(statement instanceof Statement.LineEnd)) {
        ops.add(new Op.Mark(nextPause++));
      }
    }
  }

  private static boolean isSimpleOffer(Statement statement) {
    return statement instanceof Statement.Offer offer
        && offer.text() == null
        && !offer.fallback()
        && ExpressionSize.isPlain(offer.choice().guard());
  }

  /** Gathers a run of simple offers as bits, without a branch, and gives the index after it. */
  private int offerTogether(List<Statement> statements, int from) {
    Statement.Offer first = (Statement.Offer) statements.get(from);
    int live = layout.frames().liveAt(first);
    ops.add(new Op.SourceLine(first.choice().span()));
    int at = from;
    for (int last = -1; at < statements.size() && isSimpleOffer(statements.get(at)); at++) {
      Statement.Offer offer = (Statement.Offer) statements.get(at);
      int bit = offer.index() - first.index();
      if (bit <= last || bit >= Long.SIZE || layout.frames().liveAt(offer) != live) {
        break;
      }
      ops.add(new Op.OfferBit(bit, offer.choice().guard()));
      last = bit;
    }
    ops.add(step("listOffers", entries.of(first), live));
    return at;
  }

  private void blame(Span span) {
    ops.add(new Op.SourceLine(span));
    ops.add(new Op.FaultSite(span));
  }

  private static Invoke step(String method, Object... arguments) {
    return Invoke.of(Receiver.STEP, method, arguments);
  }

  private Op endLine(String method, Object... arguments) {
    ops.add(new Op.EndLine(Invoke.of(Receiver.LINES, method, arguments), nextPause));
    return new Op.Mark(nextPause++);
  }

  @Override
  public Op setFlag(Statement.SetFlag set) {
    return new Op.SetFlag(layout.bit(set.flag()), set.value());
  }

  @Override
  public Op assign(Statement.Assign assign) {
    ops.add(new Op.SourceLine(assign.span()));
    Value value = splitter.small(assign.value(), assign.span());
    return new Op.Assign(new Statement.Assign(assign.variable(), value, assign.span()));
  }

  @Override
  public Op store(Statement.Store store) {
    Value value = splitter.small(store.value(), store.span());
    blame(store.span());
    return step("store", new Value.Read(store.reference()), value);
  }

  @Override
  public Op draw(Statement.Draw draw) {
    blame(draw.span());
    return new Op.Draw(draw);
  }

  @Override
  public Op callGame(Statement.CallGame call) {
    blame(call.span());
    return step("callGame", call.function().index());
  }

  @Override
  public Op branch(Statement.If branch) {
    if (branch.otherwise().isEmpty()
        && branch.then().size() == 1
        && branch.then().get(0) instanceof Statement.Say say
        && linearizer.wording.captures(say).length == 0
        && ExpressionSize.isPlain(branch.condition())) {
      return endLine("sayIf", entries.of(say), branch.condition());
    }
    int otherwise = ops.newLabel();
    splitter.branch(branch.condition(), false, otherwise);
    flatten(branch.then());
    if (branch.otherwise().isEmpty()) {
      return new Op.Mark(otherwise);
    }
    int below = ops.newLabel();
    ops.add(new Op.Jump(below));
    ops.add(new Op.Mark(otherwise));
    flatten(branch.otherwise());
    return Statement.exits(List.of(branch)) ? new Op.Jump(below) : new Op.Mark(below);
  }

  @Override
  public Op reset(Statement.Reset reset) {
    return step("reset");
  }

  @Override
  public Op say(Statement.Say say) {
    capture(say);
    return endLine("say", entries.of(say));
  }

  @Override
  public Op cue(Statement.Cue cue) {
    if (cue.sets() != null) {
      ops.add(
          new Op.Write(
              layout.word(cue.sets().property()), layout.literals().word(cue.sets().value())));
    }
    int captured = capture(cue);
    for (VariableSymbol value : cue.values()) {
      ops.add(Invoke.of(Receiver.LINES, "add", new Value.Read(value)));
    }
    return endLine("cue", entries.of(cue), captured + cue.values().size());
  }

  private int capture(Statement.Shown line) {
    int[] words = linearizer.wording.captures(line);
    for (int word : words) {
      ops.add(new Op.Capture(word));
    }
    return words.length;
  }

  @Override
  public Op print(Statement.Print print) {
    Text phrase = print.printedPhrase();
    if (phrase != null && !Spaces.isBlank(phrase.source())) {
      return Invoke.of(Receiver.LINES, "phrase", entries.of(phrase));
    } else if (phrase != null && phrase.source().length() == 1) {
      return Invoke.of(Receiver.LINES, "blank", (int) phrase.source().charAt(0));
    }
    Value value = splitter.small(print.value(), print.span());
    if (Failures.canFail(value)) {
      blame(print.span());
    }
    return step("print", value);
  }

  @Override
  public Op newline(Statement.Newline newline) {
    return endLine("newline");
  }

  @Override
  public Op control(Statement.Control control) {
    return Invoke.of(Receiver.LINES, ExpressionWriter.methodName(control));
  }

  @Override
  public Op offer(Statement.Offer offer) {
    int hidden = ops.newLabel();
    int entry = entries.of(offer);
    int live = layout.frames().liveAt(offer);
    Value text =
        offer.text() == null ? new Value.Constant(Screen.OWN_TEXT) : new Value.Read(offer.text());
    ops.add(new Op.SourceLine(offer.choice().span()));
    splitter.branch(offer.choice().guard(), false, hidden);
    ops.add(
        offer.fallback() ? step("offerFallback", entry, live) : step("offer", entry, live, text));
    return new Op.Mark(hidden);
  }

  @Override
  public Op jump(Statement.Goto jump) {
    if (jump.counted()) {
      blame(jump.span());
      ops.add(step("countJump"));
    }
    return linearizer.jumpTo(jump.target());
  }

  @Override
  public Op dispatch(Statement.Dispatch dispatch) {
    blame(dispatch.span());
    return step("dispatch", new Value.Read(dispatch.target())).then(Next.RESULT);
  }

  @Override
  public Op call(Statement.Call call) {
    return enter(call, "call", layout.frames().liveAt(call.target()));
  }

  @Override
  public Op fork(Statement.Fork fork) {
    return enter(fork, "fork", 0);
  }

  private Op enter(Statement.Site site, String method, int unsetLocals) {
    blame(site.span());
    Invoke start = step(method, entries.of(site), layout.frames().liveAt(site.resume()));
    ops.add(new Op.Enter(start, unsetLocals, linearizer.routine(site.target()), entries.of(site)));
    return linearizer.jumpTo(site.resume());
  }

  @Override
  public Op leave(Statement.Return back) {
    blame(back.span());
    return step("leaveCall").then(Next.RESULT);
  }

  @Override
  public Op await(Statement.Await await) {
    return linearizer.jumpTo(await.menu());
  }

  @Override
  public Op finish(Statement.Finish finish) {
    blame(finish.screen().span());
    return step("finish", finish.screen().index()).then(Next.RESULT);
  }

  @Override
  public Op fail(Statement.Fail fail) {
    blame(fail.span());
    return step("fail", fail.reason()).then(Next.NOWHERE);
  }
}
