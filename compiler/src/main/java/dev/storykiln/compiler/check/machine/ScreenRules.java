package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.domain.IntervalArithmetic;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.spi.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;

/** Gathers a state's offers into a screen, judges it, and lists and begins its moves. */
public final class ScreenRules {
  private static final int MOST_WRITES = 2048;

  /** Whether a screen is an ending, and whether a winning one. */
  public record Judgement(Menu menu, Interval ends, Interval wins) {}

  private final Precision precision;
  private final Model model;
  private final FlatCode code;
  private final StateAccess access;
  private final Evaluator evaluator;
  private final Decisions decisions;
  private final Monitor monitor;
  private final Map<Integer, List<Move>> writes = new HashMap<>();

  ScreenRules(
      Precision precision,
      StateAccess access,
      Evaluator evaluator,
      Decisions decisions,
      Monitor monitor) {
    this.precision = precision;
    this.access = access;
    this.evaluator = evaluator;
    this.decisions = decisions;
    this.monitor = monitor;
    model = precision.model;
    code = model.code;
  }

  void offer(Configuration state, Statement.Offer offer) {
    Interval shown = evaluator.of(offer.choice().guard());
    if (offer.fallback()) {
      if (decisions.holds(shown) && state.fallbackCount++ == 0) {
        state.fallback = access.capture(state, code.body(offer.choice()));
      }
    } else if (!shown.isNo()) {

      add(state, offered(state, offer.choice(), shown));
    }
  }

  /** Where one choice is offered again and again, equal offers stand for each other. */
  private void add(Configuration state, Offered offer) {
    if (state.offers.size() < 2
        || !precision.isTooOften(state.address, state.offers.stream().filter(offer::isOf))) {
      state.offers = Configuration.plus(state.offers, offer);
    } else if (model.countsChoices || !state.offers.contains(offer)) {
      throw Halt.lost(Blame.of(code.causes.at(state.address)));
    }
  }

  private Offered offered(Configuration state, Choice choice, Interval shown) {
    return new Offered(choice, shown, access.capture(state, code.body(choice)));
  }

  void await(Configuration state, Menu menu) {
    state.registers = null;
    List<Offered> offers = new ArrayList<>();
    Interval count = Interval.NO;
    for (Choice choice : menu.choices()) {
      Interval room = count.compare(Condition.Relation.LESS, Interval.of(menu.limit()));
      Interval shown = room.isNo() ? room : room.and(evaluator.of(choice.guard(), room));
      if (!shown.isNo()) {
        offers.add(offered(state, choice, shown));
        count = IntervalArithmetic.apply(count, Value.Operator.ADD, shown).value();
      }
    }
    boolean some = decisions.holds(anyShown(offers));

    state.clearScreen();
    state.offers = some ? offers : List.of();
    state.address = code.menu(menu);
    state.string = null;
  }

  /** Tells whether the step is over. */
  boolean finish(Configuration state, Menu menu) {
    if (!state.forks.isEmpty()) {
      state.resume(state.forks.get(state.forks.size() - 1));
      state.forks = List.copyOf(state.forks.subList(0, state.forks.size() - 1));
      return false;
    }
    boolean some = decisions.holds(state.offersSome ? Interval.YES : anyShown(state.offers));
    Frame fallback = state.fallback;
    List<Offered> offers = some ? state.offers : List.of();
    state.clearScreen();
    if (!some && fallback != null) {
      monitor.jumped(menu.span());
      state.resume(fallback);
      return false;
    }
    state.offers = offers;
    state.offersSome = some;
    state.registers = null;
    state.string = null;
    return true;
  }

  /** One offer would settle a doubt, so it blames the one that looks cheapest to track. */
  private Interval anyShown(List<Offered> offers) {
    Offered cheapest = null;
    for (Offered offer : offers) {
      if (offer.shown.isYes()) {
        return Interval.YES;
      }
    }
    for (Offered offer : offers) {
      cheapest = cheapest == null || cost(offer) <= cost(cheapest) ? offer : cheapest;
    }
    return cheapest == null ? Interval.NO : cheapest.shown;
  }

  private int cost(Offered offer) {
    BitSet later = model.live.at(code.next(offer.frame.address));
    return precision
        .remedies(offer.shown.blame())
        .map(cause -> (code.causes.variableOf(cause) == null ? 1 : 4) * (later.get(cause) ? 3 : 1))
        .reduce(Integer::sum)
        .orElse(Integer.MAX_VALUE);
  }

  /** Whether a screen's menu is offered afresh when the game writes. */
  public boolean isFixed(Configuration screen) {
    return code.at(screen.address) instanceof Statement.Await;
  }

  public Judgement judge(Configuration screen) {
    Menu menu =
        isFixed(screen)
            ? ((Statement.Await) code.at(screen.address)).menu()
            : ((Statement.Finish) code.at(screen.address)).screen();
    Interval ends =
        switch (menu.ending()) {
          case WIN, LOSE -> Interval.YES;
          case UNMARKED -> Interval.of(menu.choices().isEmpty() && screen.offers.isEmpty());
          case STUCK -> Interval.NO;
        };
    for (Offered offer : screen.offers) {
      ends = offer.choice.restarts() ? ends.or(offer.shown) : ends;
    }
    State.Gauge gauge = model.story.state().health();
    Interval lost =
        gauge != null && gauge.canEnd(menu) ? holds(screen, gauge.isEmpty()) : Interval.NO;
    Condition goal = model.story.about().goal();
    Interval wins = goal == null ? ends : holds(screen, goal);
    return new Judgement(
        menu,
        ends.or(wins).or(lost),
        wins.and(lost.not()).and(Interval.of(menu.ending() != Menu.EndingKind.LOSE)));
  }

  private Interval holds(Configuration screen, Condition condition) {
    evaluator.begin(screen);
    try {
      return evaluator.of(condition);
    } catch (Halt failure) {
      return Interval.NO;
    }
  }

  /** The game sends play nowhere from a screen that has run out: no ending, and no offers. */
  public List<Move> moves(Configuration screen, boolean runsOut) {
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < screen.offers.size(); i++) {
      moves.add(new Move.Choose(i, screen.offers.get(i)));
    }
    State state = model.story.state();
    if (!state.externalFlags().isEmpty() || !state.externalVariables().isEmpty()) {
      addWrites(screen, moves);
    }
    if (!runsOut) {
      code.entrances.forEach(place -> moves.add(new Move.Enter(place)));
    }
    return moves;
  }

  private void addWrites(Configuration screen, List<Move> moves) {
    BitSet live = access.live(screen);
    Blame open = null;
    for (FlagSymbol flag : model.story.state().externalFlags()) {
      Interval value = access.read(screen, flag);
      if (live.get(code.causes.of(flag)) && value.isExact()) {
        moves.add(new Move.WriteFlag(flag, value.isNo()));
      } else if (live.get(code.causes.of(flag))) {
        open = value.blame().and(Objects.requireNonNullElse(open, Blame.NONE));
      }
    }
    for (State.External external : model.story.state().externalVariables()) {
      int cause = code.causes.of(external.variable());
      if (live.get(cause) && access.tracks(external.variable())) {
        moves.addAll(writes.computeIfAbsent(cause, key -> writesOf(external)));
      } else if (live.get(cause)) {
        open = Blame.of(cause).and(Objects.requireNonNullElse(open, Blame.NONE));
      }
    }
    if (open != null && isFixed(screen)) {
      moves.add(new Move.WriteAnything(null, open));
    }
  }

  /**
   * One write for each value that the precision tells apart. A machine that plays gets a sample.
   */
  private List<Move> writesOf(State.External external) {
    VariableSymbol variable = external.variable();
    Set<AbstractValue> values = new LinkedHashSet<>();
    boolean covered = variable.types().equals(Set.of(ValueType.BOOLEAN));
    if (covered) {
      Collections.addAll(values, AbstractValue.Known.TRUE, AbstractValue.Known.FALSE);
    } else if (variable.isInteger()) {
      Partition partition = access.partition(variable);
      Range range =
          new Range(
              partition.all().clamp(external.range().min()),
              partition.all().clamp(external.range().max()));
      List<Interval> cells =
          partition.cells(Interval.between(range.min(), range.max(), Blame.NONE), MOST_WRITES);
      covered =
          !cells.isEmpty()
              && !partition.isNearWrapping(Interval.between(range.min(), range.max(), Blame.NONE));
      cells.forEach(
          cell -> nearestToZero(cell, range).ifPresent(number -> values.add(Interval.of(number))));
      if (!covered) {
        LongStream.of(range.min(), range.max(), 0, 1, 10, 100, 1000)
            .forEach(number -> values.add(Interval.of(range.clamp(number))));
      }
    } else if (variable.types().contains(ValueType.STRING)) {
      values.addAll(comparedStrings());
    }
    List<Move> moves = new ArrayList<>();
    values.forEach(value -> moves.add(new Move.WriteVariable(variable, value)));
    if (!covered && !precision.exact) {
      moves.add(new Move.WriteAnything(variable, Blame.of(code.causes.of(variable))));
    }
    return moves;
  }

  private static OptionalLong nearestToZero(Interval cell, Range range) {
    long from = range.clamp(new Range(cell.low(), cell.high()).clamp(0));
    return LongStream.range(0, cell.modulus())
        .map(step -> from < 0 ? from - step : from + step)
        .filter(number -> cell.contains(number) && range.clamp(number) == number)
        .findFirst();
  }

  /** The strings that the story compares anything with, and one more. */
  private List<AbstractValue> comparedStrings() {
    List<AbstractValue> strings =
        new ArrayList<>(List.of(new AbstractValue.Known(Word.STRING, "?")));
    for (Value.Apply apply : Trees.expressions(model.story, Value.Apply.class)) {
      for (Value operand : apply.builtin() == Builtin.ADD ? List.<Value>of() : apply.operands()) {
        if (operand instanceof Value.Literal literal && literal.datum() instanceof Datum.Phrase) {
          strings.add(code.operations.literal(literal.datum()));
        }
      }
    }
    return strings;
  }

  /** The state from which a move runs. */
  public Configuration begin(Configuration screen, Move move) {
    Configuration state = screen.copy();
    if (move instanceof Move.Choose choose) {
      state.clearScreen();
      state.resume(screen.offers.get(choose.index()).frame);
    } else if (move instanceof Move.Enter enter) {
      state.clearScreen();
      state.resume(new Frame(code.block(enter.place().block()), null, null));
    } else if (move instanceof Move.WriteFlag write) {
      access.write(state, write.flag(), write.value());
    } else if (move instanceof Move.WriteVariable write) {
      access.write(
          state,
          write.variable(),
          write.value() instanceof Interval number
              ? access.partition(write.variable()).cell(number.low())
              : write.value());
    } else if (move instanceof Move.WriteAnything write && write.variable() != null) {
      access.write(state, write.variable(), access.anything(write.variable()));
    }
    return state;
  }
}
