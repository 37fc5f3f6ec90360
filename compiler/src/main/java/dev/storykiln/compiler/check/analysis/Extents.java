package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.Arrays;
import java.util.List;

/** Bounds on every value that a story can work out in a number of assignments. */
public final class Extents implements Value.Visitor<Extents.Extent> {

  /** An overflow that needs more assignments takes endless repetition, and is no fault. */
  public static final double REPETITIONS = 1e7;

  /** Safely below 2^63, whatever doubles lose in rounding. */
  private static final double SAFE = 9e18;

  private static final double EXACT = 0x1p53;

  /** A variable that feeds on itself is unbounded if its extent grows in this many rounds. */
  private static final int PATIENCE = 12;

  /** An interval that holds a value. */
  public record Extent(double low, double high) {
    public static final Extent ZERO = new Extent(0, 0);

    private static final Extent INTS = new Extent(Integer.MIN_VALUE, Integer.MAX_VALUE);

    public static Extent of(Range range) {
      return new Extent((double) range.min(), (double) range.max()).padded();
    }

    public static Extent of(long number) {
      return of(new Range(number, number));
    }

    public double magnitude() {
      return Math.max(-low, high);
    }

    public Extent join(Extent other) {
      return new Extent(Math.min(low, other.low), Math.max(high, other.high));
    }

    public Extent clamp(Range range) {
      Extent ends = of(range);
      return new Extent(
          Math.max(ends.low, Math.min(ends.high, low)),
          Math.max(ends.low, Math.min(ends.high, high)));
    }

    /** Allows for the rounding of numbers that are too large for a double to hold exactly. */
    public Extent padded() {
      return new Extent(pad(low, Math.nextDown(low)), pad(high, Math.nextUp(high)));
    }

    private static double pad(double end, double further) {
      return Math.abs(end) < EXACT ? end : further;
    }

    public Extent apply(Value.Operator operator, Extent right) {
      Extent result =
          switch (operator) {
            case WRAPPING_ADD, WRAPPING_SUBTRACT, WRAPPING_MULTIPLY, WRAPPING_DIVIDE -> INTS;
            case ADD -> new Extent(low + right.low, high + right.high);
            case SUBTRACT -> new Extent(low - right.high, high - right.low);
            case MULTIPLY -> times(right.low).join(times(right.high));
            case DIVIDE -> right.low >= 0 ? join(ZERO) : new Extent(-magnitude(), magnitude());
            case REMAINDER -> {
              double most = Math.max(0, right.magnitude() - 1);
              yield new Extent(low < 0 ? -most : 0, high > 0 ? most : 0);
            }
          };
      return result.padded();
    }

    public Extent times(double factor) {
      return new Extent(
          Math.min(low * factor, high * factor), Math.max(low * factor, high * factor));
    }
  }

  private final Extent[] extents;

  public Extents(StoryIr story, double repetitions, Budget budget) {
    List<VariableSymbol> variables = story.state().variables();
    Extent[] stored = new Extent[variables.size()];
    Arrays.setAll(stored, i -> Extent.of(Fragment.initial(variables.get(i))));
    for (State.External external : story.state().externalVariables()) {
      int index = external.variable().index();
      stored[index] = stored[index].join(Extent.of(external.range()));
    }
    for (ExternalFunction function : story.externalFunctions()) {
      if (function.result() != null && !story.arguments().isEmpty()) {
        int answer = story.arguments().get(0).index();
        stored[answer] = stored[answer].join(Extent.of(function.result()));
      }
    }
    extents = stored.clone();
    Extent[] steps = new Extent[stored.length];
    Arrays.fill(steps, Extent.ZERO);
    List<Statement.Assign> assignments = Sums.assignments(story);
    boolean grew = true;
    for (int round = 0; grew; round++) {
      budget.check();
      grew = false;
      for (Statement.Assign assign : assignments) {
        int index = assign.variable().index();
        Range bounds = assign.variable().bounds();
        List<Sums.Addend> step = Sums.step(assign);
        if (step == null) {
          stored[index] = stored[index].join(of(assign.value()).clamp(bounds));
        } else {
          steps[index] = steps[index].join(of(step));
        }
        Extent all =
            stored[index].apply(Value.Operator.ADD, steps[index].times(repetitions)).clamp(bounds);
        if (all.low < extents[index].low || all.high > extents[index].high) {
          extents[index] = extents[index].join(round < PATIENCE ? all : Extent.of(bounds));
          grew = true;
        }
      }
    }
  }

  public Extent of(VariableSymbol variable) {
    return extents[variable.index()];
  }

  public Extent of(List<Sums.Addend> sum) {
    Extent total = Extent.ZERO;
    for (Sums.Addend term : sum) {
      total =
          total.apply(
              term.subtracted() ? Value.Operator.SUBTRACT : Value.Operator.ADD, of(term.value()));
    }
    return total;
  }

  public Extent of(Value value) {
    return value.accept(this);
  }

  @Override
  public Extent constant(Value.Constant constant) {
    return Extent.of(constant.number());
  }

  @Override
  public Extent literal(Value.Literal literal) {
    return Extent.INTS;
  }

  @Override
  public Extent read(Value.Read read) {
    return of(read.variable());
  }

  @Override
  public Extent address(Value.Address address) {
    return Extent.INTS;
  }

  @Override
  public Extent roll(Value.Roll roll) {
    return of(roll.low()).join(of(roll.high()));
  }

  @Override
  public Extent select(Value.Select select) {
    return of(select.then()).join(of(select.otherwise()));
  }

  @Override
  public Extent apply(Value.Apply apply) {
    return Extent.INTS;
  }

  @Override
  public Extent chain(Value.Chain chain) {
    Extent result = of(chain.first());
    for (Value.Operation operation : chain.operations()) {
      result = result.apply(operation.operator(), of(operation.operand())).clamp(Range.ALL);
    }
    return result;
  }

  /** Whether one of the chain's own operations may overflow. */
  public boolean mayOverflow(Value.Chain chain) {
    Extent result = of(chain.first());
    for (Value.Operation operation : chain.operations()) {
      result = result.apply(operation.operator(), of(operation.operand()));
      if (result.magnitude() > SAFE) {
        return true;
      }
    }
    return false;
  }

  public boolean mayBeZero(Value value) {
    Extent extent = of(value);
    return extent.low <= 0 && extent.high >= 0;
  }
}
