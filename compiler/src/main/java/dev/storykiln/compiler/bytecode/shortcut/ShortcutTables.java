package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.bytecode.shortcut.Shortcuts.Shortcut;
import dev.storykiln.compiler.bytecode.shortcut.Table.Column;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.layout.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The tables that a story's shortcuts read, shaped to what that story needs. */
final class ShortcutTables {
  /** Values of {@link #slowPath}. Above them, it is a row of {@link #extras}, plus this. */
  static final int DIRECT = 0;

  static final int NO_SHORTCUT = 1;
  static final int FIRST_EXTRA = 2;

  /**
   * Reading one more flag for all costs about as much as the slow path for one choice in this many.
   */
  private static final int SLOW_PATH_COST = 7;

  /** One row for each choice: what taking it needs. */
  final Table steps;

  final Column slowPath;
  final Column firstOutcome;
  final Column firstChoice;
  final Column counterWord;
  final Column amount;
  final List<Column> writes = new ArrayList<>();
  final List<Column> reads = new ArrayList<>();

  /** For each threshold, the columns of its word, its bound and its weight. */
  final List<List<Column>> thresholds = new ArrayList<>();

  /** One row for each choice whose menu reads more flags than most. */
  final Table extras;

  final List<Column> extraReads = new ArrayList<>();

  /** The outcomes of all resolved menus, each stored once. */
  final Table outcomes;

  final Column outcome;

  /** One row for each choice: what reading its screen needs. */
  final Table screens;

  final Column menu;
  final Column lineCount;
  final Column firstLine;
  final Column secondLine;

  /** Whether all flags that are read or written lie in the first word. */
  final boolean oneWord;

  private final List<@Nullable Shortcut> shortcuts;

  ShortcutTables(String owner, List<@Nullable Shortcut> shortcuts, Layout layout) {
    this.shortcuts = shortcuts;
    List<Menu> menus = layout.story().menus();
    oneWord = layout.story().state().flags().size() < Long.SIZE;
    steps = new Table(owner, "STEPS");
    extras = new Table(owner, "EXTRAS");
    outcomes = new Table(owner, "OUTCOMES");
    screens = new Table(owner, "SCREENS");

    int usualReads = usualReads();
    List<@Nullable Shortcut> wide = new ArrayList<>();
    int[] slowPaths = new int[shortcuts.size()];
    for (int i = 0; i < slowPaths.length; i++) {
      Shortcut shortcut = shortcuts.get(i);
      slowPaths[i] = shortcut == null ? NO_SHORTCUT : DIRECT;
      if (shortcut != null && shortcut.slotsRead() > usualReads) {
        slowPaths[i] = FIRST_EXTRA + wide.size();
        wide.add(shortcut);
      }
    }
    slowPath = steps.add(slowPaths);
    for (int i = 0, most = greatest(Shortcut::slotsRead); i < most; i++) {
      if (i < usualReads) {
        reads.add(steps.add(reads(shortcuts, i)));
      } else {
        extraReads.add(extras.add(reads(wide, i)));
      }
    }
    for (int i = 0, most = greatest(each -> each.menu().inputs().thresholds.size());
        i < most;
        i++) {
      int number = i;
      thresholds.add(
          List.of(
              steps.add(column(each -> each.threshold(number).word())),
              steps.add(column(each -> each.threshold(number).bound())),
              steps.add(column(each -> each.weight(number)))));
    }
    Map<String, Integer> starts = new HashMap<>();
    StringBuilder all = new StringBuilder();
    firstOutcome =
        steps.add(column(each -> start(each.menu().outcomes(), starts, all) + each.knownIndex()));
    outcome = outcomes.add(all.chars().toArray());
    firstChoice =
        steps.add(column(each -> layout.entries().firstChoice(menus.get(each.effects().menu))));

    int anyCounter = greatest(each -> each.effects().counterWord);
    counterWord =
        steps.add(
            column(each -> each.effects().amount == 0 ? anyCounter : each.effects().counterWord));
    amount = steps.add(column(each -> each.effects().amount));
    for (int i = 0, most = greatest(each -> each.effects().writes.size()); i < most; i++) {
      int slot = i;
      writes.add(steps.add(column(each -> write(each.effects(), slot))));
    }
    steps.roundStride();
    menu = screens.add(column(each -> each.effects().menu));
    lineCount = screens.add(column(each -> each.effects().lineCount));
    firstLine = screens.add(column(each -> each.effects().lines[0]));
    secondLine = screens.add(column(each -> each.effects().lines[1]));
  }

  /** The fewest flags to read for every choice that leave few enough needing more. */
  private int usualReads() {
    int[] choicesReading = new int[GuardInputs.MOST_FLAGS + 1];
    for (int count : column(Shortcut::slotsRead)) {
      choicesReading[count]++;
    }
    int usual = GuardInputs.MOST_FLAGS;
    int more = choicesReading[usual];
    while (usual > 0 && more * (long) SLOW_PATH_COST <= shortcuts.size()) {
      more += choicesReading[--usual];
    }
    return usual;
  }

  private static int start(String outcomes, Map<String, Integer> starts, StringBuilder all) {
    Integer start = starts.putIfAbsent(outcomes, all.length());
    if (start != null) {
      return start;
    }
    all.append(outcomes);
    return all.length() - outcomes.length();
  }

  /** For {@link CompiledProgram#gather}: the rotation brings the flag to bit {@code slot}. */
  private static int[] reads(List<@Nullable Shortcut> rows, int slot) {
    int[] values = new int[rows.size()];
    for (int row = 0; row < values.length; row++) {
      Shortcut each = rows.get(row);
      int bit = each == null ? 0 : each.bitFor(slot);
      values[row] = (bit & ~63) | ((bit - slot) & 63);
    }
    return values;
  }

  /** For {@link CompiledProgram#assign}, with the word's index above. A spare slot clears bit 0. */
  private static int write(ChoiceEffects effects, int slot) {
    int index = 0;
    for (Map.Entry<Integer, Boolean> write : effects.writes.entrySet()) {
      if (index++ == slot) {
        return (write.getKey() & ~63) << 1 | (write.getValue() ? 64 : 0) | (write.getKey() & 63);
      }
    }
    return 0;
  }

  private int greatest(ToIntFunction<Shortcut> cell) {
    int greatest = 0;
    for (int value : column(cell)) {
      greatest = Math.max(greatest, value);
    }
    return greatest;
  }

  /** A row without a shortcut repeats another, so that it widens no column. */
  private int[] column(ToIntFunction<Shortcut> cell) {
    Shortcut last = null;
    for (int row = 0; last == null; row++) {
      last = shortcuts.get(row);
    }
    int[] values = new int[shortcuts.size()];
    for (int row = 0; row < values.length; row++) {
      last = Objects.requireNonNullElse(shortcuts.get(row), last);
      values[row] = cell.applyAsInt(last);
    }
    return values;
  }
}
