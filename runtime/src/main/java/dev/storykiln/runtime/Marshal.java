package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ListTable;
import dev.storykiln.runtime.table.Symbols;
import dev.storykiln.runtime.table.Tables;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a story's words into a game's objects, and back. */
final class Marshal {
  /** The mask of all types that a word can name for itself. */
  static final int ANY = (1 << Word.LONG) - 1;

  static final long[] NO_RANGE = {};

  /** Stands for the result of a function that returns nothing, where null cannot. */
  static final Object NOTHING = "";

  private static final String[] TYPE_NAMES = {
    "an integer",
    "a boolean",
    "a float",
    "a string",
    "a collection of list items",
    "a Location",
    "",
    "",
    "an integer"
  };

  private Marshal() {}

  static boolean allows(int types, int kind) {
    return (types & 1 << kind) != 0;
  }

  static Object toObject(Memory memory, long word, boolean wide) {
    switch (wide ? Word.LONG : Word.kind(word)) {
      case Word.LONG:
        return word;
      case Word.INT:
        return (int) word;
      case Word.BOOLEAN:
        return word == Word.TRUE;
      case Word.FLOAT:
        return Word.toFloat(word);
      case Word.STRING:
        return memory.strings().written(word);
      case Word.LIST:
        return items(memory, word);
      case Word.TARGET:
        return new Location(memory.tables.entryPoint((int) word).name);
      default:
        return NOTHING;
    }
  }

  private static List<Item> items(Memory memory, long list) {
    ListTable table = memory.tables.lists();
    long[] bits = memory.sets().bits(list);
    List<Item> items = new ArrayList<>();
    for (int item = table.nextItem(bits, 0); item >= 0; item = table.nextItem(bits, item + 1)) {
      items.add(item(table, item));
    }
    return Collections.unmodifiableList(items);
  }

  static Item item(ListTable table, int item) {
    return new Item(
        table.listNames.get((int) table.itemLists[item]),
        table.itemNames.get(item),
        (int) table.itemValues[item]);
  }

  /**
   * Converts a value for a place that takes some types.
   *
   * @param place names it for a message
   * @param range the least and greatest integer that it takes, or nothing
   * @throws IllegalArgumentException if it does not fit
   */
  static long toWord(Memory memory, String place, @Nullable Object value, int types, long[] range) {
    if (value instanceof Long
        || value instanceof Integer
        || value instanceof Short
        || value instanceof Byte
        || (value instanceof BigInteger && ((BigInteger) value).bitLength() < Long.SIZE)) {
      if (allows(types, Word.LONG) || allows(types, Word.INT)) {
        return integer(place, ((Number) value).longValue(), allows(types, Word.LONG), range);
      }
    }
    long word = toOtherWord(memory, value);
    if (Word.isInt(word) || !allows(types, Word.kind(word))) {
      boolean fraction = Word.kind(word) == Word.FLOAT && allows(types, Word.INT);
      throw new IllegalArgumentException(
          (place + " must be " + describe(types) + ", not " + value)
              + (fraction ? "; to take fractions, the story must give it one, such as 0.0" : ""));
    }
    return word;
  }

  private static long integer(String place, long number, boolean wide, long[] range) {
    long least =
        Math.max(
            range.length == 0 ? Long.MIN_VALUE : range[0],
            wide ? Long.MIN_VALUE : Integer.MIN_VALUE);
    long most =
        Math.min(
            range.length == 0 ? Long.MAX_VALUE : range[1],
            wide ? Long.MAX_VALUE : Integer.MAX_VALUE);
    if (number < least || number > most) {
      throw new IllegalArgumentException(
          place + " must be from " + least + " to " + most + ", not " + number);
    }
    return number;
  }

  /** Gives 0 for an object that no story can hold. */
  private static long toOtherWord(Memory memory, @Nullable Object value) {
    if (value == null) {
      return Word.NONE;
    } else if (value instanceof Boolean) {
      return Word.of((Boolean) value);
    } else if (value instanceof Number) {
      return Word.of(((Number) value).floatValue());
    } else if (value instanceof CharSequence) {
      return memory.heap().add(value.toString());
    } else if (value instanceof Item) {
      return list(memory, Collections.singleton(value));
    } else if (value instanceof Collection) {
      return list(memory, (Collection<?>) value);
    }
    return value instanceof Location ? target(memory.tables, ((Location) value).name()) : 0;
  }

  private static long target(Tables tables, String name) {
    int entry = Symbols.find(tables.entryPoints(), "place", name);
    if (!tables.entryPoint(entry).isValue) {
      throw new IllegalArgumentException(
          "the story never uses " + name + " as a value, so it cannot be given it as one");
    }
    return Word.of(Word.TARGET, entry);
  }

  private static long list(Memory memory, Collection<?> items) {
    long list = memory.sets().empty();
    for (Object item : items) {
      ListTable.add(memory.sets().bits(list), find(memory.tables.lists(), String.valueOf(item)));
    }
    return list;
  }

  /** Takes {@code list.item}, or an item's name alone if no other has it. */
  private static int find(ListTable table, String name) {
    int dot = name.indexOf('.');
    String own = name.substring(dot + 1);
    int found = -1;
    for (int item = 0; item < table.itemLists.length; item++) {
      if (table.itemNames.get(item).equals(own)
          && (dot < 0 || item(table, item).toString().equals(name))) {
        if (found >= 0) {
          throw new IllegalArgumentException(
              name + " may be " + item(table, found) + " or " + item(table, item));
        }
        found = item;
      }
    }
    if (found < 0) {
      throw new IllegalArgumentException("the story has no list item called " + name);
    }
    return found;
  }

  private static String describe(int types) {
    StringBuilder names = new StringBuilder();
    for (int kind = 0; kind < TYPE_NAMES.length; kind++) {
      if (allows(types, kind) && !TYPE_NAMES[kind].isEmpty()) {
        names.append(names.length() == 0 ? "" : " or ").append(TYPE_NAMES[kind]);
      }
    }
    return names.length() == 0 ? "a variable of the story" : names.toString();
  }
}
