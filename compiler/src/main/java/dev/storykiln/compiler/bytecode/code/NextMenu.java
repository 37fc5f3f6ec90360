package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.List;

/** Guesses the menu that some statements end on, by following their last branch. */
final class NextMenu {
  static final int UNKNOWN = -1;

  /** Enough for the blocks that a front end splits one passage into. */
  private static final int MOST_HOPS = 16;

  private NextMenu() {}

  /** The menu's index, or {@link #UNKNOWN}. */
  static int of(List<Statement> statements, StoryIr story) {
    List<Statement> body = statements;
    for (int hop = 0; hop < MOST_HOPS; hop++) {
      Statement last = body.get(body.size() - 1);
      if (last instanceof Statement.Await offer) {
        return offer.menu().index();
      } else if (last instanceof Statement.Finish finish) {
        return finish.screen().index();
      } else if (last instanceof Statement.Goto jump) {
        body = story.body(jump.target());
      } else if (last instanceof Statement.Site site) {
        body = story.body(site.resume());
      } else if (last instanceof Statement.If branch) {
        body = branch.otherwise();
      } else {
        break;
      }
    }
    return UNKNOWN;
  }
}
