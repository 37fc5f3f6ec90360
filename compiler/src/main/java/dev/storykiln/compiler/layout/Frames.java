package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each local a slot in its call's frame. Locals that are never live together share one, and a
 * call, thread or choice keeps only the slots up to the last that is live, which is mostly none.
 */
public final class Frames {
  private final Entries entries;
  private final @Nullable LiveLocals liveness;
  private final List<VariableSymbol> variables;
  private final int[] slots;
  private int size;

  Frames(StoryIr story, Entries entries, Collection<EntryPoint> targets) {
    this.entries = entries;
    variables = story.state().variables();
    List<VariableSymbol> locals =
        story.state().variables().stream().filter(LiveLocals::isLocal).toList();
    slots = new int[story.state().variables().size()];
    liveness = locals.isEmpty() ? null : new LiveLocals(story, entries, targets);
    if (liveness != null) {
      colour(locals, liveness);
    }
  }

  private void colour(List<VariableSymbol> locals, LiveLocals live) {
    Map<Integer, Set<Integer>> earlierNeighbours = new HashMap<>();
    for (VariableSymbol local : locals) {
      Arrays.stream(live.liveAtWrites(local.index()))
          .forEach(
              other ->
                  earlierNeighbours
                      .computeIfAbsent(Math.max(other, local.index()), later -> new HashSet<>())
                      .add(Math.min(other, local.index())));
    }
    for (VariableSymbol local : locals) {
      BitSet taken = new BitSet();
      earlierNeighbours
          .getOrDefault(local.index(), Set.of())
          .forEach(other -> taken.set(slots[other]));
      slots[local.index()] = taken.nextClearBit(0);
      size = Math.max(size, slots[local.index()] + 1);
    }
  }

  /** The most slots that a frame takes. */
  public int size() {
    return size;
  }

  int slot(VariableSymbol local) {
    return slots[local.index()];
  }

  /** The number of slots up to the last that is live at the start of a block. */
  public int liveAt(Label block) {
    return liveness == null ? 0 : extent(liveness.atBody(block.index()));
  }

  public int liveAt(Statement.Offer offer) {
    return liveness == null ? 0 : extent(liveness.atBody(entries.bodyOf(entries.of(offer))));
  }

  public int liveAt(Menu menu) {
    return liveness == null ? 0 : extent(liveness.atMenu(menu));
  }

  /** Takes a statement that {@linkplain Entries#hasPauseAfter has a pause after it}. */
  public int liveAfter(Statement statement) {
    return liveness == null ? 0 : extent(liveness.after(statement));
  }

  /** The locals that are live at the start of a body. */
  public List<VariableSymbol> localsAt(int body) {
    return liveness == null ? List.of() : symbols(liveness.atBody(body));
  }

  public List<VariableSymbol> localsAt(Menu menu) {
    return liveness == null ? List.of() : symbols(liveness.atMenu(menu));
  }

  /** Takes a statement that {@linkplain Entries#hasPauseAfter has a pause after it}. */
  public List<VariableSymbol> localsAfter(Statement statement) {
    return liveness == null ? List.of() : symbols(liveness.after(statement));
  }

  private List<VariableSymbol> symbols(int[] live) {
    return live.length == 0 ? List.of() : Arrays.stream(live).mapToObj(variables::get).toList();
  }

  private int extent(int[] live) {
    int extent = 0;
    for (int local : live) {
      extent = Math.max(extent, slots[local] + 1);
    }
    return extent;
  }
}
