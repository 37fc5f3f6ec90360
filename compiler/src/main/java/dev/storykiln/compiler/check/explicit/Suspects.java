package dev.storykiln.compiler.check.explicit;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The story errors and idle screens that no search has ruled out. Each search that holds every
 * state narrows them, so two that need different things tracked never need both at once.
 */
final class Suspects {
  /** By kind; a kind is missing until some search has covered it. */
  private final Map<Occurrence.Kind, Set<Occurrence>> left = new EnumMap<>(Occurrence.Kind.class);

  /** Takes a search that holds every state within its scope. */
  void narrow(StateSpace space) {
    for (Occurrence.Kind kind : List.of(Occurrence.Kind.STUCK, Occurrence.Kind.ERROR)) {
      if (space.covers(kind) && space.scope == null) {
        left.computeIfAbsent(kind, key -> space.met(occurrence -> occurrence.kind() == kind));
      }
      if (space.covers(kind) && left.containsKey(kind)) {
        left.get(kind).removeIf(space::lacks);
      }
    }
  }

  boolean isRuledOut(Occurrence occurrence) {
    Set<Occurrence> ofKind = left.get(occurrence.kind());
    return ofKind != null && !ofKind.contains(occurrence);
  }

  /** Some search must have covered the kind. */
  List<Occurrence> of(Occurrence.Kind kind) {
    return List.copyOf(Objects.requireNonNull(left.get(kind)));
  }
}
