package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.check.bdd.BitVectors;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import org.jspecify.annotations.Nullable;

/** How many bits each variable gets. A guess that proves too small is raised for another search. */
public final class Widths {
  private static final int LEAST = 4;
  private static final int LARGEST_GUESS = 10;

  /** A variable that outgrows this is likely to be counting without end. */
  private static final int SUSPECT = 12;

  private final int[] widths;
  private @Nullable VariableSymbol suspect;

  public Widths(StoryIr story, Slice slice) {
    widths = new int[story.state().variables().size()];
    double[] constants = new double[widths.length];
    for (Statement.Assign assign : Sums.assignments(story)) {
      for (Expression part : Trees.parts(assign.value())) {
        if (part instanceof Value.Constant constant) {
          constants[assign.variable().index()] += Math.abs((double) constant.number());
        }
      }
    }
    for (VariableSymbol variable : story.state().variables()) {
      Slice.Fold fold = slice.fold(variable);
      double likely =
          fold != null ? Math.abs(fold.start()) + fold.period() - 1.0 : constants[variable.index()];
      double most = slice.extents().of(variable).magnitude();
      int guess =
          BitVectors.width((long) (variable.bounds().isAll() ? Math.min(likely, most) : most));
      need(variable, fold != null ? guess : Math.max(LEAST, Math.min(guess, LARGEST_GUESS)));
      need(variable, BitVectors.width(Fragment.initial(variable)));
    }
    for (State.External external : story.state().externalVariables()) {
      need(external.variable(), BitVectors.width(external.range().min()));
      need(external.variable(), BitVectors.width(external.range().max()));
    }
  }

  public int of(VariableSymbol variable) {
    return widths[variable.index()];
  }

  public void widen(VariableSymbol variable) {
    int width = of(variable);
    if (width >= SUSPECT) {
      suspect = variable;
    }
    need(variable, Math.min(Long.SIZE, width + Math.max(2, width / 2)));
  }

  /** The variable that last grew suspiciously large. */
  public @Nullable VariableSymbol suspect() {
    return suspect;
  }

  private void need(VariableSymbol variable, int width) {
    widths[variable.index()] = Math.max(of(variable), width);
  }
}
