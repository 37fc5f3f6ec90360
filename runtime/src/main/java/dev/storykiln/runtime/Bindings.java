package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Host;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.FunctionRow;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One game's functions, in the order of its story's table. */
final class Bindings implements Host {
  private final Game game;
  private final List<FunctionRow> declared;
  private final @Nullable GameFunction[] functions;
  private final boolean[] actions;

  /** Starts with the functions of the game's present host, which may be another game's. */
  Bindings(Game game) {
    this.game = game.main();
    declared = game.loaded.tables.symbols().functions;
    Host host = game.memory().host;
    Bindings known = host instanceof Bindings ? (Bindings) host : null;
    functions = known == null ? new GameFunction[declared.size()] : known.functions.clone();
    actions = known == null ? new boolean[declared.size()] : known.actions.clone();
  }

  /** A function that the story does not declare is left out, since a patch may have dropped it. */
  Bindings add(Map<String, GameFunction> bound, Set<String> actionNames) {
    for (int i = 0; i < functions.length; i++) {
      String name = declared.get(i).name;
      if (bound.containsKey(name)) {
        functions[i] = bound.get(name);
        actions[i] = actionNames.contains(name);
      }
    }
    return this;
  }

  @Override
  public boolean isBound(int function) {
    return functions[function] != null;
  }

  @Override
  public boolean isAction(int function) {
    return actions[function];
  }

  @Override
  public long call(int function, Step step) {
    FunctionRow row = declared.get(function);
    Object[] arguments = new Object[row.parameterTypes.length];
    for (int i = 0; i < arguments.length; i++) {
      boolean wide = row.parameterTypes[i] == 1 << Word.LONG;
      arguments[i] = Marshal.toObject(step.memory, step.registers[i], wide);
    }
    Object answer =
        Objects.requireNonNull(functions[function]).call(new Arguments(game, arguments));
    if (row.resultTypes == 1 << Word.NOTHING) {
      return Word.NONE;
    }
    return Marshal.toWord(
        step.memory, "the answer of " + row.name, answer, row.resultTypes, row.result);
  }

  @Override
  public RuntimeException report(Fault fault, int site) {
    return game.loaded.report(fault, site);
  }
}
