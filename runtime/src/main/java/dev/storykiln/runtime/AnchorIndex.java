package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds, among an edited story's anchors, the one that an anchor from a save stands for. */
final class AnchorIndex {
  private static final String NAME = String.valueOf(Anchor.NAME);

  /** Numbers by an anchor without marks, or by a stem and one mark. */
  private final Map<String, List<Integer>> numbers = new HashMap<>();

  private final Set<String> names = new HashSet<>();
  private final Map<String, String> renames;

  AnchorIndex(Map<String, String> renames) {
    this.renames = renames;
  }

  /** The kind and names. */
  static String stem(String anchor) {
    int marks = anchor.indexOf(Anchor.MARKS);
    return marks < 0 ? anchor : anchor.substring(0, marks);
  }

  /** Such as {@code once dock}, for a message. */
  static String describe(String anchor) {
    String stem = stem(anchor).replace("$" + NAME, "variable $").replace(Anchor.NAME, ' ');
    return stem.startsWith(" ") ? "flag" + stem : stem.replace("$visits", "visits");
  }

  void add(String anchor, int number) {
    String stem = stem(anchor);
    String[] parts = stem.split(NAME, -1);
    names.addAll(Arrays.asList(parts).subList(1, parts.length));
    for (String key : keys(anchor, stem)) {
      if (!numbers.containsKey(key)) {
        numbers.put(key, new ArrayList<>(1));
      }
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
              + (anywhere ? stem.split(NAME, -1)[0] : stem));
    }
    return keys;
  }

  /** The keys under the new names, then under the old, as one name can stand for two things. */
  private List<List<String>> readings(String anchor) {
    String stem = stem(anchor);
    String[] parts = stem.split(NAME, -1);
    for (int i = 1; i < parts.length; i++) {
      for (int hops = 0; hops < renames.size() && renames.containsKey(parts[i]); hops++) {
        parts[i] = renames.get(parts[i]);
        if (names.contains(parts[i])) {
          break;
        }
      }
    }
    return List.of(keys(anchor, String.join(NAME, parts)), keys(anchor, stem));
  }

  /** The number outside {@code taken} that alone has most of the anchor's marks of one rank. */
  int find(String anchor, char rank, Set<Integer> taken) {
    for (List<String> keys : readings(anchor)) {
      Map<Integer, Integer> votes = new HashMap<>();
      int best = SaveReader.GONE;
      int most = 0;
      for (String key : keys) {
        for (int number : key.charAt(0) == rank ? candidates(key, taken) : List.<Integer>of()) {
          int count = votes.getOrDefault(number, 0) + 1;
          votes.put(number, count);
          if (count >= most) {
            best = count > most ? number : SaveReader.GONE;
            most = count;
          }
        }
      }
      if (most > 0) {
        return best;
      }
    }
    return SaveReader.GONE;
  }

  /** The first number outside {@code taken} that shares the anchor's text with it, or with more. */
  int findAlike(String anchor, Set<Integer> taken) {
    for (List<String> keys : readings(anchor)) {
      for (String key : keys) {
        if (Character.toUpperCase(key.charAt(0)) == Anchor.TEXT) {
          List<Integer> alike = candidates(Anchor.TEXT + key.substring(1), taken);
          alike.addAll(candidates(Character.toLowerCase(Anchor.TEXT) + key.substring(1), taken));
          if (!alike.isEmpty()) {
            return alike.get(0);
          }
        }
      }
    }
    return SaveReader.GONE;
  }

  private List<Integer> candidates(String key, Set<Integer> taken) {
    List<Integer> candidates = new ArrayList<>(numbers.getOrDefault(key, List.of()));
    candidates.removeAll(taken);
    return candidates;
  }
}
