package dev.storykiln.compiler.layout.format1;

import dev.storykiln.runtime.spi.Anchor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Builds the {@link Anchor}s of things of one kind, which takes seeing them all: a mark identifies
 * its owner only if no other has it. What is hashed, and how, is part of the save format.
 */
final class Marks {
  static final String ONCE = "once";

  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final long PRIME = 0x100000001b3L;

  /** One thing's marks. */
  final class Owner {
    private final String stem;
    private final long scope;

    /** A rank in the low byte, and a hash above it. */
    private long[] marks = new long[4];

    private int count;
    private long likeness;
    private int twinNumber;

    private Owner(String place) {
      stem = anchor(kind, List.of(place));
      scope = hash(place);
    }

    Owner add(char rank, long hash) {
      long mark = (mix(hash) << Byte.SIZE) | rank;
      for (int i = 0; i < count; i++) {
        if (marks[i] == mark) {
          return this;
        }
      }
      if (count == marks.length) {
        marks = Arrays.copyOf(marks, count * 2);
      }
      marks[count++] = mark;
      if (!seen.add(scoped(mark))) {
        shared.add(scoped(mark));
      }
      return this;
    }

    /** Tells it from others with the same hash by its order among them, while they are as many. */
    Owner addTwin(long hash) {
      likeness = hash;
      twinNumber = twins.merge(combine(scope, hash), 1, Integer::sum);
      return this;
    }

    private long scoped(long mark) {
      return (mark & 0xff) == Anchor.ANYWHERE ? mark : combine(scope, mark);
    }

    String finish() {
      StringBuilder anchor = new StringBuilder(stem).append(Anchor.MARKS);
      for (int i = 0; i < count; i++) {
        char rank = (char) (marks[i] & 0xff);
        if (!shared.contains(scoped(marks[i]))) {
          append(anchor, rank, marks[i] >>> Byte.SIZE);
        } else if (rank == Anchor.TEXT || (rank == Anchor.SHAPE && kind.equals(ONCE))) {
          append(anchor, Character.toLowerCase(rank), marks[i] >>> Byte.SIZE);
        }
      }
      if (twinNumber > 0) {
        int among = twins.getOrDefault(combine(scope, likeness), 1);
        append(anchor, Anchor.TWIN, mix(combine(combine(likeness, twinNumber), among)));
      }
      return anchor.toString();
    }
  }

  private final String kind;
  private final Set<Long> seen = new HashSet<>();
  private final Set<Long> shared = new HashSet<>();
  private final Map<Long, Integer> twins = new HashMap<>();

  Marks(String kind) {
    this.kind = kind;
  }

  Owner start(String place) {
    return new Owner(place);
  }

  /** An anchor without marks. The separators cannot stand in a name. */
  static String anchor(String kind, List<String> names) {
    StringBuilder anchor = new StringBuilder(kind);
    for (String name : names) {
      anchor.append(Anchor.NAME);
      anchor.append(
          name.replace(Anchor.SEPARATOR, '?').replace(Anchor.MARKS, '?').replace(Anchor.NAME, '?'));
    }
    return anchor.toString();
  }

  /** FNV-1a over UTF-16 code units. */
  static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * PRIME;
    }
    return hash;
  }

  static long combine(long first, long second) {
    return (mix(first) ^ second) * PRIME;
  }

  private static long mix(long hash) {
    return (hash ^ (hash >>> 32)) * PRIME + 1;
  }

  private static void append(StringBuilder anchor, char rank, long hash) {
    anchor.append(rank);
    for (int digit = 0; digit < Anchor.MARK_LENGTH - 1; digit++) {
      anchor.append(DIGITS.charAt((int) (hash >>> (20 + 6 * digit)) & 63));
    }
  }
}
