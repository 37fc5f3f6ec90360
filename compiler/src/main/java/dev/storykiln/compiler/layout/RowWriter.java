package dev.storykiln.compiler.layout;

import dev.storykiln.runtime.table.Packing;
import java.util.ArrayList;
import java.util.List;

/** Fills a {@link dev.storykiln.runtime.table.Row}, by the columns that the runtime names. */
public final class RowWriter {
  private final List<String> cells = new ArrayList<>();

  public RowWriter text(int column, String text) {
    while (!text.isEmpty() && cells.size() <= column) {
      cells.add("");
    }
    if (column < cells.size()) {
      cells.set(column, text);
    }
    return this;
  }

  public RowWriter number(int column, long number) {
    return text(column, number == 0 ? "" : Long.toString(number));
  }

  public RowWriter truth(int column, boolean truth) {
    return number(column, truth ? 1 : 0);
  }

  public RowWriter texts(int column, List<String> texts) {
    return text(column, Packing.pack(texts));
  }

  public RowWriter numbers(int column, long... numbers) {
    List<String> texts = new ArrayList<>(numbers.length);
    for (long number : numbers) {
      texts.add(Long.toString(number));
    }
    return texts(column, texts);
  }

  public RowWriter numbers(int column, List<? extends Number> numbers) {
    return texts(column, numbers.stream().map(Number::toString).toList());
  }

  public RowWriter rows(int column, List<RowWriter> rows) {
    return texts(column, rows.stream().map(RowWriter::packed).toList());
  }

  public String packed() {
    return Packing.pack(cells);
  }
}
