package dev.storykiln.compiler.check.symbolic;

import java.util.LinkedHashMap;
import java.util.Map;

/** Some reachable states at a node, and when the search first met one of them. */
record Witness(Unfolding.Node node, int states, int time) {
  /** Keeps, for each cause, the witness that the search met first. */
  static final class Earliest<K> {
    final Map<K, Witness> byCause = new LinkedHashMap<>();

    private final Exploration search;

    Earliest(Exploration search) {
      this.search = search;
    }

    /** Tells whether these are now the cause's witness. */
    boolean offer(K cause, Unfolding.Node node, int states) {
      int time = search.reached.firstTime(node, states);
      Witness best = byCause.get(cause);
      if (time < 0 || (best != null && best.time() <= time)) {
        return false;
      }
      byCause.put(cause, new Witness(node, states, time));
      return true;
    }
  }
}
