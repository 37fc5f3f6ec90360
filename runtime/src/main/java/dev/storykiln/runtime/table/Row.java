package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.List;

/** Cells of text, by column. A cell that was not written is empty, or 0. */
public final class Row {
  private final String[] cells;

  public Row(String packed) {
    cells = Packing.unpack(packed);
  }

  public String text(int column) {
    return column < cells.length ? cells[column] : "";
  }

  public long number(int column) {
    return text(column).isEmpty() ? 0 : Long.parseLong(text(column));
  }

  public int index(int column) {
    return (int) number(column);
  }

  public List<String> texts(int column) {
    return TextList.of(Packing.unpack(text(column)));
  }

  public long[] numbers(int column) {
    String[] texts = Packing.unpack(text(column));
    long[] numbers = new long[texts.length];
    for (int i = 0; i < texts.length; i++) {
      numbers[i] = Long.parseLong(texts[i]);
    }
    return numbers;
  }

  public List<Row> rows(int column) {
    return listed(text(column));
  }

  /** Reads rows that were packed one after another. */
  public static List<Row> listed(String packed) {
    List<Row> rows = new ArrayList<>();
    for (String row : Packing.unpack(packed)) {
      rows.add(new Row(row));
    }
    return rows;
  }
}
