package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Heap;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.LineCache.Line;
import dev.storykiln.runtime.table.LineRow;
import dev.storykiln.runtime.table.Spaces;
import dev.storykiln.runtime.table.TextList;
import dev.storykiln.runtime.table.TextPattern;
import dev.storykiln.runtime.table.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the entries and pieces of a screen into text and tags. */
final class Typesetter {
  private static final long[] NO_VALUES = {};

  private Typesetter() {}

  /** The text of an entry, with the values that the state has now. */
  static String live(Memory memory, int entry) {
    String plain = memory.texts.plain(entry);
    return plain != null ? plain : memory.lineBuilder().filled(entry, NO_VALUES, 0);
  }

  static String text(Machine machine) {
    if (machine.lineCount() == 1) {
      return line(machine, 0);
    }
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < machine.lineCount(); i++) {
      String line = line(machine, i);
      if (!line.isEmpty() || !isCue(row(machine, i))) {
        lines.add(line);
      }
    }
    return String.join("\n", lines);
  }

  static String line(Machine machine, int index) {
    Texts texts = machine.memory.texts;
    long last = machine.lastPiece(index);
    if (Word.kind(last) == Word.LINE) {
      String plain = texts.plain((int) last);
      return plain != null
          ? plain
          : machine
              .memory
              .lineBuilder()
              .filled((int) last, values(machine, index), valuesEnd(machine, index));
    }
    boolean alone = machine.lineEnd(index) - machine.lineStart(index) == 1 && Word.isPhrase(last);
    String whole = alone ? texts.line((int) last) : null;
    return whole != null ? whole : built(machine, index).text;
  }

  /** Holds the values that a whole line recorded, below the index that the next method gives. */
  private static long[] values(Machine machine, int index) {
    return machine.hasPieces() ? machine.pieces() : machine.shortcutPieces(index);
  }

  private static int valuesEnd(Machine machine, int index) {
    return machine.hasPieces()
        ? machine.lineEnd(index) - 1
        : machine.memory.tables.line((int) machine.lastPiece(index)).captures.length;
  }

  /** Null for a line that was built from pieces. */
  static @Nullable LineRow row(Machine machine, int index) {
    long last = machine.lastPiece(index);
    return Word.kind(last) == Word.LINE ? machine.memory.tables.line((int) last) : null;
  }

  private static boolean isCue(@Nullable LineRow row) {
    return row != null && !row.cue.isEmpty();
  }

  static String speaker(Machine machine, int index) {
    LineRow row = row(machine, index);
    return row == null || isCue(row) ? "" : row.character;
  }

  static @Nullable Cue cue(LoadedStory story, Machine machine, int index) {
    return isCue(row(machine, index)) ? story.cue((int) machine.lastPiece(index)) : null;
  }

  static List<String> cueArguments(Machine machine, int index) {
    LineRow row = row(machine, index);
    if (row == null || row.arguments.isEmpty()) {
      return Collections.emptyList();
    }
    List<String> arguments = new ArrayList<>();
    for (TextPattern argument : row.arguments) {
      arguments.add(
          machine
              .memory
              .lineBuilder()
              .fill(argument, values(machine, index), valuesEnd(machine, index)));
    }
    return Collections.unmodifiableList(arguments);
  }

  static List<String> lineTags(Machine machine, int index) {
    return machine.mayHaveTags(index) ? findTags(machine, index) : TextList.EMPTY;
  }

  private static List<String> findTags(Machine machine, int index) {
    LineRow row = row(machine, index);
    if (row != null) {
      return row.tags;
    }
    return hasTag(machine.pieces(), machine.lineStart(index), machine.lineEnd(index))
        ? built(machine, index).tags
        : TextList.EMPTY;
  }

  private static boolean hasTag(long[] pieces, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Word.kind(pieces[i]) == Word.TAG) {
        return true;
      }
    }
    return false;
  }

  private static Line built(Machine machine, int index) {
    return machine
        .memory
        .lineBuilder()
        .line(machine.pieces(), machine.lineStart(index), machine.lineEnd(index));
  }

  static String lineId(Machine machine, int index) {
    for (String tag : lineTags(machine, index)) {
      if (tag.startsWith(LineRow.ID_TAG)) {
        return tag.substring(LineRow.ID_TAG.length()).trim();
      }
    }
    Texts ids = machine.memory.tables.ids();
    if (row(machine, index) != null) {
      return ids.phrase((int) machine.lastPiece(index));
    }
    String id = "";
    for (int i = machine.lineStart(index); id.isEmpty() && i < machine.lineEnd(index); i++) {
      long piece = machine.pieces()[i];
      id = Word.isPhrase(piece) ? ids.phrase((int) piece) : "";
    }
    return id;
  }

  static String choice(Machine machine, int index) {
    int entry = machine.choiceEntry(index);
    long text = machine.choiceText(index);
    Memory memory = machine.memory;
    if (text == Screen.OWN_TEXT) {
      return live(memory, entry);
    }
    return Word.isHandle(text)
        ? memory.lineBuilder().choice(text).text
        : Spaces.trim(memory.strings().text(text, memory.texts));
  }

  static List<String> choiceTags(Machine machine, int index) {
    Memory memory = machine.memory;
    int entry = machine.choiceEntry(index);
    List<String> own =
        memory.tables.hasChoiceTags ? memory.tables.choice(entry).tags : TextList.EMPTY;
    long text = machine.choiceText(index);
    if (!Word.isHandle(text) || !own.isEmpty()) {
      return own;
    }
    Heap.Cell cell = memory.heap().cell(text);
    return hasTag(cell.words, 0, cell.length) ? memory.lineBuilder().choice(text).tags : own;
  }
}
