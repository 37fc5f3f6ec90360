package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * What is carried, open and locked in a Game World, for an author to read and write. A game cannot,
 * since the world's rules count on being the only writer.
 */
public final class WorldFlags {
  private static final Set<String> KINDS = Set.of("carried", "open", "locked");

  /** By names such as {@code carried(lamp)}. */
  private final Map<String, Integer> bits = new LinkedHashMap<>();

  public WorldFlags(StoryIr story) {
    Layout layout = new Layout(story);
    for (FlagSymbol flag : story.state().flags()) {
      if (KINDS.contains(flag.key().kind())) {
        bits.put(flag.key().toString(), layout.bit(flag));
      }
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
