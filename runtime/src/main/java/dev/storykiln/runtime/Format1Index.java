package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds, among an edited story's anchors, the one that an anchor from a save stands for. */
final class Format1Index {
  static final int GONE = -1;

  private static final String NAME = String.valueOf(Anchor.NAME);

  /** Numbers by an anchor without marks, or by a stem and one mark. */
  private final Map<String, List<Integer>> numbers;

  private final Set<String> names;
  private final Map<String, String> renames;

  /** Whether the last match rested on under a third of the marks of its rank. */
  boolean weak;

  Format1Index() {
    numbers = new HashMap<>();
    names = new HashSet<>();
    renames = Collections.emptyMap();
  }

  /** One save's view of an index that all share. */
  Format1Index(Format1Index shared, Map<String, String> renames) {
    numbers = shared.numbers;
    names = shared.names;
    this.renames = renames;
  }

  static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (int start = 0, end; start <= text.length(); start = end + 1) {
      end = text.indexOf(separator, start);
      end = end < 0 ? text.length() : end;
      parts.add(text.substring(start, end));
    }
    return parts;
  }

  /** The kind and names. */
  static String stem(String anchor) {
    int marks = anchor.indexOf(Anchor.MARKS);
    return marks < 0 ? anchor : anchor.substring(0, marks);
  }

  /** Such as {@code once dock}, for a message. */
  static String describe(String anchor) {
    String stem = stem(anchor).replace("$" + NAME, "variable $").replace(Anchor.NAME, ' ');
    return stem.startsWith(" ")
        ? "flag" + stem
        : stem.startsWith("once") ? "a one-time choice at" + stem.substring("once".length()) : stem;
  }

  void add(String anchor, int number) {
    String stem = stem(anchor);
    List<String> parts = split(stem, Anchor.NAME);
    names.addAll(parts.subList(1, parts.size()));
    for (String key : keys(anchor, stem)) {
      numbers.putIfAbsent(key, new ArrayList<>(1));
      numbers.get(key).add(number);
    }
  }

  /** Each starts with its mark's rank, or if the anchor has no marks with that of a name. */
  private static List<String> keys(String anchor, String stem) {
    List<String> keys = new ArrayList<>();
    int first = anchor.indexOf(Anchor.MARKS) + 1;
    if (first == 0) {
      keys.add(Anchor.OWN_NAME + stem);
    }
    for (int at = first;
        at > 0 && at + Anchor.MARK_LENGTH <= anchor.length();
        at += Anchor.MARK_LENGTH) {
      boolean anywhere = anchor.charAt(at) == Anchor.ANYWHERE;
      keys.add(
          anchor.substring(at, at + Anchor.MARK_LENGTH)
              + (anywhere ? split(stem, Anchor.NAME).get(0) : stem));
    }
    return keys;
  }

  /** The keys under the new names, then under the old, as one name can stand for two things. */
  private List<List<String>> readings(String anchor) {
    return Arrays.asList(keys(anchor, renamed(anchor)), keys(anchor, stem(anchor)));
  }

  boolean isRenamed(String anchor) {
    return !renamed(anchor).equals(stem(anchor));
  }

  private String renamed(String anchor) {
    String[] parts = split(stem(anchor), Anchor.NAME).toArray(new String[0]);
    for (int i = 1; i < parts.length; i++) {
      for (int hops = 0; hops < renames.size() && renames.containsKey(parts[i]); hops++) {
        parts[i] = renames.get(parts[i]);
        if (names.contains(parts[i])) {
          break;
        }
      }
    }
    return String.join(NAME, parts);
  }

  /** The number outside {@code taken} that alone has most of the anchor's marks of one rank. */
  int find(String anchor, char rank, Set<Integer> taken) {
    for (List<String> keys : readings(anchor)) {
      Map<Integer, Integer> votes = new HashMap<>();
      int best = GONE;
      int most = 0;
      int marks = 0;
      for (String key : keys) {
        marks += key.charAt(0) == rank ? 1 : 0;
        for (int number :
            key.charAt(0) == rank ? candidates(key, taken) : Collections.<Integer>emptyList()) {
          int count = votes.getOrDefault(number, 0) + 1;
          votes.put(number, count);
          if (count >= most) {
            best = count > most ? number : GONE;
            most = count;
          }
        }
      }
      if (most > 0) {
        weak = most * 3 < marks;
        return best;
      }
    }
    return GONE;
  }

  /**
   * The first number outside {@code taken} that has one of the anchor's marks, though others do
   * too.
   */
  int findAlike(String anchor, Set<Integer> taken) {
    for (List<String> keys : readings(anchor)) {
      for (String key : keys) {
        char rank = Character.toUpperCase(key.charAt(0));
        if (rank == Anchor.TEXT || rank == Anchor.SHAPE) {
          List<Integer> alike = candidates(rank + key.substring(1), taken);
          alike.addAll(candidates(Character.toLowerCase(rank) + key.substring(1), taken));
          if (!alike.isEmpty()) {
            return alike.get(0);
          }
        }
      }
    }
    return GONE;
  }

  private List<Integer> candidates(String key, Set<Integer> taken) {
    List<Integer> candidates = new ArrayList<>(numbers.getOrDefault(key, Collections.emptyList()));
    candidates.removeAll(taken);
    return candidates;
  }
}
