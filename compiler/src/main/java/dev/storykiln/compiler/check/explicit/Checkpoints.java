package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.AbstractValue;
import dev.storykiln.compiler.check.domain.ListSizes;
import dev.storykiln.compiler.check.machine.Executor;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The screens from which it is worth playing on: where a game met new content, or took one of the
 * author's integers or lists to a size that it had never had.
 */
final class Checkpoints {
  /**
   * Beyond this an integer's size is its number of bits, so that a counter soon stops being news.
   */
  private static final int SMALL = 16;

  /** How much had been played when the latest was added. */
  long workAtLatest;

  private final SearchContext context;
  private final List<VariableSymbol> gauges;

  /** The latest last. */
  private final List<PlayedMove> screens = new ArrayList<>();

  /** Each gauge's number, with each level that it has had. */
  private final Set<Long> levels = new HashSet<>();

  private final Climbs climbs;

  private int contentSeen;

  Checkpoints(SearchContext context, List<VariableSymbol> gauges, Climbs climbs) {
    this.climbs = climbs;
    this.context = context;
    this.gauges = gauges;
  }

  boolean isEmpty() {
    return screens.isEmpty();
  }

  /** Favours the latest. */
  PlayedMove pick(SplittableRandom random) {
    return screens.get(
        screens.size() - 1 - (int) (Math.pow(random.nextDouble(), 6) * screens.size()));
  }

  void visit(PlayedMove played) {
    boolean isNew = context.content.seenCount() > contentSeen;
    contentSeen = context.content.seenCount();
    if (played.screen().offers().isEmpty()) {
      return;
    }
    Executor executor = context.game.executor;
    PlayedMove before = played.previous();
    for (int i = 0; before != null && i < gauges.size(); i++) {
      AbstractValue value = executor.read(played.screen(), gauges.get(i));
      AbstractValue old = executor.read(before.screen(), gauges.get(i));
      if (!value.equals(old)) {
        int level = level(value);
        isNew |= levels.add((long) i << Integer.SIZE | Integer.toUnsignedLong(level));
        climbs.note(i, level(old), level, played);
      }
    }
    if (isNew) {
      screens.add(played);
      workAtLatest = context.game.work;
    }
  }

  private int level(AbstractValue value) {
    long size = context.measure(value);
    long distance = Math.abs(size);
    long step =
        distance <= SMALL || ListSizes.isList(value)
            ? distance
            : SMALL + Long.SIZE - Long.numberOfLeadingZeros(distance);
    return (int) step * Long.signum(size);
  }
}
