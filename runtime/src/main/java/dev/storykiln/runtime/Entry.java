package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Packing;
import java.util.Arrays;
import java.util.List;

/** What the tables say about a menu, choice, line or cue, apart from its text. */
final class Entry implements Cue {
  /** A menu's location, or a choice's id. */
  final String id;

  /** A menu's ending, a choice's verb, or a cue's kind. */
  final String kind;

  final String character;
  final String attribute;

  /** A menu's image, or a cue's value. */
  final String value;

  final List<String> tags;

  /** A choice's subjects, or the templates of a cue's arguments. */
  final List<String> arguments;

  /** The words whose values a line records when it runs. */
  final int[] captures;

  Entry(String packed) {
    String[] written = Packing.unpack(packed);
    String[] cells = Arrays.copyOf(written, 8);
    Arrays.fill(cells, written.length, cells.length, "");
    id = cells[0];
    kind = cells[1];
    character = cells[2];
    attribute = cells[3];
    value = cells[4];
    tags = List.of(Packing.unpack(cells[5]));
    arguments = List.of(Packing.unpack(cells[6]));
    String[] words = Packing.unpack(cells[7]);
    captures = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      captures[i] = Integer.parseInt(words[i]);
    }
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public String character() {
    return character;
  }

  @Override
  public String attribute() {
    return attribute;
  }

  @Override
  public String value() {
    return value;
  }
}
