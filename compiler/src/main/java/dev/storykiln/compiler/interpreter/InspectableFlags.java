package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reads and writes the inspectable flags for an author. A game cannot, since the story's rules
 * count on being the only writer.
 */
public final class InspectableFlags {
  /** By names such as {@code carried(lamp)}. */
  private final Map<String, Integer> bits = new LinkedHashMap<>();

  public InspectableFlags(Layout layout) {
    for (FlagSymbol flag : layout.story().state().inspectable()) {
      bits.put(flag.key().toString(), layout.bit(flag));
    }
  }

  public Map<String, Boolean> of(Playthrough play) {
    long[] words = InterpretedStory.copyOf(play).words;
    Map<String, Boolean> values = new LinkedHashMap<>();
    bits.forEach((name, bit) -> values.put(name, (words[bit / Long.SIZE] & 1L << bit) != 0));
    return values;
  }

  /** Tells whether there is such a flag. */
  public boolean set(Playthrough play, String name, boolean value) {
    Integer bit = bits.get(name);
    if (bit == null) {
      return false;
    }
    long word = InterpretedStory.copyOf(play).words[bit / Long.SIZE];
    InterpretedStory.write(play, bit / Long.SIZE, value ? word | 1L << bit : word & ~(1L << bit));
    return true;
  }
}
