package dev.storykiln.runtime;

import dev.storykiln.runtime.SaveException.Reason;
import dev.storykiln.runtime.SaveNote.Kind;
import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ByteReader;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Carries one save of format 1 over to an edited story, by anchors alone. A slot is a word times
 * 64, plus a bit.
 */
final class Format1Migration {
  private static final int GONE = Format1Index.GONE;

  /** Whether the saved game was over, when any like ending at its location will do. */
  boolean ended;

  private final Format1Anchors anchors;
  private final List<SaveNote> notes;
  private final Format1Index slots;
  private final Format1Index entries;
  private final Map<Integer, String> oldAnchors = new TreeMap<>();
  private final Map<Integer, Long> oldValues = new HashMap<>();
  private final Map<Integer, Integer> newSlots = new HashMap<>();
  private String oldMenu = "";

  /** Renames that the save's own story already had are not applied again. */
  Format1Migration(Format1Anchors anchors, long[] pastRenames, List<SaveNote> notes) {
    this.anchors = anchors;
    this.notes = notes;
    Map<String, String> renames = Migration.renamesSince(anchors.renames, pastRenames);
    slots = new Format1Index(anchors.slots, renames);
    entries = new Format1Index(anchors.entries, renames);
  }

  void addGroup(String group, int firstWord, int firstVariable, long[] values) {
    for (Map.Entry<Integer, String> each :
        Format1Anchors.bySlot(group, firstWord, firstVariable).entrySet()) {
      int slot = each.getKey();
      int word = slot / Long.SIZE;
      if (word - firstWord >= values.length) {
        throw ByteReader.damaged();
      }
      long value = values[word - firstWord];
      oldAnchors.put(slot, each.getValue());
      oldValues.put(slot, word < firstVariable ? value >>> slot & 1 : value);
    }
  }

  /** Matches all state rank by rank, so that a better match is never lost to a worse one. */
  void carryState(long[] words) {
    Set<Integer> taken = new HashSet<>();
    // What no rename touches goes first, so that a rename of something else cannot take its place.
    String ranks = Anchor.OWN_NAME + Anchor.RANKS;
    for (int pass = 0; pass < ranks.length(); pass++) {
      for (Map.Entry<Integer, String> old : oldAnchors.entrySet()) {
        if (!newSlots.containsKey(old.getKey()) && (pass > 0 || !slots.isRenamed(old.getValue()))) {
          claim(old.getKey(), slots.find(old.getValue(), ranks.charAt(pass), taken), taken);
        }
      }
    }
    for (Map.Entry<Integer, String> old : oldAnchors.entrySet()) {
      long value = oldValues.getOrDefault(old.getKey(), 0L);
      if (value != 0 && !newSlots.containsKey(old.getKey())) {
        boolean alike = claim(old.getKey(), slots.findAlike(old.getValue(), taken), taken);
        note(
            alike ? Kind.AMBIGUOUS : Kind.DROPPED,
            old.getValue(),
            alike ? "has several matches; the first stands for it" : "is gone");
      }
      store(words, newSlots.getOrDefault(old.getKey(), GONE), value);
    }
  }

  private boolean claim(int old, int now, Set<Integer> taken) {
    if (now != GONE) {
      taken.add(now);
      newSlots.put(old, now);
    }
    return now != GONE;
  }

  private void store(long[] words, int slot, long value) {
    int word = slot / Long.SIZE;
    if (slot == GONE) {
      return;
    } else if (word < anchors.firstVariable) {
      words[word] = (words[word] & ~(1L << slot)) | (value & 1) << slot;
    } else if (word < anchors.firstProperty) {
      words[word] = value;
    } else if (isValue(value)) {
      words[word] = Word.of(Word.STRING, (int) value);
    }
  }

  private boolean isValue(long entry) {
    return entry >= 0
        && entry < anchors.entryCount
        && anchors.entry((int) entry).startsWith(Anchor.VALUE);
  }

  /** Where a variable or property is now. */
  int word(int old) {
    return newSlots.getOrDefault(old * Long.SIZE, -Long.SIZE) / Long.SIZE;
  }

  /** What an entry is now. A call site that cannot be found leaves nowhere safe to return to. */
  int entry(String kind, String anchor) {
    if (!anchor.startsWith(kind + Anchor.NAME)) {
      throw ByteReader.damaged();
    }
    oldMenu = kind.equals(Anchor.MENU) ? anchor : oldMenu;
    for (char rank : Anchor.RANKS.toCharArray()) {
      int found = entries.find(anchor, rank, Collections.emptySet());
      if (found != GONE) {
        boolean guessed = rank == Anchor.POSITION || rank == Anchor.ANYWHERE || entries.weak;
        if (guessed && !kind.equals(Anchor.LINE)) {
          note(Kind.MOVED, anchor, "has changed; its closest match stands for it");
        }
        return found;
      }
    }
    int alike = entries.findAlike(anchor, Collections.emptySet());
    if (alike != GONE && (ended || kind.equals(Anchor.LINE))) {
      return alike;
    }
    String fate = alike == GONE ? "is gone" : "has several matches";
    if (kind.equals(Anchor.CALL)) {
      throw noSafePlace(anchor, fate);
    }
    note(alike == GONE ? Kind.DROPPED : Kind.AMBIGUOUS, anchor, fate);
    return GONE;
  }

  /** Where play goes on if the saved menu is gone, or if the one found has nothing to offer. */
  int label(int menu) {
    String place = Format1Index.stem(menu == GONE ? oldMenu : anchors.entry(menu));
    String label = Anchor.LABEL + place.substring(Anchor.MENU.length());
    int arrival = entries.find(label, Anchor.OWN_NAME, Collections.emptySet());
    if (arrival == GONE) {
      throw noSafePlace(label, "is gone");
    }
    note(Kind.MOVED, label, "is where play goes on");
    return arrival;
  }

  private void note(Kind kind, String anchor, String fate) {
    notes.add(new SaveNote(kind, Format1Index.describe(anchor) + " " + fate));
  }

  private static SaveException noSafePlace(String anchor, String fate) {
    return new SaveException(
        Reason.NO_SAFE_PLACE,
        "the story has changed too much: " + Format1Index.describe(anchor) + " " + fate);
  }
}
