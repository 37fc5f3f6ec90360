package dev.storykiln.benchmarks.report;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.stories.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws tables of steps side by side, with a line for each engine, on one logarithmic scale. */
final class Chart {
  private static final int PANEL = 400;
  private static final int PLOT = 255;
  private static final int MARGIN = 64;
  private static final int HEIGHT = 350;
  private static final int TOP = 52;
  private static final int BOTTOM = 292;
  private static final int LABEL_HEIGHT = 15;
  private static final String GREY = "#59636e";

  private record Caption(Contender engine, double x, double y) {}

  private final StringBuilder svg = new StringBuilder();
  private final int lowestPower;
  private final int highestPower;

  private Chart(DoubleSummaryStatistics nanos) {
    lowestPower = (int) Math.floor(Math.log10(nanos.getMin()));
    highestPower = (int) Math.floor(Math.log10(nanos.getMax())) + 1;
  }

  static String svg(Map<Section, Steps> panels) {
    Chart chart =
        new Chart(
            panels.values().stream()
                .flatMap(steps -> steps.rows().values().stream())
                .flatMap(row -> row.scores().values().stream())
                .mapToDouble(score -> score.nanos())
                .summaryStatistics());
    int width = MARGIN + PANEL * panels.size() - 25;
    chart.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%1$d' role='img'"
            + " font-family='Helvetica, Arial, sans-serif' font-size='12'>",
        width, HEIGHT);
    chart.add("<title>Time per step on each engine, by the size of the story</title>");
    chart.add("<rect width='%d' height='%d' rx='8' fill='#fff'/>", width, HEIGHT);
    int left = MARGIN;
    for (Map.Entry<Section, Steps> panel : panels.entrySet()) {
      chart.add("<g transform='translate(%d)'>", left);
      chart.panel(panel.getKey().title(), panel.getValue());
      chart.add("</g>");
      left += PANEL;
    }
    return chart.svg + "</svg>\n";
  }

  private void panel(String title, Steps steps) {
    add("<text y='30' font-size='15' font-weight='bold' fill='#1f2328'>%s</text>", title);
    for (int power = lowestPower; power <= highestPower; power++) {
      double y = y(Math.pow(10, power));
      add("<path d='M0 %.1fh%d' stroke='#e1e5ea'/>", y, PLOT);
      note(-7, y + 4, "end", duration(power));
    }
    List<Sample> stories = List.copyOf(steps.rows().keySet());
    for (int i = 0; i < stories.size(); i++) {
      note(x(i, stories.size()), BOTTOM + 19, "middle", MarkdownTable.whole(stories.get(i).size()));
    }
    note(PLOT / 2.0, BOTTOM + 40, "middle", "Locations. Lower is faster; log scale.");
    List<Caption> labels = new ArrayList<>();
    for (Contender engine : steps.engines()) {
      labels.add(line(engine, List.copyOf(steps.rows().values())));
    }
    name(labels);
  }

  /** Gives the place at which it ends. */
  private Caption line(Contender engine, List<Steps.StoryScores> rows) {
    StringBuilder points = new StringBuilder();
    double x = 0;
    double y = BOTTOM;
    for (int i = 0; i < rows.size(); i++) {
      var score = rows.get(i).scores().get(engine);
      if (score != null) {
        x = x(i, rows.size());
        y = y(score.nanos());
        points.append(String.format(Locale.ROOT, " %.1f,%.1f", x, y));
        add("<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>", x, y, colour(engine));
      }
    }
    add(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='%s'/>",
        points.toString().strip(), colour(engine), engine == Contender.COMPILED ? "3" : "1.5");
    return new Caption(engine, x, y);
  }

  /** Names each line at its end, moving a name down if it would touch the one above. */
  private void name(List<Caption> labels) {
    labels.sort(Comparator.comparingDouble(Caption::y));
    double y = 0;
    for (Caption label : labels) {
      y = Math.max(label.y() + 4, y + LABEL_HEIGHT);
      String weight = label.engine() == Contender.COMPILED ? "bold" : "normal";
      add(
          "<text x='%.1f' y='%.1f' fill='%s' font-weight='%s'>%s</text>",
          label.x() + 15, y, colour(label.engine()), weight, label.engine().label());
    }
  }

  private void note(double x, double y, String anchor, String text) {
    add("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>", x, y, anchor, GREY, text);
  }

  private static double x(int column, int columns) {
    return columns == 1 ? PLOT / 2.0 : 12 + (PLOT - 24.0) * column / (columns - 1);
  }

  private double y(double nanos) {
    double share = (Math.log10(nanos) - lowestPower) / (highestPower - lowestPower);
    return BOTTOM - share * (BOTTOM - TOP);
  }

  private static String duration(int power) {
    List<String> units = List.of(" ns", " &#181;s", " ms", " s");
    return MarkdownTable.whole(Math.pow(10, power % 3)) + units.get(power / 3);
  }

  private static String colour(Contender engine) {
    return switch (engine) {
      case COMPILED -> "#c2410c";
      case NO_SHORTCUTS, LINE_BY_LINE -> "#a16207";
      case INTERPRETED -> "#0f766e";
      case TABLE -> "#1d4ed8";
      case NAME_SET -> GREY;
      case INK -> "#7e22ce";
    };
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
