package dev.storykiln.compiler.check;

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
final class Liveness {
  /** Beyond this many points times items, the analysis would need too much memory. */
  private static final long MAX_BITS = 500_000_000;

  private static final BitSet NOTHING = new BitSet();

  private final StoryIr story;
  private final BitSet lasting = new BitSet();

  /** By point, and shared. Inside a call that may return, it covers play up to the return. */
  private final BitSet[] live;

  Liveness(StoryIr story, Tally tally, Flow flow, Outline outline, Budget budget) {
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
      lasting.or(bits(Items.read(story.about().goal())));
    }
    if (tally.exact() != null) {
      lasting.set(bit(~tally.exact().index()));
    }
    solve(outline, budget);
  }

  /** The items that matter before an arc, or that it writes, and do not matter after it. */
  List<Integer> dying(Flow.Arc arc) {
    if (arc.to().returns) {
      return List.of();
    }
    BitSet dying = bits(Items.written(arc.action()));
    dying.or(live[arc.from().index]);
    for (Flow.Arc call : arc.from().callers) {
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
  private void solve(Outline outline, Budget budget) {
    BitSet[] reads = new BitSet[live.length];
    TreeSet<Flow.Point> pending = new TreeSet<>(Comparator.comparingInt(outline::sequence));
    for (Flow.Point point : outline.points) {
      budget.check();
      reads[point.index] = reads(point);
      pending.add(point);
    }
    boolean down = true;
    Flow.Point point = pending.last();
    while (!pending.isEmpty()) {
      budget.check();
      Flow.Point next = down ? pending.floor(point) : pending.ceiling(point);
      if (next == null) {
        down = !down;
        continue;
      }
      point = next;
      pending.remove(point);
      if (update(point, reads[point.index])) {
        for (List<Flow.Arc> arcs : List.of(point.in, point.callers)) {
          for (Flow.Arc arc : arcs) {
            if (reads[arc.from().index] != null) {
              pending.add(arc.from());
            }
          }
        }
      }
    }
  }

  private BitSet reads(Flow.Point point) {
    BitSet reads = new BitSet();
    // A screen's guards decide which number each choice has.
    for (Flow.Arc arc : point.screen == null ? point.out : point.in) {
      for (Expression expression : arc.action().expressions()) {
        reads.or(bits(Items.read(expression)));
      }
    }
    return reads;
  }

  private boolean update(Flow.Point point, BitSet reads) {
    BitSet all = new BitSet();
    for (Flow.Arc arc : point.out) {
      if (!(arc.action() instanceof Action.Reset)) {
        all.or(live[arc.to().index]);
        all.andNot(bits(Items.written(arc.action())));
      }
      if (arc.action() instanceof Action.Call call && arc.to().returns) {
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
