package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Word;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs statements. As a visitor, it tells whether one has brought play to a screen. */
public final class Executor implements Statement.Visitor<Boolean> {
  private static final int DEEPEST_STACK = 2000;

  private final Precision precision;
  private final Model model;
  private final FlatCode code;
  private final Monitor monitor;
  private final StateAccess access;
  private final Decisions decisions;
  private final Evaluator evaluator;
  private final Assumptions assumptions;
  private final ScreenRules screens;
  private Configuration state;
  private int nestedCalls;

  public Executor(Precision precision, Monitor monitor) {
    this.precision = precision;
    this.monitor = monitor;
    model = precision.model;
    code = model.code;
    access = precision.access();
    decisions = new Decisions(precision, monitor);
    evaluator = new Evaluator(precision, access, decisions, monitor);
    assumptions = new Assumptions(access, evaluator, code.operations.sizes);
    screens = new ScreenRules(precision, access, evaluator, decisions, monitor);
    state = new Configuration(new BitSet(), new AbstractValue[0]);
  }

  public ScreenRules screens() {
    return screens;
  }

  public Configuration initial() {
    return access.initial();
  }

  /** Forgets all that is dead, so that states which cannot be told apart are equal. */
  public void normalize(Configuration halted) {
    access.normalize(halted);
  }

  public AbstractValue read(Configuration from, VariableSymbol variable) {
    return access.read(from, variable);
  }

  /** What this machine keeps of a screen of one that plays. */
  public Configuration project(Configuration screen, Executor player) {
    return access.project(screen, player.access);
  }

  /** The branch that the last statement took, or the integer that it stored. */
  public @Nullable Interval observed() {
    return decisions.observed;
  }

  public void beginStep() {
    nestedCalls = 0;
  }

  /** Runs one statement, and gives null unless the run stops there. */
  public @Nullable Halt step(Configuration running) {
    state = running;
    evaluator.begin(running);
    decisions.begin(running);
    try {
      boolean arrived = code.at(running.address).accept(this);
      running.decisions = List.of();
      return arrived ? Halt.screen() : null;
    } catch (Halt halt) {
      return halt;
    }
  }

  private boolean goOn() {
    return goTo(code.next(state.address));
  }

  private boolean goTo(int address) {
    state.address = address;
    return false;
  }

  @Override
  public Boolean setFlag(Statement.SetFlag set) {
    access.write(state, set.flag(), set.value());
    return goOn();
  }

  @Override
  public Boolean assign(Statement.Assign assign) {
    VariableSymbol variable = assign.variable();
    AbstractValue value = toStore(assign.value(), assign.span());
    if (!precision.exact && model.stamps.get(variable.index())) {
      value = access.tracks(variable) ? access.stamp(variable, 0) : value;
    } else if (!(assign.value() instanceof Value.Constant constant
        && variable.bounds().clamp(constant.number()) == constant.number())) {
      value = fitted(variable, value, model.feedback.get(state.address));
    }
    access.write(state, variable, value);
    if (variable.index() == model.clock) {
      access.tick(state);
    }
    return goOn();
  }

  private AbstractValue toStore(Value expression, Span span) {
    AbstractValue value = evaluator.of(expression, span);
    if (!value.isExact()
        && (value.kinds() & 1 << Word.STRING) != 0
        && model.strings.mayMultiply(state.address)) {
      monitor.mayFail(span, value.blame());
    }
    return value;
  }

  /** Keeps the values that a variable can hold finite. */
  private AbstractValue fitted(VariableSymbol variable, AbstractValue value, boolean feedsBack) {
    if (value instanceof AbstractValue.Unknown any && (any.kinds() & model.kinds(variable)) != 0) {
      value = AbstractValue.anyOf(any.kinds() & model.kinds(variable), any.blame());
    }
    if (!(value instanceof Interval unclamped)) {
      return value;
    }
    Interval number = unclamped.clamp(variable.bounds());
    decisions.observed = number;
    if (precision.exact) {
      return number;
    } else if (variable.storage() != VariableSymbol.Storage.GLOBAL) {
      Partition partition = access.partition(variable);
      boolean rounds =
          !number.isExact()
              && variable.storage() == VariableSymbol.Storage.LOCAL
              && precision.rounds(variable);
      Interval rounded = rounds ? model.round(number, partition.blame()) : number;
      return feedsBack ? partition.widen(rounded) : rounded;
    }
    return access.tracks(variable) && !precision.tracksOnlyType(variable)
        ? decisions.cellOf(number, access.partition(variable))
        : number;
  }

  @Override
  public Boolean store(Statement.Store store) {
    AbstractValue value = toStore(store.value(), store.span());
    AbstractValue.Reference reference = evaluator.reference(access.read(state, store.reference()));
    access.store(state, reference, fitted(code.variable(reference.variable()), value, true));
    return goOn();
  }

  @Override
  public Boolean draw(Statement.Draw draw) {
    List<FlagSymbol> flags = draw.drawn();
    Interval position = Interval.between(1, flags.size(), Blame.of(code.causes.of(flags.get(0))));
    if (precision.flags.get(flags.get(0).index())) {
      List<Interval> left =
          IntStream.range(0, flags.size())
              .filter(i -> !state.flags.get(flags.get(i).index()))
              .mapToObj(i -> Interval.of(i + 1L))
              .toList();
      position = decisions.draw(left);
      monitor.rolled(position.low());
      access.write(state, flags.get((int) position.low() - 1), true);
      if (left.size() == 1) {
        flags.forEach(flag -> access.write(state, flag, false));
      }
    }
    access.write(state, draw.result(), position);
    return goOn();
  }

  @Override
  public Boolean callGame(Statement.CallGame call) {
    ExternalFunction function = call.function();
    Range range = function.result();
    int cause = code.causes.at(state.address);
    AbstractValue answer = AbstractValue.anyOf(function.resultTypes(), Blame.of(cause));
    if (range != null) {
      answer = decisions.roll(Interval.of(range.min()), Interval.of(range.max()), cause);
    } else if (precision.exact) {
      answer =
          function.resultTypes().equals(Set.of(ValueType.STRING))
              ? new AbstractValue.Known(Word.STRING, "")
              : Interval.of(monitor.pick(0, 1));
    }
    if (precision.exact) {
      monitor.answered(function, Move.spell(answer));
    }
    if (!model.story.arguments().isEmpty()) {
      access.write(state, model.story.arguments().get(0), answer);
    }
    return goOn();
  }

  @Override
  public Boolean branch(Statement.If branch) {
    Interval truth = evaluator.of(branch.condition());
    boolean holds = decisions.holds(truth);
    if (!truth.isExact()) {
      assumptions.assume(state, branch.condition(), holds);
    }
    return holds ? goOn() : goTo(code.otherwise(state.address));
  }

  @Override
  public Boolean reset(Statement.Reset reset) {
    access.reset(state, true);
    nestedCalls = 0;
    return goOn();
  }

  @Override
  public Boolean say(Statement.Say say) {
    return goOn();
  }

  @Override
  public Boolean cue(Statement.Cue cue) {
    return goOn();
  }

  @Override
  public Boolean print(Statement.Print print) {
    if (state.string == null && print.value() instanceof Value.Literal) {
      return goOn();
    }
    AbstractValue value = evaluator.of(print.value(), print.span());
    if (state.string != null && !value.isExact()) {
      Blame doubt = Objects.requireNonNullElse(state.string.doubt(), Blame.NONE).and(value.blame());
      state.string = new Configuration.Building(List.of(), doubt, state.string.outer());
    }
    return addPiece(value);
  }

  private boolean addPiece(Object piece) {
    Configuration.Building string = state.string;
    if (string != null && string.doubt() == null) {
      state.string =
          new Configuration.Building(
              Configuration.plus(string.pieces(), piece), null, string.outer());
    }
    return goOn();
  }

  @Override
  public Boolean newline(Statement.Newline newline) {
    return addPiece(newline);
  }

  @Override
  public Boolean control(Statement.Control control) {
    if (control != Statement.Control.BEGIN_STRING) {
      return addPiece(control);
    }
    int cause = code.causes.at(state.address);
    state.string =
        new Configuration.Building(
            List.of(), precision.tracks(cause) ? null : Blame.of(cause), state.string);
    return goOn();
  }

  @Override
  public Boolean offer(Statement.Offer offer) {
    screens.offer(state, offer);
    return goOn();
  }

  @Override
  public Boolean jump(Statement.Goto jump) {
    if (jump.counted()) {
      monitor.jumped(jump.span());
    }
    return goTo(code.block(jump.target()));
  }

  @Override
  public Boolean dispatch(Statement.Dispatch dispatch) {
    EntryPoint target =
        evaluator.target(evaluator.of(new Value.Read(dispatch.target()), dispatch.span()));
    monitor.jumped(dispatch.span());
    return goTo(code.block(target.block()));
  }

  @Override
  public Boolean call(Statement.Call call) {
    boolean building = state.string != null && state.string.doubt() == null;
    if (!precision.exact
        && !building
        && model.summaries.stepOver(state, call, precision, monitor)) {
      return false;
    }
    if (precision.exact
        ? ++nestedCalls == model.story.callLimit()
        : Frame.depth(state.caller) > DEEPEST_STACK) {
      throw precision.exact
          ? Halt.failure(call.span())
          : Halt.lost(Blame.of(code.causes.at(state.address)));
    }
    monitor.jumped(call.span());
    boolean lends = Locals.referToLocals(state.registers);
    // Without its frames, a function that rolls again by calling itself is a loop.
    if (precision.exact || lends || building || !code.isTailCall(call)) {
      Frame frame = access.capture(state, code.block(call.resume()));
      state.caller = precision.exact || lends || frame.refersToLocals ? frame : folded(frame);
    }
    state.locals = null;
    return goTo(code.block(call.target()));
  }

  /** Forgets what lies below a call that is pending too often. */
  private Frame folded(Frame top) {
    int allowed = precision.recursion(state.address);
    for (Frame frame = top; frame != null; frame = frame.caller) {
      if (frame.address == top.address && --allowed < 0) {
        return top.replacing(frame, Frame.forgotten(Blame.of(code.causes.at(state.address))));
      }
    }
    return top;
  }

  @Override
  public Boolean fork(Statement.Fork fork) {
    int resume = code.block(fork.resume());
    if (precision.isTooOften(
        state.address, state.forks.stream().filter(pending -> pending.address == resume))) {
      throw Halt.lost(Blame.of(code.causes.at(state.address)));
    }
    monitor.jumped(fork.span());
    state.forks = Configuration.plus(state.forks, access.capture(state, resume));
    return goTo(code.block(fork.target()));
  }

  @Override
  public Boolean leave(Statement.Return back) {
    Frame caller = state.caller;
    if (caller == null || caller.address == Frame.FORGOTTEN) {
      throw caller == null ? Halt.failure(back.span()) : Halt.lost(caller.blame);
    }
    nestedCalls = Math.max(0, nestedCalls - 1);
    state.resume(caller);
    return false;
  }

  @Override
  public Boolean await(Statement.Await await) {
    screens.await(state, await.menu());
    return true;
  }

  @Override
  public Boolean finish(Statement.Finish finish) {
    return screens.finish(state, finish.screen());
  }

  @Override
  public Boolean fail(Statement.Fail fail) {
    throw Halt.failure(fail.span());
  }
}
