package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for each address, the flags and variables that play may read before it writes them, up to
 * the return from the call that it is in. What a divert through a value reads of the globals counts
 * where its target is named, and for as long as a state holds that target. States that differ only
 * in the rest are one.
 */
final class LiveState {
  /** If the sets could take more bits than this, all globals count as live everywhere. */
  private static final long MAX_BITS = 2_000_000_000;

  private static final BitSet NOTHING = new BitSet();

  private final FlatCode code;
  private final BitSet[] live;
  private final BitSet returns = new BitSet();
  private final BitSet locals = new BitSet();
  private final BitSet registers = new BitSet();
  private final BitSet alwaysLive = new BitSet();
  private final BitSet externals = new BitSet();
  private final BitSet recordsOfTargets = new BitSet();
  private final Map<String, Integer> targets = new HashMap<>();

  /** By address: the blocks of the targets that it names. */
  private final Map<Integer, List<Integer>> named = new HashMap<>();

  private final BitSet readByScreens = new BitSet();

  LiveState(FlatCode code, Budget budget) {
    this.code = code;
    live = new BitSet[code.size()];
    Arrays.fill(live, NOTHING);
    classify(code.story);
    if ((long) code.size() * code.causes.at(0) > MAX_BITS) {
      alwaysLive.set(0, code.causes.at(0));
      alwaysLive.andNot(locals);
      alwaysLive.andNot(registers);
    }
    List<int[]> successors = IntStream.range(0, live.length).mapToObj(code::successors).toList();
    List<BitSet> reads = IntStream.range(0, live.length).mapToObj(this::reads).toList();
    solve(successors, reads, budget);
    if (!alwaysLive.isEmpty()) {
      Map<BitSet, BitSet> widened = new HashMap<>();
      Arrays.setAll(live, address -> widened.computeIfAbsent(live[address], this::withAlwaysLive));
    }
  }

  private BitSet withAlwaysLive(BitSet own) {
    BitSet all = (BitSet) alwaysLive.clone();
    all.or(own);
    return all;
  }

  /** By cause. It must not be changed. */
  BitSet at(int address) {
    return live[address];
  }

  BitSet globalsAt(int address) {
    BitSet globals = (BitSet) live[address].clone();
    globals.andNot(locals);
    globals.andNot(registers);
    return globals;
  }

  /** Whether play can go on from here to return from the call that it is in. */
  boolean returns(int address) {
    return returns.get(address);
  }

  private void classify(StoryIr story) {
    for (VariableSymbol variable : story.state().variables()) {
      locals.set(code.causes.of(variable), variable.storage() == VariableSymbol.Storage.LOCAL);
      registers.set(
          code.causes.of(variable), variable.storage() == VariableSymbol.Storage.REGISTER);
    }
    story.state().externalFlags().forEach(flag -> externals.set(code.causes.of(flag)));
    story
        .state()
        .externalVariables()
        .forEach(each -> externals.set(code.causes.of(each.variable())));
    Set<String> held = new HashSet<>();
    for (Value.Literal literal : Trees.expressions(story, Value.Literal.class)) {
      if (literal.datum() instanceof Datum.Target target) {
        held.add(target.name());
      }
    }
    for (EntryPoint point : story.entryPoints()) {
      if (held.contains(point.name())) {
        targets.put(point.name(), code.block(point.block()));
        addReads(point.visits(), recordsOfTargets);
        addReads(
            point.lastTurn() == null ? null : new Value.Read(point.lastTurn()), recordsOfTargets);
      }
    }
    addReads(story.about().goal(), readByScreens);
    addReads(
        story.state().health() == null ? null : story.state().health().isEmpty(), readByScreens);
  }

  private void addReads(@Nullable Expression expression, BitSet reads) {
    for (Expression part : expression == null ? List.<Expression>of() : Trees.parts(expression)) {
      if (part instanceof Condition.IsSet isSet) {
        reads.set(code.causes.of(isSet.flag()));
      } else if (part instanceof Value.Read read) {
        reads.set(code.causes.of(read.variable()));
      } else if (part instanceof Value.Address address) {
        reads.set(code.causes.of(address.variable()));
      } else if (part instanceof Value.Apply apply
          && (apply.builtin() == Builtin.VISITS || apply.builtin() == Builtin.LAST_TURN)) {
        reads.or(recordsOfTargets);
      }
    }
  }

  private BitSet reads(int address) {
    Statement statement = code.at(address);
    BitSet reads = new BitSet();
    // The text of a choice never steers play.
    List<Expression> inputs =
        statement instanceof Statement.Offer offer
            ? List.of(offer.choice().guard())
            : Inputs.of(statement);
    for (Expression input : inputs) {
      addReads(input, reads);
      for (Expression part : Trees.parts(input)) {
        if (part instanceof Value.Literal literal
            && literal.datum() instanceof Datum.Target target) {
          named.computeIfAbsent(address, key -> new ArrayList<>()).add(targets.get(target.name()));
        }
      }
    }
    if (statement instanceof Statement.Draw draw) {
      draw.drawn().forEach(flag -> reads.set(code.causes.of(flag)));
    } else if (statement instanceof Statement.Await await) {
      await.menu().choices().forEach(choice -> addReads(choice.guard(), reads));
    }
    if (FlatCode.isScreen(statement)) {
      reads.or(readByScreens);
    }
    reads.andNot(alwaysLive);
    return reads.isEmpty() ? NOTHING : reads;
  }

  private void solve(List<int[]> successors, List<BitSet> reads, Budget budget) {
    List<List<Integer>> predecessors = new ArrayList<>();
    successors.forEach(any -> predecessors.add(new ArrayList<>(1)));

    for (int address = 0; address < live.length; address++) {
      for (int next : successors.get(address)) {
        predecessors.get(next).add(address);
      }
      for (int target : named.getOrDefault(address, List.of())) {
        predecessors.get(target).add(address);
      }
      for (int resume : code.resumes(address)) {
        predecessors.get(resume).add(address);
      }
    }
    BitSet pending = new BitSet();
    pending.set(0, live.length);
    // Statements are laid out last first, and blocks first to last.
    for (int at = pending.length() - 1; at >= 0; ) {
      budget.tick();
      pending.clear(at);

      if (update(at, successors.get(at), reads.get(at))) {
        predecessors.get(at).forEach(pending::set);
      }

      at = pending.get(at + 1) ? at + 1 : pending.previousSetBit(at);
      at = at >= 0 ? at : pending.length() - 1;
    }
  }

  private boolean update(int address, int[] successors, BitSet reads) {
    Statement statement = code.at(address);
    BitSet all = new BitSet();
    boolean leaves = false;
    if (statement instanceof Statement.Call call) {
      leaves = acrossCall(code.block(call.target()), code.block(call.resume()), all);
    } else if (statement instanceof Statement.Return) {
      code.resumes(address).forEach(resume -> all.or(live[resume]));
      all.and(registers);
      leaves = true;
    } else {
      for (int next : successors) {
        all.or(live[next]);
        leaves |= returns.get(next) && !(statement instanceof Statement.Reset);
      }
      kill(statement, all);
    }
    for (int target : named.getOrDefault(address, List.of())) {
      all.or(globalsAt(target));
    }
    all.or(reads);
    if (all.equals(live[address]) && leaves == returns.get(address)) {
      return false;
    }
    live[address] =
        successors.length > 0 && all.equals(live[successors[0]]) ? live[successors[0]] : all;
    returns.set(address, leaves);
    return true;
  }

  private boolean acrossCall(int target, int resume, BitSet all) {
    all.or(live[target]);
    all.andNot(locals);
    BitSet after = (BitSet) live[resume].clone();
    after.andNot(registers);
    // A call that never returns may still use the locals that it is lent.
    if (!returns.get(target)) {
      after.and(locals);
    }
    all.or(after);
    return returns.get(target) && returns.get(resume);
  }

  private void kill(Statement statement, BitSet all) {
    if (statement instanceof Statement.SetFlag set) {
      all.clear(code.causes.of(set.flag()));
    } else if (statement instanceof Statement.Assign assign) {
      all.clear(code.causes.of(assign.variable()));
    } else if (statement instanceof Statement.Draw draw) {
      all.clear(code.causes.of(draw.result()));
    } else if (statement instanceof Statement.Dispatch) {
      BitSet inFrame = (BitSet) locals.clone();
      inFrame.or(registers);
      all.and(inFrame);
    } else if (statement instanceof Statement.Reset) {
      all.and(externals);
    } else if (FlatCode.isScreen(statement)) {
      all.andNot(registers);
    }
  }
}
