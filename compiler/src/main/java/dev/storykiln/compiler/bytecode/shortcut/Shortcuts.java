package dev.storykiln.compiler.bytecode.shortcut;

import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.PageConstants;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the choices that can share one piece of branch-free code.
 *
 * <p>Code of its own for each choice costs a mispredicted jump at every step, and falls out of the
 * cache in a large story. So simple choices differ only in operands, which come from a table, and
 * the menu that each leads to is resolved while the story is built. What the choice itself writes
 * is known then, so at run time its menu need not wait for those writes.
 */
public final class Shortcuts {
  /** A choice's effects, and the menu that it reaches. */
  record Shortcut(ChoiceEffects effects, ResolvedMenu menu) {
    /** The bit to read for a slot of the index. One that the choice writes is not read. */
    int bitFor(int slot) {
      int bit = slot < menu.inputs().bits.size() ? menu.inputs().bits.get(slot) : 0;
      return effects.writes.containsKey(bit) ? 0 : bit;
    }

    /** The part of the index that the choice's own writes decide. */
    int knownIndex() {
      int index = 0;
      for (int slot = 0; slot < menu.inputs().bits.size(); slot++) {
        index |= effects.writes.getOrDefault(menu.inputs().bits.get(slot), false) ? 1 << slot : 0;
      }
      return index;
    }

    /** A threshold as it stands before the choice's own addition. A spare one has no weight. */
    GuardInputs.Threshold threshold(int number) {
      if (weight(number) == 0) {
        return new GuardInputs.Threshold(0, 0);
      }
      GuardInputs.Threshold own = menu.inputs().thresholds.get(number);
      int added = own.word() == effects.counterWord ? effects.amount : 0;
      return new GuardInputs.Threshold(own.word(), own.bound() - added);
    }

    /** What a threshold adds to the index if it holds. */
    int weight(int number) {
      return number < menu.inputs().thresholds.size()
          ? 1 << (menu.inputs().bits.size() + number)
          : 0;
    }

    int slotsRead() {
      int slots = menu.inputs().bits.size();
      while (slots > 0 && bitFor(slots - 1) == 0) {
        slots--;
      }
      return slots;
    }
  }

  /** Every choice gets a row, so it pays only if at least one in this many uses it. */
  private static final int WORTHWHILE = 4;

  private final Layout layout;
  private final int firstChoice;
  private final List<@Nullable Shortcut> byChoice = new ArrayList<>();

  /** Finds none unless {@code wanted}. */
  public Shortcuts(Layout layout, Wording wording, boolean wanted) {
    this.layout = layout;
    List<Menu> menus = layout.story().menus();
    firstChoice = menus.size();
    List<@Nullable ResolvedMenu> plain = new ArrayList<>();
    for (int i = 0; wanted && i < menus.size(); i++) {
      plain.add(ResolvedMenu.of(menus.get(i), layout));
    }
    int found = 0;
    for (int entry = firstChoice; wanted && entry < layout.entries().firstSite(); entry++) {
      boolean inMenu = entry < layout.entries().firstOffer();
      ChoiceEffects effects =
          inMenu ? ChoiceEffects.of(layout.entries().choice(entry), layout, wording) : null;
      ResolvedMenu menu = effects == null ? null : plain.get(effects.menu);
      byChoice.add(effects == null || menu == null ? null : new Shortcut(effects, menu));
      found += menu == null ? 0 : 1;
    }
    if (found == 0 || found * (long) WORTHWHILE < byChoice.size()) {
      byChoice.clear();
    }
  }

  /**
   * The entries of the choices whose shortcuts can always be taken: they cannot overflow, and a
   * game that reads line by line sees the same state at each line.
   */
  public BitSet certain() {
    BitSet entries = new BitSet();
    // In a script, a save may have to go on from inside a choice.
    for (int i = 0; i < byChoice.size() && !layout.entries().isScripted(); i++) {
      Shortcut shortcut = byChoice.get(i);
      if (shortcut != null
          && shortcut.effects().amount == 0
          && !shortcut.effects().writesAfterLine) {
        entries.set(firstChoice + i);
      }
    }
    return entries;
  }

  /** Writes their class, and the methods by which the program uses it. */
  public void writeInto(ClassBuilder program, ClassFiles classes, PageConstants pages) {
    if (!byChoice.isEmpty()) {
      ClassBuilder type = classes.start("Shortcuts", ClassBuilder.INTERNAL, Object.class);
      ShortcutTables tables = new ShortcutTables(type.name(), byChoice, layout);
      new ShortcutWriter(type, tables, firstChoice).write(program, classes, pages);
      type.finish();
    }
  }
}
