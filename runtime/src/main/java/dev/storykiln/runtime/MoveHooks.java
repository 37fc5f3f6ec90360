package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Does what must be done round each move of a game that has listeners, a history or several
 * conversations. A plain game has none, and pays one test for that.
 */
final class MoveHooks {
  final Listeners listeners = new Listeners();

  /** Whether several views of the game have it, so that none may drop it. */
  boolean isShared;

  private final Memory memory;
  private final Deque<Memory> history = new ArrayDeque<>();
  private int historyLimit;

  MoveHooks(Memory memory) {
    this.memory = memory;
  }

  boolean isIdle() {
    return listeners.all.isEmpty() && historyLimit == 0 && memory.conversations().isEmpty();
  }

  /**
   * A copy of the game for {@link #after}, if that has use for one. What the game does while the
   * story calls it is part of the move that is under way.
   */
  @Nullable Memory before() {
    if (isIdle() || memory.isCallingGame()) {
      return null;
    }
    // Only another conversation can change the values that a shortcut's lines show.
    if (!memory.conversations().isEmpty()) {
      memory.main.leaveShortcut();
    }
    for (Machine machine : memory.conversations().values()) {
      machine.leaveShortcut();
    }
    return new Memory(memory);
  }

  /** Ends a move of one conversation. */
  void after(@Nullable Memory before, Machine moved, boolean undoable) {
    if (before == null) {
      return;
    }
    try {
      refreshOthers(moved);
    } catch (StoryException failure) {
      memory.become(before);
      throw failure;
    }
    if (undoable) {
      history.addLast(before);
      limitHistory(historyLimit);
    }
    listeners.announce(before, memory);
  }

  @SuppressWarnings("ReferenceEquality")
  private void refreshOthers(Machine moved) {
    if (memory.main != moved) {
      memory.main.refresh();
    }
    for (Machine machine : memory.conversations().values()) {
      if (machine != moved) {
        machine.refresh();
      }
    }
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

  boolean canUndo() {
    return !history.isEmpty();
  }

  void undo() {
    Memory before = new Memory(memory);
    memory.become(history.removeLast());
    listeners.announce(before, memory);
  }
}
