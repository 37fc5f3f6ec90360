package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The things that a game can ask for by name. Its maps keep the story's order. */
public final class Symbols {
  public static final int FLAGS = 0;
  public static final int VARIABLES = 1;
  public static final int ITEMS = 2;
  public static final int EVENTS = 3;

  /** One row, or none. */
  public static final int GAUGE = 4;

  public static final int CHARACTERS = 5;
  public static final int PROPERTIES = 6;

  /** An asset's name and the name of its resource, in turns. */
  public static final int ASSETS = 7;

  public static final int FUNCTIONS = 8;
  public static final int TAGS = 9;

  public final Map<String, StateRow> flags;
  public final Map<String, StateRow> variables;
  public final Map<String, StateRow> items;
  public final Map<String, StateRow> events;
  public final @Nullable StateRow gauge;
  public final List<String> characters;
  public final List<String> tags;

  /** The properties of each character, and of the stage itself under the empty name. */
  public final Map<String, Map<String, StateRow>> stage = new HashMap<>();

  public final Map<String, String> assets = new LinkedHashMap<>();
  public final List<FunctionRow> functions = new ArrayList<>();

  /** The flags and variables of each word. */
  public final Map<Integer, List<StateRow>> byWord = new HashMap<>();

  Symbols(Row row) {
    flags = byName(row.rows(FLAGS));
    variables = byName(row.rows(VARIABLES));
    items = byName(row.rows(ITEMS));
    events = byName(row.rows(EVENTS));
    gauge = row.text(GAUGE).isEmpty() ? null : new StateRow(row.rows(GAUGE).get(0));
    characters = row.texts(CHARACTERS);
    tags = row.texts(TAGS);
    propertiesOf("");
    for (String character : characters) {
      propertiesOf(character);
    }
    for (Row each : row.rows(PROPERTIES)) {
      StateRow property = new StateRow(each);
      propertiesOf(property.owner).put(property.name, property);
    }
    List<String> files = row.texts(ASSETS);
    for (int i = 0; i < files.size(); i += 2) {
      assets.put(files.get(i), files.get(i + 1));
    }
    for (Row function : row.rows(FUNCTIONS)) {
      functions.add(new FunctionRow(function));
    }
    indexByWord(flags.values());
    indexByWord(variables.values());
  }

  /**
   * Looks a name up.
   *
   * @throws IllegalArgumentException if it is not there
   */
  public static <T> T find(Map<String, T> table, String kind, String name) {
    T row = table.get(name);
    if (row == null) {
      throw new IllegalArgumentException("the story has no " + kind + " called " + name);
    }
    return row;
  }

  private static Map<String, StateRow> byName(List<Row> rows) {
    Map<String, StateRow> byName = new LinkedHashMap<>();
    for (Row row : rows) {
      StateRow state = new StateRow(row);
      byName.put(state.name, state);
    }
    return byName;
  }

  private Map<String, StateRow> propertiesOf(String owner) {
    Map<String, StateRow> properties = stage.get(owner);
    if (properties == null) {
      properties = new LinkedHashMap<>();
      stage.put(owner, properties);
    }
    return properties;
  }

  private void indexByWord(Collection<StateRow> rows) {
    for (StateRow row : rows) {
      List<StateRow> ofWord = byWord.get(row.word);
      if (ofWord == null) {
        ofWord = new ArrayList<>(1);
        byWord.put(row.word, ofWord);
      }
      ofWord.add(row);
    }
  }
}
