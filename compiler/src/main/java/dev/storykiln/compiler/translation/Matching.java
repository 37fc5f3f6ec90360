package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a story's texts with a file's units, each at most once. Keys shift when a story is edited,
 * so no pair is sure unless its source texts are the same.
 */
final class Matching {
  /** Likeness is measured for every pair in a family, so a larger one goes by keys alone. */
  private static final long MOST_COMPARISONS = 250_000;

  private static final double LEAST_LIKENESS = 0.5;

  /**
   * A text's unit.
   *
   * @param sure whether it is known to have been written for this very line
   */
  record Pairing(Unit unit, boolean sure) {
    boolean isShown() {
      return sure && unit.isFinished();
    }
  }

  private record Bucket(List<TextIdentity> lines, List<Unit> units) {}

  private record Candidate(TextIdentity line, Unit unit, double likeness) {}

  private final Map<Integer, TextIdentity> lines = new LinkedHashMap<>();
  private final IdentityHashMap<TextIdentity, Pairing> matches = new IdentityHashMap<>();
  private final Set<Unit> spare;

  /** Pairs those whose source texts are the same, from the closest context to the widest. */
  Matching(List<Text> texts, List<Unit> units) {
    texts.forEach(text -> lines.put(text.index(), TextIdentity.of(text)));
    spare = new LinkedHashSet<>(units);
    Function<TextIdentity, List<String>> here =
        line -> List.of(line.source(), line.family(), line.place(), line.speaker());
    groups(here, unit -> !unit.removed).forEach(this::pairNeighbours);
    // A tool may have dropped the context.
    groups(
            line -> List.of(line.source(), line.family()),
            unit -> !unit.removed && unit.line.place().isEmpty() && unit.line.speaker().isEmpty())
        .forEach(this::pairNeighbours);
    for (Function<TextIdentity, List<String>> wider :
        List.<Function<TextIdentity, List<String>>>of(
            here, line -> List.of(line.source(), line.speaker()))) {
      groups(wider, Unit::holdsWork).forEach(group -> pairInOrder(group, agree(group.units())));
    }
    groups(line -> List.of(line.source()), Unit::holdsWork)
        .forEach(group -> pairInOrder(group, false));
  }

  @Nullable Pairing of(Text text) {
    return matches.get(lines.get(text.index()));
  }

  /** The units that no text has, in the file's order. */
  Set<Unit> spare() {
    return spare;
  }

  /** Guesses which of the remaining units were written for an earlier wording. */
  void pairRewritten() {
    Predicate<Unit> usable = unit -> !unit.removed && unit.holdsWork();
    groups(line -> List.of(line.family()), usable).forEach(this::pairAlike);
    groups(line -> List.of(line.key()), usable).forEach(group -> pairInOrder(group, false));
  }

  /** The unpaired texts and units that share something. */
  private List<Bucket> groups(Function<TextIdentity, List<String>> shared, Predicate<Unit> usable) {
    Map<List<String>, Bucket> groups = new LinkedHashMap<>();
    for (TextIdentity line : lines.values()) {
      if (!matches.containsKey(line)) {
        groups
            .computeIfAbsent(
                shared.apply(line), any -> new Bucket(new ArrayList<>(), new ArrayList<>()))
            .lines()
            .add(line);
      }
    }
    for (Unit unit : spare) {
      Bucket group = groups.get(shared.apply(unit.line));
      if (group != null && usable.test(unit)) {
        group.units().add(unit);
      }
    }
    return groups.values().stream().filter(group -> !group.units().isEmpty()).toList();
  }

  /** Equal lines in one place can be told apart only while none has been added or removed. */
  private void pairNeighbours(Bucket group) {
    Map<String, Unit> byKey = new HashMap<>();
    group.units().forEach(unit -> byKey.put(unit.line.key(), unit));
    boolean sameCount = group.lines().size() == group.units().size();
    if (sameCount && group.lines().stream().allMatch(line -> byKey.containsKey(line.key()))) {
      group
          .lines()
          .forEach(line -> pair(line, Objects.requireNonNull(byKey.get(line.key())), true));
    } else {
      pairInOrder(group, sameCount || agree(group.units()));
    }
  }

  private static boolean agree(List<Unit> units) {
    return units.stream().allMatch(unit -> unit.target.equals(units.get(0).target));
  }

  private void pairInOrder(Bucket group, boolean sure) {
    for (int i = 0; i < Math.min(group.lines().size(), group.units().size()); i++) {
      pair(group.lines().get(i), group.units().get(i), sure);
    }
  }

  private void pair(TextIdentity line, Unit unit, boolean sure) {
    if (!matches.containsKey(line) && spare.remove(unit)) {
      matches.put(line, new Pairing(unit, sure));
    }
  }

  private void pairAlike(Bucket group) {
    if ((long) group.lines().size() * group.units().size() > MOST_COMPARISONS) {
      return;
    }
    List<Set<String>> old = group.units().stream().map(unit -> letterPairs(unit.line)).toList();
    List<Candidate> candidates = new ArrayList<>();
    for (TextIdentity line : group.lines()) {
      Set<String> now = letterPairs(line);
      for (int i = 0; i < old.size(); i++) {
        long common = now.stream().filter(old.get(i)::contains).count();
        double likeness = 2.0 * common / (now.size() + old.get(i).size());
        if (likeness >= LEAST_LIKENESS) {
          candidates.add(new Candidate(line, group.units().get(i), likeness));
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(Candidate::likeness).reversed());
    candidates.forEach(best -> pair(best.line(), best.unit(), false));
  }

  private static Set<String> letterPairs(TextIdentity line) {
    Set<String> pairs = new HashSet<>();
    for (int i = 2; i <= line.source().length(); i++) {
      pairs.add(line.source().substring(i - 2, i));
    }
    return pairs;
  }
}
