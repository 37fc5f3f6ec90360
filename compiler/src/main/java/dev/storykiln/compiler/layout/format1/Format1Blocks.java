package dev.storykiln.compiler.layout.format1;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** Finds the blocks that only a {@linkplain EntryPoint#resumption resumption} runs. */
public final class Format1Blocks {
  private Format1Blocks() {}

  /** By their numbers. They repeat the lines and menus of the story's own. */
  public static BitSet of(Layout layout) {
    Entries entries = layout.entries();
    BitSet own = new BitSet();
    own.set(layout.story().opening().index());
    for (int entry = entries.firstChoice(); entry < entries.firstResumption(); entry++) {
      own.set(entries.bodyOf(entry));
    }
    BitSet copies = new BitSet();
    for (int entry = entries.firstResumption(); entry < entries.firstLine(); entry++) {
      copies.set(entries.bodyOf(entry));
    }
    copies.andNot(own);
    if (!copies.isEmpty()) {
      follow(entries, copies).andNot(follow(entries, own));
    }
    return copies;
  }

  private static BitSet follow(Entries entries, BitSet bodies) {
    Deque<Integer> pending = new ArrayDeque<>(bodies.stream().boxed().toList());
    while (!pending.isEmpty()) {
      for (Statement statement : Trees.flatten(entries.bodies().get(pending.pop()))) {
        int target =
            statement instanceof Statement.Goto jump
                ? jump.target().index()
                : statement instanceof Statement.Site site ? site.target().index() : -1;
        if (target >= 0 && !bodies.get(target)) {
          bodies.set(target);
          pending.push(target);
        }
      }
    }
    return bodies;
  }
}
