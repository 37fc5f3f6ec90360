package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Packing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where the things that a game can ask for by name are kept. Each is a row of numbers. */
final class Symbols {
  /** Rows of the bit. */
  final Map<String, long[]> flags;

  /** Rows of the word, and the least and greatest value that the game may write. */
  final Map<String, long[]> variables;

  /** Rows of the bit and the title's entry. */
  final Map<String, long[]> items;

  /** Rows of the bit. */
  final Map<String, long[]> events;

  /** By character: rows of the word (-1 if it never changes) and the first value's entry. */
  final Map<String, Map<String, long[]>> stage = new HashMap<>();

  /** The word, the maximum and the labels' entries; or nothing. */
  final long[] health;

  /** The bits of each word that are external, and so outlast a restart. */
  final long[] external;

  final Map<String, String> assets = new LinkedHashMap<>();

  /** Flags by their bit, and variables by the complement of their word. */
  final Map<Integer, String> names = new HashMap<>();

  final List<String> flagNames;
  final List<String> variableNames;
  final List<String> characters;

  Symbols(String[] sections, int wordCount) {
    flags = rows(sections[0]);
    variables = rows(sections[1]);
    items = rows(sections[2]);
    events = rows(sections[3]);
    health = numbers(sections[4]);
    external = new long[wordCount];
    long[] externals = numbers(sections[5]);
    for (int i = 0; i < externals.length; i += 2) {
      external[(int) externals[i]] |= externals[i + 1];
    }
    List<String> cast = new ArrayList<>();
    String[] owners = Packing.unpack(sections[6]);
    for (int i = 0; i < owners.length; i += 2) {
      stage.put(owners[i], rows(owners[i + 1]));
      cast.add(owners[i]);
    }
    cast.remove("");
    String[] files = Packing.unpack(sections[7]);
    for (int i = 0; i < files.length; i += 2) {
      assets.put(files[i], files[i + 1]);
    }

    flagNames = List.copyOf(flags.keySet());
    variableNames = List.copyOf(variables.keySet());
    characters = List.copyOf(cast);
    for (String flag : flagNames) {
      names.put((int) find(flags, "flag", flag)[0], flag);
    }
    for (String variable : variableNames) {
      names.put(~(int) variable(variable)[0], variable);
    }
  }

  static <T> T find(Map<String, T> table, String kind, String name) {
    T row = table.get(name);
    if (row == null) {
      throw new IllegalArgumentException("the story has no " + kind + " called " + name);
    }
    return row;
  }

  long[] variable(String name) {
    return find(variables, "variable", name.startsWith("$") ? name.substring(1) : name);
  }

  static boolean isSet(long[] words, long[] row) {
    return (words[(int) row[0] >>> 6] >>> row[0] & 1) != 0;
  }

  private static Map<String, long[]> rows(String section) {
    Map<String, long[]> rows = new LinkedHashMap<>();
    String[] cells = Packing.unpack(section);
    for (int i = 0; i < cells.length; i += 2) {
      rows.put(cells[i], numbers(cells[i + 1]));
    }
    return rows;
  }

  private static long[] numbers(String packed) {
    String[] cells = Packing.unpack(packed);
    long[] numbers = new long[cells.length];
    for (int i = 0; i < cells.length; i++) {
      numbers[i] = Long.parseLong(cells[i]);
    }
    return numbers;
  }
}
