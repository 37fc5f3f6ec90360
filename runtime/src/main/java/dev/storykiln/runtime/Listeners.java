package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.StateRow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells a game's listeners of changes, in the order in which they happened. */
final class Listeners {
  /** One flag or variable that has another value. */
  private static final class Change {
    final StateRow row;
    final Object before;
    final Object after;

    Change(StateRow row, Object before, Object after) {
      this.row = row;
      this.before = before;
      this.after = after;
    }

    void tell(Listener listener) {
      if (Globals.isBoolean(row)) {
        listener.flagChanged(row.name, (Boolean) after);
      } else if (isInteger(before) && isInteger(after)) {
        listener.variableChanged(
            row.name, ((Number) before).longValue(), ((Number) after).longValue());
      } else {
        listener.valueChanged(row.name, before, after);
      }
    }

    private static boolean isInteger(Object value) {
      return value instanceof Long || value instanceof Integer;
    }
  }

  /** A listener may add or remove listeners while it is being called. */
  final List<Listener> all = new CopyOnWriteArrayList<>();

  private final Deque<Change> untold = new ArrayDeque<>();
  private boolean telling;

  void announce(Memory before, Memory now) {
    if (all.isEmpty()) {
      return;
    }
    for (int word = 0; word < now.words.length; word++) {
      // After an undo, one handle can stand for two things.
      if (before.words[word] != now.words[word] || Word.isHandle(now.words[word])) {
        compare(word, before, now);
      }
    }
    if (!telling) {
      tellAll();
    }
  }

  private void compare(int word, Memory before, Memory now) {
    List<StateRow> rows = now.tables.symbols().byWord.get(word);
    for (int i = 0; rows != null && i < rows.size(); i++) {
      Object old = Globals.valueOf(before, rows.get(i));
      Object value = Globals.valueOf(now, rows.get(i));
      if (!old.equals(value)) {
        untold.add(new Change(rows.get(i), old, value));
      }
    }
  }

  /** A listener that throws keeps nothing from the others, and the first exception comes out. */
  private void tellAll() {
    RuntimeException first = null;
    telling = true;
    try {
      while (!untold.isEmpty()) {
        Change change = untold.remove();
        for (Listener listener : all) {
          try {
            change.tell(listener);
          } catch (RuntimeException e) {
            first = first == null ? e : first;
          }
        }
      }
    } finally {
      telling = false;
    }
    if (first != null) {
      throw first;
    }
  }
}
