package dev.storykiln.compiler.layout.pages;

import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Literals;
import dev.storykiln.compiler.layout.RowWriter;
import dev.storykiln.runtime.table.FunctionRow;
import dev.storykiln.runtime.table.StateRow;
import dev.storykiln.runtime.table.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the table of the things that a game can ask for by name. */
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

  RowWriter row() {
    List<RowWriter> flags =
        state.flags().stream()
            .filter(flag -> flag.key().isAuthors())
            .map(flag -> flag(flag.name(), flag).truth(StateRow.IS_VARIABLE, flag.isVariable()))
            .toList();
    return new RowWriter()
        .rows(Symbols.FLAGS, flags)
        .rows(Symbols.VARIABLES, variables())
        .rows(Symbols.ITEMS, state.inventory().stream().map(this::listed).toList())
        .rows(Symbols.EVENTS, state.events().stream().map(this::listed).toList())
        .rows(Symbols.GAUGE, Stream.ofNullable(state.health()).map(this::gauge).toList())
        .texts(Symbols.CHARACTERS, state.characters())
        .rows(Symbols.PROPERTIES, state.properties().stream().map(this::property).toList())
        .texts(Symbols.TAGS, layout.story().about().tags())
        .texts(Symbols.ASSETS, assets())
        .rows(
            Symbols.FUNCTIONS,
            layout.story().externalFunctions().stream().map(this::function).toList());
  }

  private RowWriter flag(String name, FlagSymbol flag) {
    return new RowWriter()
        .text(StateRow.NAME, name)
        .number(StateRow.WORD, layout.bit(flag) / Long.SIZE)
        .number(StateRow.BIT, 1L << layout.bit(flag))
        .number(StateRow.TYPES, Literals.mask(Set.of(ValueType.BOOLEAN)));
  }

  private List<RowWriter> variables() {
    Map<Integer, Range> declared = new HashMap<>();
    for (State.External external : state.externalVariables()) {
      declared.put(external.variable().index(), external.range());
    }
    List<RowWriter> rows = new ArrayList<>();
    for (VariableSymbol variable : state.variables()) {
      if (variable.key().isAuthors() && variable.storage() == VariableSymbol.Storage.GLOBAL) {
        Range range = declared.getOrDefault(variable.index(), variable.bounds());
        rows.add(withRange(variable(variable), StateRow.RANGE, range));
      }
    }
    return rows;
  }

  private RowWriter variable(VariableSymbol variable) {
    RowWriter row =
        new RowWriter()
            .text(StateRow.NAME, variable.name())
            .number(StateRow.WORD, layout.place(variable))
            .number(StateRow.TYPES, Literals.mask(variable.types()));
    return withRange(row, StateRow.BOUNDS, variable.bounds());
  }

  private static RowWriter withRange(RowWriter row, int column, Range range) {
    return range.isAll() ? row : row.numbers(column, range.min(), range.max());
  }

  private RowWriter listed(State.Listed listed) {
    return withTexts(flag(listed.id(), listed.flag()), Stream.ofNullable(listed.title()).toList());
  }

  private RowWriter gauge(State.Gauge gauge) {
    return withTexts(variable(gauge.variable()), gauge.labels());
  }

  private RowWriter property(Property property) {
    RowWriter row =
        new RowWriter()
            .text(StateRow.NAME, property.name())
            .text(StateRow.OWNER, property.owner())
            .number(StateRow.WORD, layout.word(property));
    return withTexts(row, List.of(property.initial()));
  }

  private RowWriter withTexts(RowWriter row, List<Text> texts) {
    return row.numbers(StateRow.TEXTS, texts.stream().map(layout.entries()::of).toList());
  }

  private RowWriter function(ExternalFunction function) {
    RowWriter row =
        new RowWriter()
            .text(FunctionRow.NAME, function.name())
            .numbers(
                FunctionRow.PARAMETER_TYPES,
                function.parameterTypes().stream().map(Literals::mask).toList())
            .number(FunctionRow.RESULT_TYPES, Literals.mask(function.resultTypes()));
    Range result = function.result();
    return result == null ? row : row.numbers(FunctionRow.RESULT, result.min(), result.max());
  }

  private List<String> assets() {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < layout.story().assets().size(); i++) {
      Collections.addAll(
          names, layout.story().assets().get(i).name(), resourceName(layout.story(), i));
    }
    return names;
  }
}
