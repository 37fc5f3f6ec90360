package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.domain.Operations;
import dev.storykiln.compiler.interpreter.InterpretedStory;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.spi.Machine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Takes the screen of a game on either engine as a state. Its locals and pending calls are unknown.
 */
public final class Snapshot {
  private final Model model;
  private final FlatCode code;
  private final Precision exact;
  private final Map<Integer, Integer> finishes = new HashMap<>();

  public Snapshot(Model model) {
    this.model = model;
    code = model.code;
    exact = Precision.exact(model);
    for (int address = 0; address < code.size(); address++) {
      if (code.at(address) instanceof Statement.Finish finish) {
        finishes.put(finish.screen().index(), address);
      }
    }
  }

  /** The game must not be paused between two lines. */
  public Configuration of(Playthrough play) {
    Machine machine = InterpretedStory.copyOf(play);
    Configuration state = new Configuration(new BitSet(), new AbstractValue[exact.globals.size()]);
    BitSet bits = BitSet.valueOf(machine.words);
    model
        .story
        .state()
        .flags()
        .forEach(flag -> state.flags.set(flag.index(), bits.get(code.layout.bit(flag))));
    for (VariableSymbol variable : exact.globals) {
      long word = machine.words[code.layout.place(variable)];
      state.globals[exact.slots[variable.index()]] =
          variable.isInteger() ? Interval.of(word) : Operations.decode(word, machine.memory);
    }
    Menu menu = model.story.menus().get(machine.menu());
    state.resume(frameAt(finishes.getOrDefault(menu.index(), code.menu(menu))));
    state.offers =
        IntStream.range(0, machine.choiceCount())
            .mapToObj(index -> code.layout.entries().choice(machine.choiceEntry(index)))
            .map(choice -> new Offered(choice, Interval.YES, frameAt(code.body(choice))))
            .toList();
    return state;
  }

  private Frame frameAt(int address) {
    Locals locals = null;
    for (int cause : model.live.at(address).stream().toArray()) {
      VariableSymbol variable = code.causes.variableOf(cause);
      if (variable != null && variable.storage() == VariableSymbol.Storage.LOCAL) {
        locals =
            Locals.with(
                locals, variable.index(), AbstractValue.anyOf(variable.types(), Blame.NONE));
      }
    }
    return new Frame(
        address, locals, model.story.sites().isEmpty() ? null : Frame.forgotten(Blame.NONE));
  }
}
