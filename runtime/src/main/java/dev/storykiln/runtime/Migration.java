package dev.storykiln.runtime;

import dev.storykiln.runtime.Alignment.Match;
import dev.storykiln.runtime.SaveNote.Kind;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.ByteReader;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.SourceMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what the landmarks in a save's legend have become, and carries the save's state over. */
final class Migration {
  /** The widest stretch of a place that is lined up at once. */
  private static final int GROUP = 160;

  final LandmarkTable table;
  final Memory memory;

  /** The landmarks of the story that some landmark of the save has become. */
  private final BitSet taken = new BitSet();

  private final List<SaveNote> notes;
  private final Set<String> told = new HashSet<>();
  private final Map<Integer, Match> matches = new LinkedHashMap<>();
  private final Map<String, String> renames;
  private final SourceMap oldLines;

  /** The things that the player has removed from where they no longer start. */
  private final List<String> removed = new ArrayList<>();

  /** The presences that the save has decided, or that held at its own story's start. */
  private final BitSet settled = new BitSet();

  Migration(Game game, ByteReader legend, List<SaveNote> notes) {
    this.notes = notes;
    table = game.loaded.landmarks();
    memory = game.memory();
    renames = renamesSince(table.renames, legend.numbers());
    long[] linesBefore = legend.numbers();
    List<String> files = new ArrayList<>();
    while (files.size() < linesBefore.length) {
      files.add(legend.text());
    }
    ByteReader.require(!files.isEmpty());
    oldLines = new SourceMap(files, linesBefore);
    Match heading = null;
    for (int index = -1; legend.hasMore(); ) {
      index += legend.below((1 << 28) - index) + 1;
      Match match = new Match(new Landmark(index, legend, new byte[0]));
      heading = match.old.kind == Landmark.HEADING ? match : heading;
      ByteReader.require((heading == null) == (match.old.kind < Landmark.HEADING));
      match.heading = heading;
      matches.put(index, match);
    }
    matchNames();
    matchPlaces();
    game.loaded.showFirstScreen(game);
    for (Landmark owner : table.changed(memory.words)) {
      // This player has not seen that screen, so has used up none of its sequences.
      if (owner.kind >= Landmark.SEQUENCE) {
        SaveReader.store(memory.words, owner, 0);
      }
    }
  }

  /** A save is never put through a rename that its own story had, so a name can be used again. */
  static Map<String, String> renamesSince(List<String> renames, long[] past) {
    Arrays.sort(past);
    Map<String, String> since = new HashMap<>();
    for (int i = 0; i < renames.size(); i += 2) {
      long hash = LandmarkTable.renameHash(renames.get(i), renames.get(i + 1));
      if (Arrays.binarySearch(past, hash) < 0) {
        since.put(renames.get(i), renames.get(i + 1));
      }
    }
    return since;
  }

  /**
   * What no rename touches goes first, so that a rename of something else cannot take its place.
   */
  private void matchNames() {
    for (int pass = 0; pass < 3; pass++) {
      for (Match match : matches.values()) {
        Landmark old = match.old;
        if (!old.isNamed() || match.now != null) {
          continue;
        }
        // A flag becomes a variable when it is first given a number, and the other way round.
        int kind = pass == 2 && old.kind <= Landmark.VARIABLE ? 1 - old.kind : old.kind;
        String name = old.words;
        for (int hop = 0; pass > 0 && hop < renames.size() && match.now == null; hop++) {
          name = renamed(name);
          claim(match, kind, name);
        }
        if (match.now == null && (pass > 0 || renamed(name).equals(name))) {
          claim(match, kind, old.words);
        }
      }
    }
  }

  private void claim(Match match, int kind, String name) {
    for (Landmark now : table.find(kind, name)) {
      if (match.now == null && !taken.get(now.index)) {
        match.now = now;
        taken.set(now.index);
        settled.set(now.index, !match.old.deeds.isEmpty());
      }
    }
  }

  /** Renames each part of a name, and within a path such as {@code knot.stitch} each step. */
  private String renamed(String name) {
    String whole = renames.get(name);
    int cut = name.lastIndexOf(Landmark.PART);
    cut = cut < 0 ? name.lastIndexOf('.') : cut;
    if (whole != null || cut < 0 || renames.isEmpty() || name.length() > 1_000) {
      return whole != null ? whole : name;
    }
    return renamed(name.substring(0, cut)) + name.charAt(cut) + renamed(name.substring(cut + 1));
  }

  private void matchPlaces() {
    List<Match> group = new ArrayList<>();
    for (Match match : matches.values()) {
      if (!group.isEmpty()
          && (match.old.kind == Landmark.HEADING
              || match.old.index - group.get(0).old.index > GROUP)) {
        align(group);
      }
      if (!match.old.isNamed()) {
        group.add(match);
      }
    }
    align(group);
  }

  private void align(List<Match> group) {
    Match heading = group.isEmpty() ? null : group.get(0).heading;
    if (heading != null) {
      new Alignment(table, group, heading, taken).run();
    }
    group.clear();
  }

  @Nullable Match find(int index) {
    return matches.get(index);
  }

  Match get(int index) {
    Match match = matches.get(index);
    if (match == null) {
      throw ByteReader.damaged();
    }
    return match;
  }

  /** What a landmark of the story was in the save, or null if the save does not know it. */
  @Nullable Landmark formerly(Landmark now) {
    for (Match match : matches.values()) {
      if (match.now != null && match.now.index == now.index) {
        return match.old;
      }
    }
    return null;
  }

  /** Tells of an item that is gone. */
  @Nullable Landmark item(Landmark old) {
    Landmark now = get(old.index).now;
    if (now == null && old.words.indexOf('.') >= 0) {
      gone(old);
    }
    return now;
  }

  /**
   * A held string keeps its pieces if they still spell it. One that was a single constant follows a
   * correction to that, since the story will compare it with the corrected one.
   */
  long string(String written, long string) {
    if (string != Word.NONE && memory.strings().written(string).equals(written)) {
      return string;
    } else if (string == Word.NONE || (int) string < 0) {
      return memory.heap().add(written);
    }
    Landmark now = table.by(LandmarkTable.BY_ENTRY, (int) string);
    note(
        Kind.MOVED,
        now,
        "the text \"" + written + "\" has become \"" + memory.strings().written(string) + '"');
    return string;
  }

  /** The kind may be {@link SaveReader#LOST}. */
  void carry(Landmark old, long saved, int savedKind) {
    Match match = get(old.index);
    Landmark now = match.now;
    boolean set = saved != 0 && saved != Word.FALSE;
    if (old.kind == Landmark.PRESENCE && !carriesPresence(old, now, set)) {
      return;
    } else if (now == null || now.slot < 0) {
      if (now == null && set) {
        gone(old);
      }
      return;
    }
    long value = saved;
    int kind = savedKind;
    if (old.kind == Landmark.VISITS) {
      value = now.isFlag() ? Word.of(set) : (int) saved;
      kind = Word.kind(value);
    }
    if (now.bounds.length > 0 && SaveReader.fits(now.types, kind)) {
      value = Math.max(now.bounds[0], Math.min(now.bounds[1], value));
      if (value != saved) {
        note(
            Kind.MOVED,
            null,
            describe(old) + " was " + saved + ", and is brought within its new range");
      }
    }
    if (SaveReader.fits(now, value, kind)) {
      SaveReader.store(memory.words, now, value);
      guess(set ? match : null);
    } else {
      note(
          Kind.DROPPED,
          null,
          describe(old) + " can no longer hold its saved value, and starts anew");
    }
  }

  /** A thing that the player has left alone follows the author's edits. */
  private boolean carriesPresence(Landmark old, @Nullable Landmark now, boolean set) {
    boolean started = !old.deeds.isEmpty();
    boolean starts = now != null && !now.deeds.isEmpty();
    boolean carried = old.words.startsWith(Landmark.CARRIED);
    if (started && !starts && (carried || !set)) {
      removed.add(old.words.substring(old.words.lastIndexOf(Landmark.PART) + 1));
    }
    boolean carries = set != started || started == starts || (carried && set);
    if (carries && now != null) {
      settled.set(now.index);
    }
    return carries;
  }

  /** What the player has taken or driven off does not appear where the author has moved it. */
  void keepTakenThings() {
    for (String name : removed) {
      List<Landmark> things = table.find(Landmark.VALUE, renamed(name));
      for (int i = 0; !things.isEmpty() && i < things.get(0).kin.length; i++) {
        Landmark presence = table.get((int) things.get(0).kin[i]);
        if (!settled.get(presence.index)) {
          settled.set(presence.index);
          SaveReader.store(memory.words, presence, 0);
          break;
        }
      }
    }
  }

  /** Tells of a match that is in doubt. */
  void guess(@Nullable Match match) {
    Landmark now = match == null ? null : match.now;
    if (match != null && now != null && match.doubt != null) {
      String fate =
          match.doubt == Kind.MOVED
              ? " has changed or moved, and is taken to be the one here"
              : " has several matches, and is taken to be the one here";
      note(match.doubt, now, describe(match.old) + fate + advice(match));
    }
  }

  void gone(Landmark old) {
    note(Kind.DROPPED, null, describe(old) + " is gone" + advice(get(old.index)));
  }

  /** Suggests the rename that would keep a landmark, if its name or its place's is gone. */
  String advice(Match match) {
    Match named = match.heading == null ? match : match.heading;
    if (named.now != null) {
      return "";
    }
    String name = named.old.words.substring(named.old.words.lastIndexOf(Landmark.PART) + 1);
    String sign = named.old.kind == Landmark.VARIABLE ? memory.tables.header.variableSign() : "";
    String now = "...";
    for (Match below : matches.values()) {
      if (below.now != null && below.heading != null && below.heading.old.words.equals(name)) {
        now = table.get(below.now.heading).words;
      }
    }
    return "; if it has a new name, " + memory.tables.header.renaming(sign + name, now);
  }

  /** Such as {@code the decision at hall (hall.ha:3 before the edit)}. */
  String describe(Landmark old) {
    // In the order of the kinds.
    String[] nouns = {
      "the flag ",
      "the variable " + memory.tables.header.variableSign(),
      "the count of visits to ",
      "the state ",
      "the attribute ",
      "the state ",
      "the value ",
      "the place ",
      "the list item ",
      "the place ",
      "a line",
      "a line",
      "a line",
      "an effect",
      "a jump",
      "the call",
      "the thread",
      "a sequence",
      "a choice",
      "a choice",
      "the decision",
      "the ending",
      "the ending"
    };
    Match heading = get(old.index).heading;
    if (heading == null || old.kind == Landmark.HEADING) {
      return nouns[old.kind] + old.words.replace(Landmark.PART, ' ').trim();
    }
    String place = heading.old.words.trim();
    return (nouns[old.kind] + (place.isEmpty() ? "" : " at ") + place)
        + (" (" + oldLines.file(old.site) + ":" + oldLines.line(old.site) + " before the edit)");
  }

  /** Takes the landmark of the edited story that it is about, if there is one. */
  void note(Kind kind, @Nullable Landmark now, String problem) {
    if (told.add(problem)) {
      SourceMap lines = memory.tables.sourceMap();
      notes.add(
          now == null
              ? new SaveNote(kind, problem)
              : new SaveNote(kind, lines.file(now.site), lines.line(now.site), problem));
    }
  }
}
