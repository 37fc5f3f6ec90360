package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Flattens the IR into ops. An entry's label is its number, and blocks' labels follow those. A
 * block comes straight after the first code that goes to it, and one that none does is left out.
 */
final class Linearizer {
  private final Layout layout;
  private final StoryIr story;
  private final Wording wording;
  private final OpList ops;
  private final Deque<Integer> pending = new ArrayDeque<>();
  private final BitSet written = new BitSet();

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
    writeFrom(label(story.opening()));
    for (Menu menu : story.menus()) {
      writeFrom(menu.index());
      for (int i = 0; i < menu.choices().size(); i++) {
        if (!choicesWithoutCode.get(layout.firstChoice(menu) + i)) {
          writeFrom(layout.firstChoice(menu) + i);
        }
      }
    }
    for (int entry = layout.firstCall(); entry < layout.firstLine(); entry++) {
      writeFrom(entry);
    }
    return ops;
  }

  private void writeFrom(int first) {
    pending.push(first);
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
    } else if (label < layout.firstCall()) {
      ops.add(new Op.Line(layout.choice(label).span()));
      statements(layout.choice(label).body());
    } else if (label < layout.firstArrival()) {
      goTo(label(layout.call(label).resume()));
    } else if (label < layout.firstLine()) {
      goTo(label(layout.arrival(label).resumption()));
    } else {
      statements(story.blocks().get(label - layout.firstLine()).body());
    }
  }

  private void goTo(int label) {
    ops.add(new Op.Jump(label));
    pending.push(label);
  }

  private void menu(Menu menu) {
    ops.add(new Op.Line(menu.span()));
    int entry = layout.firstChoice(menu);
    for (Choice choice : menu.choices()) {
      if (OpList.isPlain(choice.guard())) {
        ops.add(new Op.Offer(entry, choice.guard()));
      } else {
        int next = ops.newLabel();
        ops.add(new Op.Line(choice.span()));
        ops.add(new Op.BranchIfFull(menu.limit(), next));
        ops.branch(choice.guard(), false, next);
        ops.add(new Op.Offer(entry, Condition.always()));
        ops.add(new Op.Mark(next));
      }
      entry++;
    }
    ops.add(new Op.Await(menu.index(), menu.limit()));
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
      goTo(label(jump.target()));
    } else if (exit instanceof Statement.Call call) {
      ops.add(new Op.Line(call.span()));
      ops.add(new Op.EnterCall(layout.entry(call), call.span()));
      goTo(label(call.target()));
    } else if (exit instanceof Statement.Return back) {
      ops.add(new Op.Return(back.span()));
    } else {
      goTo(((Statement.Offer) exit).menu().index());
    }
  }
}
