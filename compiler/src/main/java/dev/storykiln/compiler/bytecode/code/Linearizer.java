package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Flattens the IR into ops. An entry's label is its number, and blocks' labels follow those.
 *
 * <p>Code is grouped by the menu that it leads to, not the one that it comes from, so that most
 * steps run in one method. A block that nothing goes to is left out.
 */
final class Linearizer {
  private final Layout layout;
  private final StoryIr story;
  private final Wording wording;
  private final OpList ops;
  private final Deque<Integer> pending = new ArrayDeque<>();
  private final BitSet written = new BitSet();

  /** By menu: the labels to write with it. */
  private final List<List<Integer>> groups = new ArrayList<>();

  private int group = Destinations.UNKNOWN;

  Linearizer(Layout layout, Wording wording) {
    this.layout = layout;
    this.story = layout.story();
    this.wording = wording;
    this.ops = new OpList(layout.firstLine() + story.blocks().size());
  }

  int label(Label block) {
    return layout.firstLine() + block.index();
  }

  /** Flattens all that can run but the given choices, which never need code. */
  OpList flatten(BitSet choicesWithoutCode) {
    while (groups.size() < story.menus().size()) {
      groups.add(new ArrayList<>());
    }
    schedule(label(story.opening()), story.body(story.opening()));
    for (int entry = story.menus().size(); entry < layout.firstLine(); entry++) {
      if (!choicesWithoutCode.get(entry)) {
        schedule(entry, bodyOf(entry));
      }
    }
    writePending();
    for (group = 0; group < groups.size(); group++) {
      ops.add(new Op.Seam());
      pending.addAll(groups.get(group));
      pending.add(group);
      writePending();
    }
    return ops;
  }

  /**
   * Leaves a label for its destination's group if that is still to come, or else writes it next.
   */
  private void schedule(int label, List<Statement> body) {
    int destination = Destinations.of(body, story);
    if (destination > group) {
      groups.get(destination).add(label);
    } else {
      pending.push(label);
    }
  }

  private List<Statement> bodyOf(int label) {
    if (label < layout.firstCall()) {
      return layout.choice(label).body();
    } else if (label < layout.firstArrival()) {
      return List.of(goTo(layout.call(label).resume(), layout.call(label).span()));
    } else if (label < layout.firstLine()) {
      return List.of(goTo(layout.arrival(label).resumption(), story.about().span()));
    }
    return story.blocks().get(label - layout.firstLine()).body();
  }

  private static Statement goTo(Label target, Span span) {
    return new Statement.Goto(target, false, span);
  }

  private void writePending() {
    while (!pending.isEmpty()) {
      int label = pending.pop();
      if (!written.get(label)) {
        written.set(label);
        ops.add(new Op.Mark(label));
        write(label);
      }
    }
  }

  private void write(int label) {
    if (label < story.menus().size()) {
      menu(story.menus().get(label));
      return;
    }
    if (label < layout.firstCall()) {
      ops.add(new Op.Line(layout.choice(label).span()));
    }
    statements(bodyOf(label));
  }

  private void jumpTo(Label block) {
    ops.add(new Op.Jump(label(block)));
    if (!written.get(label(block))) {
      schedule(label(block), story.body(block));
    }
  }

  private void menu(Menu menu) {
    ops.add(new Op.Line(menu.span()));
    int first = layout.firstChoice(menu);
    int bit = 0;
    for (Choice choice : menu.choices()) {
      if (bit == Long.SIZE) {
        ops.add(new Op.ListOffers(first));
        first += bit;
        bit = 0;
      }
      if (OpList.isPlain(choice.guard())) {
        ops.add(new Op.Offer(bit, choice.guard()));
      } else {
        int next = ops.newLabel();
        ops.add(new Op.Line(choice.span()));
        ops.add(new Op.BranchIfFull(menu.limit(), next));
        ops.branch(choice.guard(), false, next);
        ops.add(new Op.Offer(bit, Condition.always()));
        ops.add(new Op.Mark(next));
      }
      bit++;
    }
    ops.add(new Op.Await(menu.index(), first, menu.limit()));
  }

  private void statements(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Statement.SetFlag set) {
        ops.add(new Op.SetFlag(layout.bit(set.flag()), set.value()));
      } else if (statement instanceof Statement.Assign assign) {
        ops.add(new Op.Line(assign.span()));
        ops.assign(assign);
      } else if (statement instanceof Statement.Shown line) {
        show(line);
      } else if (statement instanceof Statement.If branch) {
        branch(branch);
      } else if (statement instanceof Statement.Exit exit) {
        exit(exit);
      } else {
        ops.add(new Op.Reset());
      }
    }
  }

  private void show(Statement.Shown line) {
    if (line instanceof Statement.Cue cue && cue.sets() != null) {
      ops.add(new Op.Write(layout.word(cue.sets().property()), layout.entry(cue.sets().value())));
    }
    ops.add(new Op.Say(layout.entry(line)));
    for (int word : wording.captures(line)) {
      ops.add(new Op.Capture(word));
    }
  }

  private void branch(Statement.If branch) {
    if (branch.otherwise().isEmpty()
        && branch.then().size() == 1
        && branch.then().get(0) instanceof Statement.Say say
        && wording.captures(say).length == 0
        && OpList.isPlain(branch.condition())) {
      ops.add(new Op.SayIf(layout.entry(say), branch.condition()));
      return;
    }
    int otherwise = ops.newLabel();
    ops.branch(branch.condition(), false, otherwise);
    statements(branch.then());
    boolean joins = !branch.otherwise().isEmpty() && !Statement.exits(branch.then());
    int below = ops.newLabel();
    if (joins) {
      ops.add(new Op.Jump(below));
    }
    ops.add(new Op.Mark(otherwise));
    statements(branch.otherwise());
    if (joins) {
      ops.add(new Op.Mark(below));
    }
  }

  private void exit(Statement.Exit exit) {
    if (exit instanceof Statement.Goto jump) {
      if (jump.counted()) {
        ops.add(new Op.Line(jump.span()));
        ops.add(new Op.CountJump(jump.span()));
      }
      jumpTo(jump.target());
    } else if (exit instanceof Statement.Call call) {
      ops.add(new Op.Line(call.span()));
      ops.add(new Op.EnterCall(layout.entry(call), call.span()));
      jumpTo(call.target());
    } else if (exit instanceof Statement.Return back) {
      ops.add(new Op.Return(back.span()));
    } else {
      int menu = ((Statement.Await) exit).menu().index();
      ops.add(new Op.Jump(menu));
      if (menu == group) {
        pending.push(menu);
      }
    }
  }
}
