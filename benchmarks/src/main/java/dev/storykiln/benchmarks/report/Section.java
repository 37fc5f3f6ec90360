package dev.storykiln.benchmarks.report;

import java.util.Locale;

/** The parts of the report, in order. */
public enum Section {
  INK("A step of ink, with its text and tags read"),
  INK_PLAYERS("Saves and memory in ink"),
  STEP("A step"),
  TEXT("A step, with its text read"),
  FORMATS("A step in each format"),
  FORMATS_TEXT("A step in each format, with its text read"),
  SAVES("Saves and memory"),
  COLD("Play in a new JVM"),
  COMPILE("Compiling in a new JVM"),
  COMMANDS("The launcher and the plugin");

  private final String title;

  Section(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
