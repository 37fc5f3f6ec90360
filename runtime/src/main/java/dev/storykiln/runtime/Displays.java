package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.table.StateRow;
import dev.storykiln.runtime.table.Symbols;
import dev.storykiln.runtime.table.Texts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The state that a story lays out for a game to show: listed flags, a gauge, and the stage. */
final class Displays {
  private Displays() {}

  /** The names of those that are set. */
  static List<String> listed(Memory memory, Map<String, StateRow> rows) {
    List<String> names = new ArrayList<>();
    for (StateRow row : rows.values()) {
      if (row.isSet(memory.words)) {
        names.add(row.name);
      }
    }
    return names;
  }

  static String itemTitle(Memory memory, String id) {
    return Typesetter.live(
        memory, (int) Symbols.find(memory.tables.symbols().items, "item", id).texts[0]);
  }

  static String gauge(Memory memory) {
    StateRow row = memory.tables.symbols().gauge;
    if (row == null) {
      return "";
    }
    long current = memory.words[row.word];
    long most = row.bounds[1];
    if (row.texts.length == 0) {
      return current + "/" + most;
    }
    // ceil(current * n / most) - 1, and at least 0. The product may not fit in a long.
    BigInteger scaled = BigInteger.valueOf(current).multiply(BigInteger.valueOf(row.texts.length));
    int label = scaled.subtract(BigInteger.ONE).divide(BigInteger.valueOf(most)).intValue();
    return Typesetter.live(memory, (int) row.texts[Math.max(0, label)]);
  }

  private static Map<String, StateRow> properties(Memory memory, String character) {
    return Symbols.find(
        memory.tables.symbols().stage, "character", character.toLowerCase(Locale.ROOT));
  }

  static String attribute(Memory memory, String character, String name, Texts texts) {
    StateRow property = properties(memory, character).get(name);
    if (property == null) {
      return "";
    }
    return texts.phrase(
        (int) (property.word < 0 ? property.texts[0] : memory.words[property.word]));
  }

  static Map<String, String> attributes(Memory memory, String character) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String name : properties(memory, character).keySet()) {
      String value = attribute(memory, character, name, memory.tables.written);
      if (!value.isEmpty()) {
        values.put(name, value);
      }
    }
    return values;
  }

  static String characterName(Memory memory, String character) {
    String name = attribute(memory, character, "name", memory.texts);
    return name.isEmpty() ? character : name;
  }
}
