package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds where a flag or variable stops mattering, because play will not read it again before it is
 * written. Forgetting it there keeps a long story's early chapters out of its late ones' diagrams.
 */
public final class Liveness {
  /** Beyond this many points times items, the analysis would need too much memory. */
  private static final long MAX_BITS = 500_000_000;

  private static final BitSet NOTHING = new BitSet();

  private final StoryIr story;
  private final BitSet lasting = new BitSet();

  /** By point, and shared. Inside a call that may return, it covers play up to the return. */
  private final BitSet[] live;

  public Liveness(
      StoryIr story, Tally tally, ControlFlow flow, SearchOrder searchOrder, Budget budget) {
    this.story = story;
    live = new BitSet[flow.points.size()];
    Arrays.fill(live, NOTHING);
    State state = story.state();
    int items = state.flags().size() + state.variables().size();
    if ((long) items * live.length > MAX_BITS) {
      lasting.set(0, items);
      return;
    }
    state.externalFlags().forEach(flag -> lasting.set(bit(flag.index())));
    state.externalVariables().forEach(external -> lasting.set(bit(~external.variable().index())));
    if (story.about().goal() != null) {
      lasting.or(bits(StateIds.read(story.about().goal())));
    }
    if (tally.exact() != null) {
      lasting.set(bit(~tally.exact().index()));
    }
    solve(searchOrder, budget);
  }

  /** The items that matter before an arc, or that it writes, and do not matter after it. */
  public List<Integer> dying(ControlFlow.Arc arc) {
    if (arc.to().returns) {
      return List.of();
    }
    BitSet dying = bits(StateIds.written(arc.action()));
    dying.or(live[arc.from().index]);
    for (ControlFlow.Arc call : arc.from().callers) {
      dying.or(live[call.from().index]);
    }
    dying.andNot(live[arc.to().index]);
    dying.andNot(lasting);
    int variables = story.state().variables().size();
    List<Integer> items = new ArrayList<>();
    for (int bit = dying.nextSetBit(0); bit >= 0; bit = dying.nextSetBit(bit + 1)) {
      // The flags beyond the story's own are a tally's, which are read at the very end.
      if (bit - variables < story.state().flags().size()) {
        items.add(bit - variables >= 0 ? bit - variables : ~bit);
      }
    }
    return items;
  }

  /** Sweeps to and fro, so that a long corridor takes a few sweeps and not one for each room. */
  private void solve(SearchOrder searchOrder, Budget budget) {
    BitSet[] reads = new BitSet[live.length];
    TreeSet<ControlFlow.Point> pending =
        new TreeSet<>(Comparator.comparingInt(searchOrder::sequence));
    for (ControlFlow.Point point : searchOrder.points) {
      budget.check();
      reads[point.index] = reads(point);
      pending.add(point);
    }
    boolean down = true;
    ControlFlow.Point point = pending.last();
    while (!pending.isEmpty()) {
      budget.check();
      ControlFlow.Point next = down ? pending.floor(point) : pending.ceiling(point);
      if (next == null) {
        down = !down;
        continue;
      }
      point = next;
      pending.remove(point);
      if (update(point, reads[point.index])) {
        for (List<ControlFlow.Arc> arcs : List.of(point.in, point.callers)) {
          for (ControlFlow.Arc arc : arcs) {
            if (reads[arc.from().index] != null) {
              pending.add(arc.from());
            }
          }
        }
      }
    }
  }

  private BitSet reads(ControlFlow.Point point) {
    BitSet reads = new BitSet();
    // A screen's guards decide which number each choice has.
    for (ControlFlow.Arc arc : point.screen == null ? point.out : point.in) {
      for (Expression expression : arc.action().expressions()) {
        reads.or(bits(StateIds.read(expression)));
      }
    }
    return reads;
  }

  private boolean update(ControlFlow.Point point, BitSet reads) {
    BitSet all = new BitSet();
    for (ControlFlow.Arc arc : point.out) {
      if (!(arc.action() instanceof Action.ResetState)) {
        all.or(live[arc.to().index]);
        all.andNot(bits(StateIds.written(arc.action())));
      }
      if (arc.action() instanceof Action.PushCall call && arc.to().returns) {
        all.or(live[call.resume().index]);
      }
    }
    all.or(reads);
    if (all.equals(live[point.index])) {
      return false;
    }
    BitSet next = point.out.isEmpty() ? NOTHING : live[point.out.get(0).to().index];
    live[point.index] = all.equals(next) ? next : all;
    return true;
  }

  private BitSet bits(Set<Integer> items) {
    BitSet bits = new BitSet();
    for (int item : items) {
      bits.set(bit(item));
    }
    return bits;
  }

  private int bit(int item) {
    return item < 0 ? ~item : story.state().variables().size() + item;
  }
}
