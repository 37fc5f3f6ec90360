package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Host;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.FunctionRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's functions, in the order of one story's table. */
final class Bindings implements Host {
  private final LoadedStory story;
  private final List<FunctionRow> declared;
  private final @Nullable GameFunction[] functions;
  private final boolean[] actions;

  /** A function that the story does not declare is left out, since a patch may have dropped it. */
  Bindings(LoadedStory story, Map<String, GameFunction> bound, Set<String> actionNames) {
    this.story = story;
    declared = story.tables.symbols().functions;
    functions = new GameFunction[declared.size()];
    actions = new boolean[declared.size()];
    for (int i = 0; i < functions.length; i++) {
      functions[i] = bound.get(declared.get(i).name);
      actions[i] = actionNames.contains(declared.get(i).name);
    }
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
    List<Object> arguments = new ArrayList<>(row.parameterTypes.length);
    for (int i = 0; i < row.parameterTypes.length; i++) {
      boolean wide = row.parameterTypes[i] == 1 << Word.LONG;
      arguments.add(Marshal.toObject(step.memory, step.registers[i], wide));
    }
    Object answer = Objects.requireNonNull(functions[function]).call(arguments);
    if (row.resultTypes == 1 << Word.NOTHING) {
      return Word.NONE;
    }
    return Marshal.toWord(
        step.memory, "the answer of " + row.name, answer, row.resultTypes, row.result);
  }

  @Override
  public RuntimeException report(Fault fault, int site) {
    return story.report(fault, site);
  }
}
