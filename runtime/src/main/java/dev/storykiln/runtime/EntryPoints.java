package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.EntryPointRow;

/** Sends play into a story by name, with arguments. */
final class EntryPoints {
  private EntryPoints() {}

  static void goTo(LoadedStory story, Machine machine, String place, Object[] arguments) {
    int entry = story.entryPoint(place, false);
    machine.run(begin(machine, entry, arguments), entry);
  }

  static Answer call(LoadedStory story, Machine aside, String function, Object[] arguments) {
    int entry = story.entryPoint(function, true);
    long result = aside.call(begin(aside, entry, arguments), entry);
    Object value = result == Word.NONE ? null : Marshal.toObject(aside.memory, result, false);
    return new Answer(value, Typesetter.text(aside));
  }

  private static Step begin(Machine machine, int entry, Object[] arguments) {
    EntryPointRow row = machine.memory.tables.entryPoint(entry);
    if (arguments.length != row.parameters.length) {
      throw new IllegalArgumentException(
          row.name + " takes " + row.parameters.length + " arguments, not " + arguments.length);
    }
    Step step = machine.begin();
    for (int i = 0; i < arguments.length; i++) {
      String place = "argument " + (i + 1) + " of " + row.name;
      step.registers[i] =
          Marshal.toWord(
              machine.memory, place, arguments[i], (int) row.parameters[i], Marshal.NO_RANGE);
    }
    return step;
  }

  static long visits(LoadedStory story, Memory memory, String place) {
    EntryPointRow row = recorded(story, place);
    if (!row.countsVisits()) {
      throw new IllegalArgumentException(
          "the story never uses the visits of "
              + place
              + " as a number, so only visited() can tell");
    }
    return row.visits(memory.words);
  }

  static boolean visited(LoadedStory story, Memory memory, String place) {
    return recorded(story, place).visits(memory.words) != 0;
  }

  private static EntryPointRow recorded(LoadedStory story, String place) {
    EntryPointRow row = story.place(place);
    if (!row.recordsVisits()) {
      throw new IllegalArgumentException(
          "nothing in the story reads the visits of " + place + ", so they are not counted");
    }
    return row;
  }
}
