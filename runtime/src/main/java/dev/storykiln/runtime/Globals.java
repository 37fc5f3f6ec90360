package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.StateRow;
import dev.storykiln.runtime.table.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A playthrough's flags and variables, of every type.
 *
 * <p>A value is a {@link Boolean}, an {@link Integer} (a {@link Long} in formats whose integers
 * have 64 bits), a {@link Float}, a {@link String}, a {@link List} of {@link Item}s, or a {@link
 * Location}. A write also takes any other {@link Number} that fits, one item, and a collection of
 * items' names. It must have a type that the story itself can give that variable.
 *
 * <p>A name may start with {@code $}. Without it, it is a variable's if there is such a variable,
 * and otherwise a flag's.
 */
public final class Globals {
  private final Game game;
  private final Memory memory;
  private final Symbols symbols;

  Globals(Game game) {
    this.game = game;
    this.memory = game.memory();
    this.symbols = memory.tables.symbols();
  }

  /** The names of the variables of every type. An ink boolean is one, and also a flag. */
  public List<String> names() {
    List<String> names = new ArrayList<>(symbols.variables.keySet());
    for (StateRow row : symbols.flags.values()) {
      if (row.isVariable) {
        names.add(row.name);
      }
    }
    return names;
  }

  public Object get(String name) {
    return valueOf(memory, find(name));
  }

  /** Reads a variable by a constant of the story's facade. */
  @SuppressWarnings("unchecked")
  public <T> T get(Global<T> global) {
    return (T) get(global.name());
  }

  /** A value as the story would print it, in the player's language. */
  public String text(String name) {
    StateRow row = find(name);
    return row.bit != 0 || isWide(row)
        ? get(name).toString()
        : memory.strings().text(memory.words[row.word], memory.texts);
  }

  /** Writes a value. The choices of a fixed menu follow at once; the lines stay. */
  public void set(String name, Object value) {
    write(find(name), name, value);
  }

  public <T> void set(Global<T> global, T value) {
    set(global.name(), Objects.requireNonNull(value));
  }

  boolean flag(String name) {
    return (Boolean) valueOf(memory, findFlag(name));
  }

  void setFlag(String name, boolean value) {
    write(findFlag(name), name, value);
  }

  long integer(String name) {
    StateRow row = findVariable(name);
    long word = memory.words[row.word];
    if (row.bit != 0 || (!isWide(row) && !Word.isInt(word))) {
      throw new IllegalArgumentException(name + " is not an integer: read it through globals()");
    }
    return word;
  }

  void setInteger(String name, long value) {
    write(findVariable(name), name, value);
  }

  private void write(StateRow row, String name, Object value) {
    Memory before = game.before();
    long old = memory.words[row.word];
    long word = Marshal.toWord(memory, name, value, row.types, row.range);
    if (row.bit != 0) {
      word = word == Word.TRUE ? old | row.bit : old & ~row.bit;
    } else if (!isWide(row) && Word.kind(old) == Word.LIST && Word.kind(word) == Word.LIST) {
      word = memory.sets().keepOrigins(old, word);
    }
    game.write(before, row.word, word);
  }

  private StateRow find(String name) {
    StateRow flag = symbols.variables.containsKey(name) ? null : symbols.flags.get(name);
    return flag != null ? flag : findVariable(name);
  }

  private StateRow findVariable(String name) {
    String bare = name.startsWith("$") ? name.substring(1) : name;
    StateRow flag = symbols.flags.get(bare);
    return flag != null && flag.isVariable
        ? flag
        : Symbols.find(symbols.variables, "variable", bare);
  }

  private StateRow findFlag(String name) {
    StateRow variable = symbols.variables.get(name);
    return variable != null && isBoolean(variable)
        ? variable
        : Symbols.find(symbols.flags, "flag", name);
  }

  /**
   * A boolean that the story passes by reference has a word of its own, and is a flag all the same.
   */
  static boolean isBoolean(StateRow row) {
    return row.types == 1 << Word.BOOLEAN;
  }

  static boolean isInteger(StateRow row) {
    return isWide(row) || row.types == 1 << Word.INT;
  }

  private static boolean isWide(StateRow row) {
    return row.types == 1 << Word.LONG;
  }

  static Object valueOf(Memory memory, StateRow row) {
    return row.bit != 0
        ? (Object) row.isSet(memory.words)
        : Marshal.toObject(memory, memory.words[row.word], isWide(row));
  }
}
