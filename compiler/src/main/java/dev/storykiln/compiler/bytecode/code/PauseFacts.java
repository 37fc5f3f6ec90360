package dev.storykiln.compiler.bytecode.code;

import static dev.storykiln.runtime.spi.CompiledProgram.FALLS_SILENT;
import static dev.storykiln.runtime.spi.CompiledProgram.LIVE_SHIFT;
import static dev.storykiln.runtime.spi.CompiledProgram.PRINTS_NEXT;

import dev.storykiln.compiler.ir.Failures;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.table.Spaces;
import java.util.List;

/**
 * Finds what holds on every path from each pause, by a backward analysis. With that, a game that
 * reads line by line seldom has to run past a line and take that back.
 */
final class PauseFacts {
  /** Each pass sees through at least one more jump, and a loop proves nothing. */
  private static final int PASSES = 4;

  private static final int UNKNOWN = 0;

  private final Layout layout;
  private final Entries entries;
  private final int[] atBodies;
  private final char[] atPauses;

  /** The number of the last pause that the walk has passed. */
  private int pause;

  private PauseFacts(Layout layout) {
    this.layout = layout;
    entries = layout.entries();
    atBodies = new int[entries.bodies().size()];
    atPauses = new char[entries.count() - entries.firstPause()];
  }

  /** A character for each pause, or none if the story prints no pieces and keeps no locals. */
  static String of(Layout layout) {
    if (layout.story().offers().isEmpty() && layout.frames().size() == 0) {
      return "";
    }
    PauseFacts facts = new PauseFacts(layout);
    for (int pass = 0; pass < PASSES; pass++) {
      facts.pause = facts.atPauses.length;
      for (int body = facts.atBodies.length - 1; body >= 0; body--) {
        facts.atBodies[body] = facts.before(facts.entries.bodies().get(body), UNKNOWN);
      }
    }
    return new String(facts.atPauses);
  }

  private int before(List<Statement> statements, int below) {
    int facts = below;
    for (int at = statements.size() - 1; at >= 0; at--) {
      Statement statement = statements.get(at);
      if (entries.hasPauseAfter(statement)) {
        int packed = (layout.frames().liveAfter(statement) + 1) << LIVE_SHIFT;
        atPauses[--pause] = (char) (facts | (packed <= Character.MAX_VALUE ? packed : 0));
      }
      facts = before(statement, facts);
    }
    return facts;
  }

  private int before(Statement statement, int below) {
    if (statement instanceof Statement.If branch) {
      int otherwise = before(branch.otherwise(), below);
      return unless(Failures.canFail(branch.condition()), before(branch.then(), below) & otherwise);
    } else if (statement instanceof Statement.Print) {
      Text phrase = statement.printedPhrase();
      return phrase != null && !Spaces.isBlank(phrase.source())
          ? PRINTS_NEXT
          : unless(phrase == null, below);
    } else if (statement instanceof Statement.Offer offer) {
      return unless(offer.fallback() || Failures.canFail(offer.choice().guard()), below);
    } else if (statement instanceof Statement.Assign assign) {
      return unless(Failures.canFail(assign.value()), below);
    } else if (statement instanceof Statement.Goto jump) {
      return atBodies[jump.target().index()];
    } else if (statement instanceof Statement.Finish) {
      return FALLS_SILENT;
    }
    return statement instanceof Statement.SetFlag || statement instanceof Statement.Newline
        ? below
        : UNKNOWN;
  }

  /** What may print or fail does not glue, but it breaks a silence. */
  private static int unless(boolean mayShow, int facts) {
    return mayShow ? facts & ~FALLS_SILENT : facts;
  }
}
