package dev.storykiln.compiler.check.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Numbers a flow's points so that neighbours in the story get close numbers.
 *
 * <p>A <em>rank</em> counts through the tree of shortest ways from the start, side branches before
 * the main way, so that every branch is one range of ranks. Points that nothing leads to have none.
 */
public final class SearchOrder {
  /** By rank. */
  public final List<ControlFlow.Point> points = new ArrayList<>();

  private final int[] ranks;
  private final int[] sizes;
  private final int[] sequence;
  private final List<List<ControlFlow.Point>> children = new ArrayList<>();

  public SearchOrder(ControlFlow flow) {
    int count = flow.points.size();
    ranks = new int[count];
    sizes = new int[count];
    sequence = new int[count];
    for (int i = 0; i < count; i++) {
      children.add(new ArrayList<>(1));
    }
    growTree(flow.start);
    rankFrom(flow.start);
    sequenceFrom(flow.start, new BitSet(), count);
  }

  public int rank(ControlFlow.Point point) {
    return ranks[point.index];
  }

  /** The points whose shortest way from the start leads through this one. */
  public List<ControlFlow.Point> children(ControlFlow.Point point) {
    return children.get(point.index);
  }

  /** Orders points so that, loops apart, each comes after all that lead to it. */
  public int sequence(ControlFlow.Point point) {
    return sequence[point.index];
  }

  /**
   * Works through the screens that wait, until none does.
   *
   * <p>A part of the story is settled before its results travel on, which keeps the sets of states
   * regular and so their diagrams small: "any of these chests" takes a node for each chest, but "at
   * most ten of them", which a search by distance meets, takes ten.
   *
   * @param waiting the ranks that have work
   * @param visit does the work of a rank, and may give work to any
   */
  public void settle(BitSet waiting, IntConsumer visit) {
    new Sweep(waiting, visit).branch(points.get(0));
  }

  private final class Sweep {
    private final BitSet waiting;
    private final IntConsumer visit;

    Sweep(BitSet waiting, IntConsumer visit) {
      this.waiting = waiting;
      this.visit = visit;
    }

    void branch(ControlFlow.Point root) {
      if (!waits(rank(root), end(root))) {
        return;
      }
      List<ControlFlow.Point> mainWay = new ArrayList<>(List.of(root));
      for (List<ControlFlow.Point> next = children.get(root.index); !next.isEmpty(); ) {
        ControlFlow.Point largest = next.get(next.size() - 1);
        mainWay.add(largest);
        next = children.get(largest.index);
      }
      stretch(mainWay, end(root));
    }

    /** Halving a long way settles it in n log n visits, where going back each time takes n². */
    private void stretch(List<ControlFlow.Point> way, int end) {
      int half = way.size() / 2;
      while (waits(rank(way.get(0)), end)) {
        if (half == 0) {
          junction(way.get(0));
        } else {
          stretch(way.subList(0, half), rank(way.get(half)));
          stretch(way.subList(half, way.size()), end);
        }
      }
    }

    /** Hands what one side branch brings back to the next. */
    private void junction(ControlFlow.Point point) {
      List<ControlFlow.Point> branches = children.get(point.index);
      int side = 0;
      do {
        if (waiting.get(rank(point))) {
          visit.accept(rank(point));
        }
        if (side < branches.size() - 1) {
          branch(branches.get(side));
        }
        side++;
      } while (side < branches.size() - 1);
    }

    private boolean waits(int from, int to) {
      int first = waiting.nextSetBit(from);
      return first >= 0 && first < to;
    }

    private int end(ControlFlow.Point root) {
      return rank(root) + sizes[root.index];
    }
  }

  private void growTree(ControlFlow.Point start) {
    List<ControlFlow.Point> found = new ArrayList<>(List.of(start));
    sizes[start.index] = 1;
    for (int i = 0; i < found.size(); i++) {
      for (ControlFlow.Point next : found.get(i).successors()) {
        if (sizes[next.index] == 0) {
          sizes[next.index] = 1;
          children.get(found.get(i).index).add(next);
          found.add(next);
        }
      }
    }
    Comparator<ControlFlow.Point> smallFirst = Comparator.comparingInt(point -> sizes[point.index]);
    for (int i = found.size() - 1; i >= 0; i--) {
      int parent = found.get(i).index;
      children.get(parent).sort(smallFirst);
      for (ControlFlow.Point child : children.get(parent)) {
        sizes[parent] += sizes[child.index];
      }
    }
  }

  private void rankFrom(ControlFlow.Point point) {
    ranks[point.index] = points.size();
    points.add(point);
    for (ControlFlow.Point child : children.get(point.index)) {
      rankFrom(child);
    }
  }

  /** Numbers downwards from {@code free}, and gives the last number used. */
  private int sequenceFrom(ControlFlow.Point point, BitSet seen, int free) {
    seen.set(point.index);
    int last = free;
    List<ControlFlow.Point> successors = point.successors();
    for (int i = successors.size() - 1; i >= 0; i--) {
      if (!seen.get(successors.get(i).index)) {
        last = sequenceFrom(successors.get(i), seen, last);
      }
    }
    sequence[point.index] = last - 1;
    return last - 1;
  }
}
