package dev.storykiln.compiler.check.explicit;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The screens from which play may yet meet one occurrence. A search for that occurrence alone stops
 * at any other, so what it tracks does not multiply the rest of the story.
 */
final class Scope {
  final Occurrence target;

  /** By address; null until a search has held every state. */
  private @Nullable BitSet screens;

  Scope(Occurrence target) {
    this.target = target;
  }

  boolean includes(Vertex screen) {
    return screens == null || screens.get(screen.state.address());
  }

  /**
   * Takes a search that holds every state within this scope.
   *
   * @param arrivals the vertices that its ways through the target lead to
   */
  void narrow(StateSpace space, BitSet arrivals) {
    BitSet addresses = new BitSet();
    Attractor.leadingTo(space, vertex -> arrivals.get(vertex.index), edge -> true).stream()
        .mapToObj(space.vertices::get)
        .filter(Vertex::isScreen)
        .forEach(screen -> addresses.set(screen.state.address()));
    screens = addresses;
  }
}
