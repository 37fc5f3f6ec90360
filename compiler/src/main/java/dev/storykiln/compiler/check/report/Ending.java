package dev.storykiln.compiler.check.report;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Span;

/** An ending that play can reach, and one way there. */
public record Ending(String location, boolean wins, Span span, Trace path) {
  /** Whether a menu is written as an ending, at least in the states where it offers a restart. */
  public static boolean isWritten(Menu menu) {
    return menu.choices().isEmpty()
        || menu.ending() != Menu.EndingKind.UNMARKED
        || menu.choices().stream().anyMatch(Choice::restarts);
  }
}
