package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * All that one menu's guards depend on: some flags, and whether some integers are below constants.
 * Each stands for one bit of a small index.
 */
final class GuardInputs {
  static final int MOST_FLAGS = 10;
  private static final int MOST_THRESHOLDS = 2;

  /** Keeps a constant, less what a choice adds, within the cells of a {@link Table}. */
  private static final long GREATEST_BOUND = 1 << 29;

  /** Holds if a word of the state is less than the bound. */
  record Threshold(int word, int bound) {}

  final List<Integer> bits = new ArrayList<>();
  final List<Threshold> thresholds = new ArrayList<>();
  private final Layout layout;

  GuardInputs(Layout layout) {
    this.layout = layout;
  }

  /** Gives its bit in a {@link #valuation}, or 0 if there is no room. The next does too. */
  int of(FlagSymbol flag) {
    int bit = layout.bit(flag);
    return bit < ChoiceEffects.BIT_LIMIT ? place(bits, bit, MOST_FLAGS) : 0;
  }

  int below(VariableSymbol variable, long bound) {
    if (variable.storage() != VariableSymbol.Storage.GLOBAL
        || bound < -GREATEST_BOUND
        || bound > GREATEST_BOUND) {
      return 0;
    }
    return place(thresholds, new Threshold(layout.place(variable), (int) bound), MOST_THRESHOLDS)
        << MOST_FLAGS;
  }

  private <T> int place(List<T> known, T atom, int most) {
    if (!known.contains(atom)) {
      if (known.size() == most || count() == MOST_FLAGS) {
        return 0;
      }
      known.add(atom);
    }
    return 1 << known.indexOf(atom);
  }

  int count() {
    return bits.size() + thresholds.size();
  }

  /** An index has the thresholds right above the flags. This moves them to their fixed places. */
  int valuation(int index) {
    return (index & ((1 << bits.size()) - 1)) | (index >>> bits.size() << MOST_FLAGS);
  }
}
