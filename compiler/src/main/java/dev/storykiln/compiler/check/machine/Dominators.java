package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.limits.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds each vertex's immediate dominator, by the iteration of Cooper, Harvey and Kennedy. */
final class Dominators {
  private final List<int[]> successors;
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final List<Integer> postorder = new ArrayList<>();
  private final int[] numbers;
  private final int[] dominators;

  private Dominators(List<int[]> successors) {
    this.successors = successors;
    successors.forEach(any -> predecessors.add(new ArrayList<>(1)));
    numbers = new int[successors.size()];
    dominators = new int[numbers.length];
    Arrays.fill(dominators, -1);
  }

  /** The root has itself, and what cannot be reached has -1. */
  static int[] of(List<int[]> successors, int root, Budget budget) {
    Dominators graph = new Dominators(successors);
    graph.visit(root);
    graph.dominators[root] = root;
    while (graph.sweep()) {
      budget.check();
    }
    return graph.dominators;
  }

  private void visit(int vertex) {
    numbers[vertex] = -1;
    for (int next : successors.get(vertex)) {
      predecessors.get(next).add(vertex);
      if (numbers[next] == 0) {
        visit(next);
      }
    }
    postorder.add(vertex);
    numbers[vertex] = postorder.size();
  }

  private boolean sweep() {
    boolean changed = false;
    for (int i = postorder.size() - 2; i >= 0; i--) {
      int vertex = postorder.get(i);
      int common =
          predecessors.get(vertex).stream()
              .filter(before -> dominators[before] >= 0)
              .reduce(this::meet)
              .orElseThrow();
      changed |= dominators[vertex] != common;
      dominators[vertex] = common;
    }
    return changed;
  }

  private int meet(int first, int second) {
    int one = first;
    int other = second;
    while (one != other) {
      if (numbers[one] < numbers[other]) {
        one = dominators[one];
      } else {
        other = dominators[other];
      }
    }
    return one;
  }
}
