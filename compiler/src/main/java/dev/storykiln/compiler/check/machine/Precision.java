package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How closely each flag, variable, roll and call is tracked. What has level 0 is left open. An
 * integer's higher levels keep its exact value further from zero, and a call's keep more recursion.
 */
public final class Precision {
  /** At this level an integer is always exact. */
  private static final int HIGHEST = 8;

  private static final int HIGHEST_FOR_SITES = 4;

  private static final long LEAST_THRESHOLD = 2;
  private static final long LEAST_FOR_LOCALS = 32;
  private static final int LEAST_RECURSION = 2;

  final Model model;

  /** Whether it leaves nothing open, so that a machine with it simply plays. */
  final boolean exact;

  /** By a variable's index: its place among a state's globals, or -1. */
  final int[] slots;

  /** The globals that are tracked. */
  final List<VariableSymbol> globals = new ArrayList<>();

  final BitSet flags = new BitSet();

  /** The causes of those flags and globals. */
  private final BitSet kept = new BitSet();

  private final byte[] levels;
  private @Nullable StateAccess access;

  private Precision(Model model, byte[] levels, boolean exact) {
    this.model = model;
    this.levels = levels;
    this.exact = exact;
    slots = new int[model.thresholds.length];
    for (VariableSymbol variable : model.story.state().variables()) {
      boolean isKept =
          variable.storage() == VariableSymbol.Storage.GLOBAL
              && tracks(model.code.causes.of(variable));
      slots[variable.index()] = isKept ? globals.size() : -1;
      if (isKept) {
        globals.add(variable);
        kept.set(model.code.causes.of(variable));
      }
    }
    model
        .story
        .state()
        .flags()
        .forEach(flag -> flags.set(flag.index(), tracks(model.code.causes.of(flag))));
    for (int address = 0; address < model.code.size(); address++) {
      if (model.code.at(address) instanceof Statement.Draw draw
          && flags.get(draw.drawn().get(0).index())) {
        draw.drawn().forEach(flag -> flags.set(flag.index()));
      }
    }
    kept.or(flags);
  }

  StateAccess access() {
    access = access == null ? new StateAccess(this) : access;
    return access;
  }

  /** For summaries: tracks only locals, and leaves their intervals as narrow as they are. */
  static Precision insideCalls(Model model) {
    byte[] levels = new byte[model.code.causes.count()];
    model.story.state().variables().stream()
        .filter(variable -> variable.storage() != VariableSymbol.Storage.GLOBAL)
        .forEach(variable -> levels[model.code.causes.of(variable)] = 2);
    return new Precision(model, levels, false);
  }

  /** Tracks only what says where play is: locals, and variables that hold targets. */
  public static Precision coarsest(Model model) {
    byte[] levels = new byte[model.code.causes.count()];
    for (VariableSymbol variable : model.story.state().variables()) {
      if (variable.storage() != VariableSymbol.Storage.GLOBAL || holdsTargets(variable)) {
        levels[model.code.causes.of(variable)] = 1;
      }
    }
    return new Precision(model, levels, false);
  }

  /** Also tracks the flags and variables that the author has declared. */
  public static Precision declared(Model model) {
    byte[] levels = coarsest(model).levels.clone();
    for (FlagSymbol flag : model.story.state().flags()) {
      levels[model.code.causes.of(flag)] = (byte) (flag.key().isAuthors() ? 1 : 0);
    }
    for (VariableSymbol variable : model.story.state().variables()) {
      if (variable.key().isAuthors()) {
        levels[model.code.causes.of(variable)] = (byte) Math.min(2, variable.types().size());
      }
    }
    return new Precision(model, levels, false);
  }

  /** Leaves nothing open, and yet keeps counters finite. */
  public static Precision fine(Model model) {
    byte[] levels = new byte[model.code.causes.count()];
    Arrays.fill(levels, (byte) HIGHEST_FOR_SITES);
    return new Precision(model, levels, false);
  }

  public static Precision exact(Model model) {
    byte[] levels = new byte[model.code.causes.count()];
    Arrays.fill(levels, (byte) HIGHEST);
    return new Precision(model, levels, true);
  }

  /**
   * The causes worth raising to settle a doubt: those that are open, or else all that can rise. A
   * call is entered only if it rolls dice, or if tracking what it reads does not help.
   */
  public IntStream remedies(Blame blame) {
    int[] open = blame.causes().filter(cause -> !tracks(cause)).toArray();
    if (open.length == 0) {
      return blame.causes().filter(this::canRise);
    }
    if (Arrays.stream(open).noneMatch(model.code.causes::isCall)) {
      return Arrays.stream(open);
    }
    IntPredicate isData = cause -> cause < model.code.causes.at(0);
    boolean entersFirst =
        Arrays.stream(open).noneMatch(isData)
            || Arrays.stream(open)
                .anyMatch(isData.negate().and(cause -> !model.code.causes.isCall(cause)));
    return Arrays.stream(open).filter(entersFirst ? isData.negate() : isData);
  }

  private boolean canRise(int cause) {
    VariableSymbol variable = model.code.causes.variableOf(cause);
    int address = cause - model.code.causes.at(0);
    boolean graded =
        variable != null
            ? variable.types().contains(ValueType.INT) || variable.types().contains(ValueType.LONG)
            : address >= 0
                && !model.code.causes.isCall(cause)
                && (model.code.at(address) instanceof Statement.Site
                    || model.code.at(address) instanceof Statement.Offer);
    return (variable != null && tracksOnlyType(variable))
        || (graded && levels[cause] < (variable != null ? HIGHEST : HIGHEST_FOR_SITES));
  }

  /** Whether a recursion is followed less deeply than the digits of a number may take. */
  public boolean isShallow(Blame recursion) {
    return recursion.causes().allMatch(cause -> levels[cause] < 2);
  }

  public Precision raised(BitSet causes) {
    byte[] higher = levels.clone();
    causes.stream().forEach(cause -> higher[cause]++);
    return new Precision(model, higher, false);
  }

  /** Tracks all that either does. */
  public Precision with(Precision other) {
    byte[] both = levels.clone();
    for (int cause = 0; cause < both.length; cause++) {
      both[cause] = (byte) Math.max(both[cause], other.levels[cause]);
    }
    return Arrays.equals(both, levels)
        ? this
        : Arrays.equals(both, other.levels) ? other : new Precision(model, both, false);
  }

  public boolean leavesOpen(Blame blame) {
    return blame.causes().anyMatch(cause -> !tracks(cause));
  }

  public boolean tracks(int cause) {
    return levels[cause] > 0;
  }

  /**
   * A global of several types is first tracked by type alone, which settles most doubts about it.
   */
  boolean tracksOnlyType(VariableSymbol variable) {
    return levels[model.code.causes.of(variable)] == 1
        && variable.storage() == VariableSymbol.Storage.GLOBAL
        && variable.types().size() > 1
        && !holdsTargets(variable);
  }

  /** One that may be of any type is more likely to be passed to a function that is never called. */
  private static boolean holdsTargets(VariableSymbol variable) {
    return variable.types().contains(ValueType.TARGET) && variable.types().size() <= 3;
  }

  boolean keepsAny(BitSet causes) {
    return kept.intersects(causes);
  }

  /** How far from zero a variable's value is kept. */
  long threshold(VariableSymbol variable) {
    int level = levels[model.code.causes.of(variable)];
    long least =
        variable.storage() == VariableSymbol.Storage.GLOBAL ? LEAST_THRESHOLD : LEAST_FOR_LOCALS;
    long threshold = least << (2 * (level - 1));
    long likely = model.thresholds[variable.index()];
    // It steps onto the largest constant that the variable meets, rather than over it.
    return level == HIGHEST
        ? Long.MAX_VALUE
        : likely > threshold / 2 && likely <= threshold * 2 ? Math.max(likely, least) : threshold;
  }

  boolean rounds(VariableSymbol local) {
    return levels[model.code.causes.of(local)] == 1;
  }

  long period(VariableSymbol variable) {
    long own = model.periods[variable.index()];
    return levels[model.code.causes.of(variable)] > 2
        ? Model.multiple(own, model.commonPeriod)
        : own;
  }

  /** How often a call, a thread or an offer may be pending at once, and still be followed. */
  int recursion(int address) {
    return LEAST_RECURSION << (2 * levels[model.code.causes.at(address)]);
  }

  /** A loop whose end is left open would pile up threads or offers for ever. */
  boolean isTooOften(int address, Stream<?> pending) {
    return !exact && pending.count() >= recursion(address);
  }
}
