package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.runtime.table.Spaces;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the pauses behind which every path prints text before anything could glue it on. A game
 * that reads line by line need not look past those.
 */
final class LineStarts {
  /** Each pass sees through at least one more jump. */
  private static final int PASSES = 3;

  private final Entries entries;
  private final BitSet bodies = new BitSet();
  private final BitSet pauses = new BitSet();

  /** The number of the last pause that the backward walk has passed. */
  private int pause;

  private LineStarts(Entries entries) {
    this.entries = entries;
  }

  /** A character for each pause: 1 for such a one, and otherwise 0. */
  static String of(Entries entries) {
    LineStarts starts = new LineStarts(entries);
    int count = entries.count() - entries.firstPause();
    for (int pass = 0; pass < PASSES; pass++) {
      starts.pause = count;
      for (int body = entries.bodies().size() - 1; body >= 0; body--) {
        starts.bodies.set(body, starts.printsFirst(entries.bodies().get(body), false));
      }
    }
    char[] flags = new char[starts.pauses.length()];
    for (int pause = 0; pause < flags.length; pause++) {
      flags[pause] = starts.pauses.get(pause) ? '1' : '0';
    }
    return new String(flags);
  }

  private boolean printsFirst(List<Statement> statements, boolean below) {
    boolean prints = below;
    for (int at = statements.size() - 1; at >= 0; at--) {
      Statement statement = statements.get(at);
      if (entries.hasPauseBehind(statement)) {
        pause--;
        pauses.set(pause, prints && statement instanceof Statement.Newline);
      }
      prints = printsFirst(statement, prints);
    }
    return prints;
  }

  private boolean printsFirst(Statement statement, boolean below) {
    if (statement instanceof Statement.If branch) {
      boolean otherwise = printsFirst(branch.otherwise(), below);
      return printsFirst(branch.then(), below) && otherwise;
    } else if (statement instanceof Statement.Goto jump) {
      return bodies.get(jump.target().index());
    } else if (statement instanceof Statement.Print) {
      Text phrase = statement.printedPhrase();
      return below || (phrase != null && !Spaces.isBlank(phrase.source()));
    }
    // What is not known to leave the lines alone may glue.
    return below
        && (statement instanceof Statement.SetFlag
            || statement instanceof Statement.Assign
            || statement instanceof Statement.Draw
            || statement instanceof Statement.Offer
            || statement instanceof Statement.Newline);
  }
}
