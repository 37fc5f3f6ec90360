package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.Tables;
import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the conversations of one playthrough share. Each has a {@link Machine} of its own. */
public final class Memory {
  /** Flags as bits, then one word for each global and each property of the stage. */
  public final long[] words;

  public final Tables tables;
  public final Dice dice;
  public final Machine main;
  public final Program program;

  /** The text in the player's language. */
  public Texts texts;

  public Host host;

  /** Whether play pauses after each line. */
  public boolean lineByLine;

  /** Set while a save is being opened, whose values the heap must keep though no word has them. */
  public boolean isRestoring;

  /** The state that a restart goes back to, if the game has set any of it. */
  public long @Nullable [] presets;

  /** The conversations besides the main one, if there have been any. */
  private @Nullable Map<String, Machine> others;

  private @Nullable Heap heap;
  private @Nullable StringValues strings;
  private @Nullable Sets sets;
  private @Nullable LineBuilder lineBuilder;
  private @Nullable Step step;

  /** The step that waits for the game's own code, if that is running. */
  private @Nullable Step waiting;

  /** A game that has not started. */
  public Memory(Program program, Tables tables, Host host, long seed) {
    this.program = program;
    this.tables = tables;
    this.host = host;
    words = tables.header.startingWords();
    dice = new Dice(seed);
    texts = tables.written;
    main = new Machine(this, new Screen());
  }

  /** A copy that shares nothing mutable with the original. */
  public Memory(Memory original) {
    program = original.program;
    tables = original.tables;
    host = original.host;
    words = original.words.clone();
    dice = new Dice(original.dice.state);
    dice.copyFixedRolls(original.dice);
    texts = original.texts;
    lineByLine = original.lineByLine;
    presets = original.presets;
    main = new Machine(this, original.main);
    if (original.heap != null || original.others != null) {
      adoptObjects(original);
    }
  }

  /** Takes on the state and the places of another game. The language and fixed rolls stay. */
  public void become(Memory other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    dice.state = other.dice.state;
    main.become(other.main);
    closeConversations();
    adoptObjects(other);
  }

  private void adoptObjects(Memory other) {
    heap = other.heap == null ? null : new Heap(other.heap);
    strings = null;
    sets = null;
    for (Map.Entry<String, Machine> conversation : other.conversations().entrySet()) {
      if (conversation.getValue().isSomewhere()) {
        conversation(conversation.getKey()).become(conversation.getValue());
      }
    }
  }

  /** Finds a conversation, or opens one that is nowhere yet. */
  public Machine conversation(String name) {
    if (others == null) {
      others = new LinkedHashMap<>();
    }
    Machine machine = others.get(name);
    if (machine == null) {
      machine = new Machine(this, new Screen());
      others.put(name, machine);
    }
    return machine;
  }

  /** Those besides the main one, by name. One that is closed stays here, and is nowhere. */
  public Map<String, Machine> conversations() {
    return others == null ? Collections.emptyMap() : others;
  }

  public void closeConversations() {
    for (Machine machine : conversations().values()) {
      machine.close();
    }
  }

  public Heap heap() {
    if (heap == null) {
      heap = new Heap();
    }
    return heap;
  }

  /** The value for a pattern's gap. Those that a line recorded are below an index. */
  long valueOf(TextPattern pattern, int gap, long[] values, int end) {
    long source = pattern.sources[gap] & TextPattern.SOURCE;
    long operand = pattern.operands[gap];
    if (source == TextPattern.FLAG) {
      return Word.of((words[(int) operand / Long.SIZE] & 1L << operand) != 0);
    } else if (source == TextPattern.FIXED) {
      return operand;
    }
    return source == TextPattern.LIVE ? words[(int) operand] : values[end - (int) operand];
  }

  /** Appends that value. */
  void append(
      StringBuilder text, TextPattern pattern, int gap, long[] values, int end, Texts language) {
    long flags = pattern.sources[gap];
    long value = valueOf(pattern, gap, values, end);
    if ((flags & TextPattern.WIDE) != 0) {
      text.append(value);
    } else {
      strings().append(text, value, (flags & TextPattern.WRITTEN) != 0 ? tables.written : language);
    }
  }

  public StringValues strings() {
    if (strings == null) {
      strings = new StringValues(this);
    }
    return strings;
  }

  public LineBuilder lineBuilder() {
    if (lineBuilder == null) {
      lineBuilder = new LineBuilder(this);
    }
    return lineBuilder;
  }

  public Sets sets() {
    if (sets == null) {
      sets = new Sets(tables.lists(), heap());
    }
    return sets;
  }

  /** Whether the story has called the game, and that call is still running. */
  public boolean isCallingGame() {
    return waiting != null;
  }

  long callGame(int function, Step caller) {
    Step outer = waiting;
    waiting = caller;

    caller.inGame = true;
    try {
      long answer = host.call(function, caller);
      caller.inGame = false;
      return answer;
    } finally {
      waiting = outer;
    }
  }

  /** Opens a step. One that runs inside another is undone with it. */
  Step begin(Machine machine) {
    Step next = step;
    if (next == null || !next.isFree()) {
      next = program.stepFor(machine);
      step = next;
    }
    if (waiting != null) {
      waiting.takeSnapshot();
    }
    next.begin(machine);
    return next;
  }

  void collectIfDue(Step running) {
    if (heap != null && heap.wantsCollection() && waiting == null && !isRestoring) {
      heap.startCollection();
      heap.mark(words, words.length);
      if (presets != null) {
        heap.mark(presets, presets.length);
      }
      running.mark(heap);
      running.machine.mark(heap);
      main.mark(heap);
      for (Machine machine : conversations().values()) {
        machine.mark(heap);
      }
      heap.endCollection();
    }
  }
}
