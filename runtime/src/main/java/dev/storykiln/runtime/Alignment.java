package dev.storykiln.runtime;

import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines up some landmarks of one place, as a save describes them, with those of an edited story. As
 * a diff does, it first finds the best pairs that keep their order, and then what has moved.
 * Likeness is in hundredths.
 */
final class Alignment {
  /** A landmark of the save, and what has become of it. */
  static final class Match {
    final Landmark old;
    @Nullable Match heading;
    @Nullable Landmark now;
    SaveNote.@Nullable Kind doubt;
    boolean isWeighed;

    Match(Landmark old) {
      this.old = old;
    }
  }

  // Likeness, in hundredths.
  private static final int ALIKE = 30;
  private static final int SURE = 50;
  private static final int TELLING = 60;
  private static final int ALIKE_ELSEWHERE = 75;
  private static final int NEARLY_SAME = 90;
  private static final int SAME = 100;

  /** Likenesses that differ by no more than this are taken as equal. */
  private static final int MARGIN = 5;

  private static final int ADJACENT = 15;

  /** Leaves room below one hundredth for the distance, which only breaks ties. */
  private static final int SCALE = 64;

  private static final int REACH = 48;

  /** How far beyond a group its landmarks are sought, once one of them has been found. */
  private static final int SLACK = 8;

  private static final int MOST_CANDIDATES = 600;

  private final LandmarkTable table;
  private final List<Match> group;
  private final Landmark heading;
  private final @Nullable Landmark home;
  private final BitSet taken;
  private final List<Landmark> candidates = new ArrayList<>();
  private int[][] scores = {};

  Alignment(LandmarkTable table, List<Match> group, Match heading, BitSet taken) {
    this.table = table;
    this.group = group;
    this.heading = heading.old;
    this.home = heading.now;
    this.taken = taken;
  }

  void run() {
    if (home != null && home.deeds.equals(heading.deeds)) {
      for (Match match : group) {
        take(match, at(home.index + match.old.index - heading.index, match));
      }
      return;
    }
    findCandidates();
    score();
    align(ALIKE);
    int found = dropUnfounded(false);
    for (int before = 0; found > before && found < group.size(); found = dropUnfounded(true)) {
      before = found;
      align(TELLING);
    }
    if (home == null && found * 2 < group.size()) {
      for (Match match : group) {
        take(match, null);
      }
    }
    for (Match match : group) {
      followChoices(match);
    }
    for (int i = 0; i < group.size(); i++) {
      weighGap(i);
      keepTogether(group.get(i));
    }
  }

  /** A choice stays with the one before it, if there is a like one there. */
  private void keepTogether(Match choice) {
    Landmark fellow = null;
    for (int i = 0; group.get(i).old.index < choice.old.index; i++) {
      Match other = group.get(i);
      fellow =
          other.now != null
                  && other.old.kind == choice.old.kind
                  && other.old.previous == choice.old.previous
              ? other.now
              : fellow;
    }
    Landmark now = choice.now;
    if (fellow == null || (now != null && now.previous == fellow.previous)) {
      return;
    }
    int least = now == null ? SURE : likeness(choice.old, now) - SURE + MARGIN;
    for (int i = 0; fellow.kind >= Landmark.CHOICE && i < fellow.kin.length; i++) {
      Landmark other = at((int) fellow.kin[i], choice);
      if (other != null
          && other.previous == fellow.previous
          && likeness(choice.old, other) > Math.max(ALIKE, least)) {
        least = likeness(choice.old, other);
        take(choice, other);
      }
    }
  }

  /** A decision is where its choices are, however many have been added to them. */
  private void followChoices(Match decision) {
    for (Match choice : group) {
      Landmark now = choice.now;
      if (now != null
          && now.kind == Landmark.CHOICE
          && choice.old.previous == decision.old.index
          && (decision.now == null || (decision.doubt != null && isSame(choice.old, now)))) {
        take(decision, null);
        take(decision, at(now.previous, decision));
        decision.doubt = choice.doubt;
      }
    }
  }

  private @Nullable Landmark at(int index, Match match) {
    Landmark landmark = index >= 0 && index < table.count ? table.get(index) : null;
    return landmark != null && landmark.kind == match.old.kind && !taken.get(index)
        ? landmark
        : null;
  }

  private void take(Match match, @Nullable Landmark now) {
    if (match.now != null) {
      taken.clear(match.now.index);
    }
    match.now = now;
    match.doubt = null;
    if (now != null) {
      taken.set(now.index);
    }
  }

  /** Looks where the group would be in its own place, and round each of its texts elsewhere. */
  private void findCandidates() {
    BitSet near = new BitSet();
    int first = group.get(0).old.index;
    int last = group.get(group.size() - 1).old.index;
    if (home != null) {
      int shift = home.index - heading.index;
      near.set(home.index, home.index + REACH);
      addRange(near, Math.max(home.index, first + shift - REACH), last + shift + REACH);
    }
    for (Match match : group) {
      for (Landmark hit : table.find(match.old.kind, match.old.words)) {
        if (!near.get(hit.index) && near.cardinality() < MOST_CANDIDATES) {
          int shift = hit.index - match.old.index;
          addRange(near, first + shift - SLACK, last + shift + SLACK);
        }
      }
    }
    for (int i = near.nextSetBit(0); i >= 0 && i < table.count; i = near.nextSetBit(i + 1)) {
      candidates.add(table.get(i));
    }
  }

  private void addRange(BitSet near, int from, int to) {
    near.set(Math.max(0, Math.min(from, table.count)), Math.max(0, Math.min(to, table.count)));
  }

  private void score() {
    scores = new int[group.size()][candidates.size()];
    int[] bestOfOld = new int[group.size()];
    int[] bestOfNew = new int[candidates.size()];
    for (int i = 0; i < scores.length; i++) {
      for (int j = 0; j < bestOfNew.length; j++) {
        int score = likeness(group.get(i).old, candidates.get(j));
        if (home != null && candidates.get(j).heading != home.index) {
          // An ending, or a location's own menu, has nothing to be known by but its place.
          Landmark old = group.get(i).old;
          boolean bound = old.isEnding() || old.words.isEmpty();
          score = bound || score < ALIKE_ELSEWHERE ? 0 : score - ALIKE;
        }
        // Words that each version has only once belong together, whatever stands round them.
        score += score >= ALIKE_ELSEWHERE && isSame(group.get(i).old, candidates.get(j)) ? SAME : 0;
        scores[i][j] = score;
        bestOfOld[i] = Math.max(bestOfOld[i], score);
        bestOfNew[j] = Math.max(bestOfNew[j], score);
      }
    }
    // Two that have changed places must not be taken for each other, just to keep the order.
    for (int i = 0; i < scores.length; i++) {
      for (int j = 0; j < bestOfNew.length; j++) {
        if (scores[i][j] + MARGIN < Math.min(bestOfOld[i], bestOfNew[j])
            || (scores[i][j] <= SAME && Math.max(bestOfOld[i], bestOfNew[j]) > SAME)) {
          scores[i][j] = 0;
        }
      }
    }
  }

  private static boolean isSame(Landmark old, Landmark now) {
    return !old.isCommon && !now.isCommon && old.words.equals(now.words);
  }

  private static int likeness(Landmark old, Landmark now) {
    if (old.kind != now.kind || (old.kind == Landmark.SEQUENCE && !old.stamp.equals(now.stamp))) {
      return 0;
    } else if (old.stamp.length() > 1 && now.stamp.endsWith(old.stamp.substring(1))) {
      return 2 * SAME;
    }
    int words = likeness(old.words, now.words);
    if (old.kind == Landmark.LINE || old.deeds.length() + now.deeds.length() == 0) {
      return old.deeds.equals(now.deeds) ? words : 0;
    }
    return (3 * words + 2 * likeness(old.deeds, now.deeds)) / 5;
  }

  private static int likeness(String one, String other) {
    if (one.equals(other)) {
      return SAME;
    }
    int shared = 0;
    for (int i = 0; i < Math.min(one.length(), Byte.SIZE); i++) {
      shared += other.indexOf(one.charAt(i)) >= 0 ? 1 : 0;
    }
    return Math.min(NEARLY_SAME, 2 * NEARLY_SAME * shared / (one.length() + other.length()));
  }

  /** Pairs off what is still unmatched, for the greatest sum that keeps the order of both sides. */
  private void align(int least) {
    int[][] best = new int[group.size() + 1][candidates.size() + 1];
    int[][] paired = new int[group.size() + 1][candidates.size() + 1];
    for (int i = 0; i < group.size(); i++) {
      for (int j = 0; j < candidates.size(); j++) {
        Landmark now = candidates.get(j);
        if (scores[i][j] >= least && group.get(i).now == null && !taken.get(now.index)) {
          int distance = now.index - now.heading - (group.get(i).old.index - heading.index);
          paired[i + 1][j + 1] =
              Math.max(best[i][j], continued(paired, i, j))
                  + scores[i][j] * SCALE
                  - Math.min(SCALE - 1, Math.abs(distance));
        }
        best[i + 1][j + 1] =
            Math.max(paired[i + 1][j + 1], Math.max(best[i][j + 1], best[i + 1][j]));
      }
    }
    boolean inRun = false;
    for (int i = group.size(), j = candidates.size(); best[i][j] > 0; ) {
      if (!inRun && best[i][j] == best[i][j - 1]) {
        j--;
      } else if (!inRun && best[i][j] == best[i - 1][j]) {
        i--;
      } else {
        take(group.get(--i), candidates.get(--j));
        group.get(i).isWeighed = false;
        inRun = continued(paired, i, j) > best[i][j];
      }
    }
  }

  /** The sum so far if a pair stands right after another on both sides, or else 0. */
  private int continued(int[][] paired, int i, int j) {
    return paired[i][j] > 0
            && group.get(i - 1).old.index + 1 == group.get(i).old.index
            && candidates.get(j - 1).index + 1 == candidates.get(j).index
        ? paired[i][j] + ADJACENT * SCALE
        : 0;
  }

  /**
   * Common words such as "Continue" prove nothing by themselves. Gives the number of matches that
   * are left.
   */
  private int dropUnfounded(boolean outOfOrder) {
    int found = 0;
    for (Match match : group) {
      Landmark now = match.now;
      if (now != null && !match.isWeighed) {
        match.isWeighed = true;
        boolean away = home == null || now.heading != home.index;
        int likeness = likeness(match.old, now);
        boolean doubted = away || likeness < SURE || (outOfOrder && now.endsScreen());
        if (!speaksForItself(match) && !isBorneOut(match, now)) {
          doubted = true;
          take(match, away || outOfOrder || likeness < SURE ? null : now);
        }
        match.doubt = doubted ? SaveNote.Kind.MOVED : null;
      }
      found += match.now == null ? 0 : 1;
    }
    return found;
  }

  private static boolean speaksForItself(Match match) {
    Landmark now = match.now;
    return now != null
        && !now.isCommon
        && !match.old.isCommon
        && now.kind != Landmark.CALL
        && !now.isEnding()
        && likeness(match.old, now) >= TELLING;
  }

  /** Whether it is still next to something in the flow that can be told by itself. */
  private boolean isBorneOut(Match match, Landmark now) {
    Landmark old = match.old;
    if (home != null && old.previous == heading.index && now.previous == home.index) {
      return true;
    }
    for (Match other : group) {
      Landmark its = other.now;
      if (its != null
          && its.index != now.index
          && (linked(old, other.old) & linked(now, its)) != 0
          && speaksForItself(other)) {
        return true;
      }
    }
    return false;
  }

  /** A bit for each way in which two can be neighbours. */
  private static int linked(Landmark one, Landmark other) {
    return (one.previous == other.index ? 1 : 0)
        | (other.previous == one.index ? 2 : 0)
        | (one.previous == other.previous ? 4 : 0)
        | (Math.abs(one.index - other.index) <= 2 ? one.index < other.index ? 8 : 16 : 0);
  }

  /**
   * Looks at the gap between a landmark's matched neighbours. If that is as wide as it was, what
   * stands in its place has been rewritten. If it has grown, it may hold another that is as good.
   */
  private void weighGap(int i) {
    Match match = group.get(i);
    Landmark oldAbove = heading;
    Landmark above = home;
    for (int k = 0; k < i; k++) {
      oldAbove = group.get(k).now == null ? oldAbove : group.get(k).old;
      above = group.get(k).now == null ? above : group.get(k).now;
    }
    int growth = 0;
    for (int k = group.size() - 1; k > i && above != null; k--) {
      Landmark below = group.get(k).now;
      growth =
          below == null
              ? growth
              : below.index - above.index - (group.get(k).old.index - oldAbove.index);
    }
    int offset = match.old.index - oldAbove.index;
    if (above == null || offset > REACH || growth > REACH) {
      return;
    }
    if (match.now != null) {
      seekRivals(match, match.now, above.index + offset, growth);
      return;
    }
    Landmark same = at(above.index + offset, match);
    if (growth == 0 && same != null && same.heading == above.heading) {
      boolean ownsState = same.kind >= Landmark.SEQUENCE && same.kind <= Landmark.OFFER;
      take(match, ownsState && likeness(match.old, same) < ADJACENT ? null : same);
      match.doubt = SaveNote.Kind.MOVED;
    }
  }

  private void seekRivals(Match match, Landmark now, int first, int growth) {
    for (int k = growth; growth > 0 && k >= 0; k--) {
      Landmark rival = at(first + k, match);
      if (rival != null
          && rival.index != now.index
          && rival.heading == now.heading
          && (rival.words.equals(now.words)
              || likeness(match.old, rival) >= likeness(match.old, now))) {
        // One that still stands right below what was above it skips nothing.
        take(match, k == 0 ? rival : match.now);
        match.doubt = SaveNote.Kind.AMBIGUOUS;
      }
    }
  }
}
