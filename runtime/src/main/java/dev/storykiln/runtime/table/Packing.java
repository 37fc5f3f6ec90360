package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.List;

/** Joins any strings into one and back, so that tables fit in class files' string constants. */
public final class Packing {
  private static final int MORE = 64;

  private Packing() {}

  /** Writes each cell after its length, which takes six bits a character. */
  public static String pack(List<String> cells) {
    StringBuilder packed = new StringBuilder();
    for (String cell : cells) {
      int length = cell.length();
      for (; length >= MORE; length /= MORE) {
        packed.append((char) (MORE + length % MORE));
      }
      packed.append((char) length).append(cell);
    }
    return packed.toString();
  }

  public static String[] unpack(String packed) {
    List<String> cells = new ArrayList<>();
    int at = 0;
    while (at < packed.length()) {
      int length = 0;
      for (int scale = 1, digit = MORE; digit >= MORE; scale *= MORE) {
        digit = packed.charAt(at++);
        length += digit % MORE * scale;
      }
      cells.add(packed.substring(at, at + length));
      at += length;
    }
    return cells.toArray(new String[0]);
  }
}
