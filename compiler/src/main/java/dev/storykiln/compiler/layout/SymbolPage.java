package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.spi.Packing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The compiler's side of the runtime's {@code Symbols}, which says what each row holds. */
public final class SymbolPage {
  private final Layout layout;
  private final State state;

  SymbolPage(Layout layout) {
    this.layout = layout;
    this.state = layout.story().state();
  }

  /**
   * The file name under which an asset is packed. It is safe on any file system whatever the
   * asset's own name, which may come from a zip.
   */
  public static String resourceName(StoryIr story, int index) {
    String name = story.assets().get(index).name();
    String tail = name.substring(Math.max(name.lastIndexOf('/') + 1, name.length() - 60));
    return index + "-" + tail.replaceAll("[^A-Za-z0-9._-]|\\.$", "_");
  }

  static String numbers(long... numbers) {
    List<String> cells = new ArrayList<>();
    for (long number : numbers) {
      cells.add(Long.toString(number));
    }
    return Packing.pack(cells);
  }

  private static String row(String name, String content) {
    return Packing.pack(List.of(name, content));
  }

  List<String> sections() {
    return List.of(
        flags(),
        variables(),
        listed(state.inventory()),
        listed(state.events()),
        health(),
        externals(),
        stage(),
        assets());
  }

  private String flags() {
    StringBuilder rows = new StringBuilder();
    for (FlagSymbol flag : state.flags()) {
      if (flag.key().isAuthors()) {
        rows.append(row(flag.name(), numbers(layout.bit(flag))));
      }
    }
    return rows.toString();
  }

  private String variables() {
    Map<Integer, Range> declared = new HashMap<>();
    for (State.External external : state.externalVariables()) {
      declared.put(external.variable().index(), external.range());
    }
    StringBuilder rows = new StringBuilder();
    for (VariableSymbol variable : state.variables()) {
      if (variable.key().isAuthors()) {
        Range range = declared.getOrDefault(variable.index(), variable.bounds());
        rows.append(row(variable.name(), numbers(layout.word(variable), range.min(), range.max())));
      }
    }
    return rows.toString();
  }

  private String listed(List<State.Listed> list) {
    StringBuilder rows = new StringBuilder();
    for (State.Listed each : list) {
      String title = each.title() == null ? "" : numbers(layout.entry(each.title()));
      rows.append(row(each.id(), numbers(layout.bit(each.flag())) + title));
    }
    return rows.toString();
  }

  private String health() {
    State.Gauge gauge = state.health();
    if (gauge == null) {
      return "";
    }
    StringBuilder row =
        new StringBuilder(numbers(layout.word(gauge.variable()), gauge.variable().bounds().max()));
    for (Text label : gauge.labels()) {
      row.append(numbers(layout.entry(label)));
    }
    return row.toString();
  }

  private String externals() {
    StringBuilder masks = new StringBuilder();
    for (FlagSymbol flag : state.externalFlags()) {
      masks.append(numbers(layout.bit(flag) / Long.SIZE, 1L << layout.bit(flag)));
    }
    for (State.External external : state.externalVariables()) {
      masks.append(numbers(layout.word(external.variable()), -1));
    }
    return masks.toString();
  }

  private String stage() {
    Map<String, StringBuilder> owners = new LinkedHashMap<>(Map.of("", new StringBuilder()));
    for (String character : state.characters()) {
      owners.put(character, new StringBuilder());
    }
    for (Property property : state.properties()) {
      String places = numbers(layout.word(property), layout.entry(property.initial()));
      owners
          .computeIfAbsent(property.owner(), owner -> new StringBuilder())
          .append(row(property.name(), places));
    }
    StringBuilder rows = new StringBuilder();
    for (Map.Entry<String, StringBuilder> owner : owners.entrySet()) {
      rows.append(row(owner.getKey(), owner.getValue().toString()));
    }
    return rows.toString();
  }

  private String assets() {
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < layout.story().assets().size(); i++) {
      rows.append(row(layout.story().assets().get(i).name(), resourceName(layout.story(), i)));
    }
    return rows.toString();
  }
}
