package dev.storykiln.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A Markdown table whose columns line up as plain text too. All but the first hold figures. */
final class MarkdownTable {
  static final String NONE = "-";

  private final List<List<String>> rows = new ArrayList<>();

  MarkdownTable(List<String> headings) {
    rows.add(headings);
  }

  void add(List<String> cells) {
    rows.add(cells);
  }

  void add(String... cells) {
    add(List.of(cells));
  }

  /** One decimal below 100, and none above. */
  static String number(double value) {
    return String.format(Locale.ROOT, value < 99.95 ? "%.1f" : "%,.0f", value);
  }

  static String whole(double value) {
    return String.format(Locale.ROOT, "%,.0f", value);
  }

  static String ratio(double value) {
    return (value < 9.995 ? String.format(Locale.ROOT, "%.2f", value) : number(value)) + "x";
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.get(0).size()];
    List<String> rule = new ArrayList<>();
    for (int column = 0; column < widths.length; column++) {
      for (List<String> row : rows) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
      rule.add("-".repeat(widths[column] - 1) + (column == 0 ? "-" : ":"));
    }
    List<List<String>> lines = new ArrayList<>(rows);
    lines.add(1, rule);
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      for (int column = 0; column < widths.length; column++) {
        String cell = line.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        text.append("| ").append(column == 0 ? cell + padding : padding + cell).append(' ');
      }
      text.append("|\n");
    }
    return text.toString();
  }
}
