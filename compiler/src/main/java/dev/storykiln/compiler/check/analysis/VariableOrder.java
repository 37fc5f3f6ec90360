package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.limits.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Orders the state for the diagrams, whose size depends on little else. Things that change together
 * stand together, such as a key and its door. What lies behind a door follows it, and otherwise
 * things follow the story's geography.
 */
public final class VariableOrder {
  /** An action that involves more says little about any two. */
  private static final int MAX_INVOLVED = 8;

  /** Two items join if at least this share of the busier one's actions involves both. */
  private static final double MIN_AFFINITY = 0.3;

  private record Pair(int first, int second) {}

  private final Map<Integer, Integer> places = new LinkedHashMap<>();
  private final Map<Integer, Integer> actions = new HashMap<>();
  private final Map<Pair, Integer> shared = new LinkedHashMap<>();
  private final Map<Integer, List<Integer>> clusters = new HashMap<>();

  /** For each item, what the last conditional move on the way to its first write reads. */
  private final Map<Integer, Set<Integer>> gates = new HashMap<>();

  private VariableOrder() {}

  /** The {@link StateIds} that the story writes, from the top of the diagrams down. */
  public static List<Integer> of(SearchOrder searchOrder, Budget budget) {
    VariableOrder ordering = new VariableOrder();
    // A guard becomes the gate once its choice has led to another screen.
    Map<ControlFlow.Point, Set<Integer>> passing = new HashMap<>();
    Map<ControlFlow.Point, Set<Integer>> gates = new HashMap<>();
    for (ControlFlow.Point point : searchOrder.points) {
      budget.check();
      Set<Integer> passed = passing.getOrDefault(point, Set.of());
      Set<Integer> gate =
          point.screen != null && !passed.isEmpty() ? passed : gates.getOrDefault(point, Set.of());
      for (ControlFlow.Point child : searchOrder.children(point)) {
        gates.put(child, gate);
        passing.put(child, point.screen == null ? passed : guardOf(point, child));
      }
      for (ControlFlow.Arc arc : point.out) {
        ordering.note(arc, searchOrder.rank(point), gate);
      }
    }
    return ordering.order(budget);
  }

  private static Set<Integer> guardOf(ControlFlow.Point screen, ControlFlow.Point next) {
    for (ControlFlow.Arc arc : screen.out) {
      if (arc.to().index == next.index && arc.action() instanceof Action.TakeChoice choose) {
        return StateIds.read(choose.choice().guard());
      }
    }
    return Set.of();
  }

  private void note(ControlFlow.Arc arc, int rank, Set<Integer> gate) {
    Set<Integer> written = StateIds.written(arc.action());
    if (written.isEmpty()) {
      return;
    }
    for (int item : written) {
      places.putIfAbsent(item, rank);
      gates.putIfAbsent(item, gate);
    }
    Set<Integer> involved = new LinkedHashSet<>(written);
    addCauses(arc, involved);
    for (int item : involved) {
      actions.merge(item, 1, Integer::sum);
      for (int other : involved.size() <= MAX_INVOLVED ? involved : Set.<Integer>of()) {
        if (item < other && (written.contains(item) || written.contains(other))) {
          shared.merge(new Pair(item, other), 1, Integer::sum);
        }
      }
    }
  }

  /** Adds what was tested or written on the only way to an arc. */
  private static void addCauses(ControlFlow.Arc arc, Set<Integer> involved) {
    ControlFlow.Point point = arc.from();
    for (int i = 0; i < MAX_INVOLVED && point.screen == null && point.in.size() == 1; i++) {
      Action before = point.in.get(0).action();
      involved.addAll(StateIds.written(before));
      if (before instanceof Action.Test test) {
        involved.addAll(StateIds.read(test.condition()));
      } else if (before instanceof Action.TakeChoice choose) {
        involved.addAll(StateIds.read(choose.choice().guard()));
      }
      point = point.in.get(0).from();
    }
  }

  private List<Integer> order(Budget budget) {
    List<Integer> items = new ArrayList<>(places.keySet());
    items.sort(Comparator.comparingInt(this::place));
    for (int item : items) {
      clusters.put(item, new ArrayList<>(List.of(item)));
    }
    List<Pair> pairs = new ArrayList<>(shared.keySet());
    pairs.sort(Comparator.comparingDouble(pair -> -affinity(pair)));
    for (Pair pair : pairs) {
      budget.check();
      if (affinity(pair) >= MIN_AFFINITY) {
        join(pair);
      }
    }
    return nest(items);
  }

  /** Lists the clusters with each one after the cluster of its gate. */
  private List<Integer> nest(List<Integer> items) {
    List<Integer> heads = items.stream().filter(item -> head(item) == item).toList();
    List<Integer> roots = new ArrayList<>();
    Map<Integer, List<Integer>> behind = new HashMap<>();
    for (int head : heads) {
      List<Integer> siblings =
          gates.getOrDefault(head, Set.of()).stream()
              .filter(clusters::containsKey)
              .min(Comparator.comparingInt(item -> actions.getOrDefault(item, 0)))
              .map(gate -> behind.computeIfAbsent(head(gate), key -> new ArrayList<>()))
              .orElse(roots);
      siblings.add(head);
    }
    // Gates can stand behind one another in a ring, which has no root.
    roots.addAll(heads);
    Set<Integer> order = new LinkedHashSet<>();
    roots.forEach(root -> list(root, behind, order));
    return List.copyOf(order);
  }

  private void list(int head, Map<Integer, List<Integer>> behind, Set<Integer> order) {
    if (order.addAll(Objects.requireNonNull(clusters.get(head)))) {
      List<Integer> next = new ArrayList<>(behind.getOrDefault(head, List.of()));
      next.sort(Comparator.comparing(behind::containsKey));
      next.forEach(each -> list(each, behind, order));
    }
  }

  private int head(int item) {
    return Objects.requireNonNull(clusters.get(item)).get(0);
  }

  private void join(Pair pair) {
    List<Integer> one = clusters.get(pair.first());
    List<Integer> other = clusters.get(pair.second());
    if (one == null || other == null || one.get(0).equals(other.get(0))) {
      return;
    }
    boolean inOrder = place(one.get(0)) <= place(other.get(0));
    List<Integer> earlier = inOrder ? one : other;
    for (int item : inOrder ? other : one) {
      earlier.add(item);
      clusters.put(item, earlier);
    }
  }

  private int place(int item) {
    return places.getOrDefault(item, 0);
  }

  private double affinity(Pair pair) {
    int busier =
        Math.max(actions.getOrDefault(pair.first(), 1), actions.getOrDefault(pair.second(), 1));
    return (double) shared.getOrDefault(pair, 0) / busier;
  }
}
