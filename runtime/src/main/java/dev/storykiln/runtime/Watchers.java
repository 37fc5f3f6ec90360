package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a game may opt into for one playthrough: listeners, a history and fixed rolls. */
final class Watchers {
  /** A listener may add or remove listeners while it is being called. */
  final List<Listener> listeners = new CopyOnWriteArrayList<>();

  final Deque<Machine> history = new ArrayDeque<>();
  long[] fixedRolls = {};

  private int historyLimit;

  boolean idle() {
    return listeners.isEmpty() && historyLimit == 0 && fixedRolls.length == 0;
  }

  void fixRoll(long result) {
    fixedRolls = Arrays.copyOf(fixedRolls, fixedRolls.length + 1);
    fixedRolls[fixedRolls.length - 1] = result;
  }

  void limitHistory(int steps) {
    if (steps < 0) {
      throw new IllegalArgumentException("a history cannot hold " + steps + " steps");
    }
    historyLimit = steps;
    while (history.size() > steps) {
      history.removeFirst();
    }
  }

  void remember(Machine before) {
    history.addLast(before);
    limitHistory(historyLimit);
  }

  void announce(Symbols symbols, long[] before, long[] now) {
    if (listeners.isEmpty() || Arrays.equals(before, now)) {
      return;
    }
    // A listener may write to the playthrough, which is then announced in its own turn.
    long[] after = now.clone();
    for (int word = 0; word < after.length; word++) {
      if (before[word] != after[word]) {
        String variable = symbols.names.get(~word);
        for (Listener listener : listeners) {
          if (variable != null) {
            listener.variableChanged(variable, before[word], after[word]);
          }
          for (long rest = before[word] ^ after[word]; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            String flag = symbols.names.get(word * Long.SIZE + bit);
            if (flag != null) {
              listener.flagChanged(flag, (after[word] >>> bit & 1) != 0);
            }
          }
        }
      }
    }
  }
}
