package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts a story's bodies and menus in order, as one list of ops. An entry's label is its number, and
 * the bodies' labels follow those.
 *
 * <p>Code is grouped by the menu that it leads to, not the one that it comes from, so that most
 * steps run in one method. A block that nothing goes to is left out.
 */
final class Linearizer {
  final Layout layout;
  final Wording wording;
  final OpList ops;
  final Splitter splitter;

  private final StoryIr story;
  private final Entries entries;
  private final Deque<Integer> pending = new ArrayDeque<>();

  /**
   * The bodies that are called or entered by name, to be written last unless play runs into them.
   */
  private final Deque<Integer> routines = new ArrayDeque<>();

  private final BitSet written = new BitSet();

  /** By menu: the labels to write with it. */
  private final List<List<Integer>> groups = new ArrayList<>();

  /** By body: the entries at which it starts. */
  private final Map<Integer, List<Integer>> starts = new HashMap<>();

  private int group = NextMenu.UNKNOWN;

  Linearizer(Layout layout, Wording wording) {
    this.layout = layout;
    this.story = layout.story();
    this.entries = layout.entries();
    this.wording = wording;
    this.ops = new OpList(entries.count() + entries.bodies().size());
    this.splitter = new Splitter(layout, ops);
  }

  int label(Label block) {
    return label(block.index());
  }

  private int label(int body) {
    return entries.count() + body;
  }

  /** Flattens all that can run but the given choices, which never need code. */
  OpList flatten(BitSet choicesWithoutCode) {
    while (groups.size() < story.menus().size()) {
      groups.add(new ArrayList<>());
    }
    for (int entry = entries.firstChoice(); entry < entries.firstLine(); entry++) {
      if (!choicesWithoutCode.get(entry)) {
        starts.computeIfAbsent(entries.bodyOf(entry), body -> new ArrayList<>(1)).add(entry);
        if (entry < entries.firstSite()) {
          schedule(entries.bodyOf(entry));
        }
      }
    }
    schedule(story.opening().index());
    writePending();
    for (group = 0; group < groups.size(); group++) {
      ops.add(new Op.CutPoint());
      pending.addAll(groups.get(group));
      pending.add(group);
      writePending();
    }
    for (int entry = entries.firstLine() - 1; entry >= entries.firstSite(); entry--) {
      routines.add(label(entries.bodyOf(entry)));
    }
    // A save can stand where an edit has left nothing that leads there.
    for (int block = 0; entries.isScripted() && block < story.blocks().size(); block++) {
      routines.add(label(block));
    }
    while (!routines.isEmpty()) {
      if (!written.get(routines.element())) {
        ops.add(new Op.CutPoint());
      }
      pending.add(routines.remove());
      writePending();
    }
    return ops;
  }

  /** Leaves a body for its destination's group if that is still to come, or else writes it next. */
  private void schedule(int body) {
    int destination = NextMenu.of(entries.bodies().get(body), story);
    if (destination > group) {
      groups.get(destination).add(label(body));
    } else {
      pending.push(label(body));
    }
  }

  private void writePending() {
    while (!pending.isEmpty()) {
      int label = pending.pop();
      if (!written.get(label)) {
        written.set(label);
        ops.add(new Op.Mark(label));
        if (label < entries.firstChoice()) {
          menu(story.menus().get(label));
        } else {
          body(label - entries.count());
        }
      }
    }
  }

  private void body(int body) {
    for (int entry : starts.getOrDefault(body, List.of())) {
      ops.add(new Op.Mark(entry));
      if (entry < entries.firstSite()) {
        ops.add(new Op.SourceLine(entries.choice(entry).span()));
      }
    }
    new StatementFlattener(this, entries.firstPause(body)).flatten(entries.bodies().get(body));
  }

  /** Gives the jump to a block, which is then sure to be written. */
  Op jumpTo(Label block) {
    if (!written.get(label(block))) {
      schedule(block.index());
    }
    return new Op.Jump(label(block));
  }

  /** Gives the label of a block that is called, which is then sure to be written. */
  int routine(Label block) {
    routines.push(label(block));
    return label(block);
  }

  Op jumpTo(Menu menu) {
    if (menu.index() == group) {
      pending.push(menu.index());
    }
    return new Op.Jump(menu.index());
  }

  private void menu(Menu menu) {
    ops.add(new Op.SourceLine(menu.span()));
    int first = entries.firstChoice(menu);
    int bit = 0;
    for (Choice choice : menu.choices()) {
      if (bit == Long.SIZE) {
        ops.add(Op.Invoke.of(Op.Receiver.STEP, "listOffers", first, 0));
        first += bit;
        bit = 0;
      }
      if (ExpressionSize.isPlain(choice.guard())) {
        ops.add(new Op.OfferBit(bit, choice.guard()));
      } else {
        int next = ops.newLabel();
        ops.add(new Op.SourceLine(choice.span()));
        if (first + bit - entries.firstChoice(menu) >= menu.limit()) {
          ops.add(new Op.BranchIfFull(menu.limit(), next));
        }
        splitter.branch(choice.guard(), false, next);
        ops.add(new Op.OfferBit(bit, Condition.always()));
        ops.add(new Op.Mark(next));
      }
      bit++;
    }
    ops.add(
        Op.Invoke.of(
                Op.Receiver.STEP,
                "await",
                menu.index(),
                first,
                menu.limit(),
                layout.frames().liveAt(menu))
            .then(Op.Next.NOWHERE));
  }
}
