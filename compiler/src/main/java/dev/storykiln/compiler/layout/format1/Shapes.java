package dev.storykiln.compiler.layout.format1;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hashes what statements do, and finds what stands round lines, menus and calls. The hashes are
 * part of the save format, so they use the author's names and text, and none of the IR's numbers.
 */
final class Shapes {
  /** How far to follow code that a front end has split into blocks. */
  private static final int MOST_STATEMENTS = 24;

  /** By a line's index: the choice or location that it follows, and its place there. */
  final long[] linePositions;

  /** By index: the last line before a menu or a call, or 0. */
  final long[] menuPrompts;

  final long[] callPrompts;

  private final StoryIr story;
  private final Map<Integer, String> locationsByBlock = new HashMap<>();

  private final Map<String, String> formerNames = new HashMap<>();

  Shapes(StoryIr story) {
    this.story = story;
    for (Map.Entry<String, String> rename : story.about().renamed().entrySet()) {
      formerNames.putIfAbsent(bare(rename.getValue()), bare(rename.getKey()));
    }
    linePositions = new long[story.lines().size()];
    menuPrompts = new long[story.menus().size()];
    callPrompts = new long[story.sites().size()];
    for (EntryPoint arrival : story.entryPoints()) {
      locationsByBlock.put(arrival.block().index(), arrival.name());
    }
    // Last to first, so that a block has the last word over its resumption.
    for (int block = story.blocks().size() - 1; block >= 0; block--) {
      survey(story.blocks().get(block).body(), locationsByBlock.containsKey(block) ? 1 : 2);
    }
    for (Menu menu : story.menus()) {
      for (Choice choice : menu.choices()) {
        survey(choice.body(), Marks.hash(choice.text().source()));
      }
    }
  }

  /** A variable may be renamed with or without its {@code $}. */
  static String bare(String name) {
    return name.startsWith("$") ? name.substring(1) : name;
  }

  /** What something was called before all renames. */
  String firstName(String name) {
    String first = name;
    for (int hops = 0; hops < formerNames.size() && formerNames.containsKey(first); hops++) {
      first = formerNames.get(first);
    }
    return first;
  }

  /** A hash that renames leave alone, since no save could apply them to it. */
  long name(String name) {
    return Marks.hash(firstName(name));
  }

  private void survey(List<Statement> statements, long context) {
    int lines = 0;
    for (Statement statement : statements) {
      lines += statement instanceof Statement.Say ? 1 : 0;
    }
    long prompt = 0;
    long position = Marks.combine(context, lines);
    for (Statement statement : statements) {
      if (statement instanceof Statement.Say say) {
        position = Marks.combine(position, 1);
        linePositions[say.index()] = position;
        prompt = words(say);
      } else if (statement instanceof Statement.If branch) {
        survey(branch.then(), Marks.combine(position, 2));
        survey(branch.otherwise(), Marks.combine(position, 3));
      } else if (statement instanceof Statement.Await offer && prompt != 0) {
        menuPrompts[offer.menu().index()] = prompt;
      } else if (statement instanceof Statement.Call call) {
        callPrompts[call.index()] = prompt;
      }
    }
  }

  static long words(Statement.Shown line) {
    if (line instanceof Statement.Say say) {
      return Marks.combine(Marks.hash(say.text().speaker()), Marks.hash(say.text().source()));
    }
    Statement.Cue cue = (Statement.Cue) line;
    return Marks.hash(
        String.join(
            " ",
            cue.kind(),
            cue.character(),
            cue.attribute(),
            cue.value(),
            String.join(" ", cue.arguments())));
  }

  /** The location that a block begins, or empty. */
  String locationOf(Label block) {
    return locationsByBlock.getOrDefault(block.index(), "");
  }

  /** The first line that some statements show, or 0. */
  static long firstWords(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Statement.Say say) {
        return words(say);
      }
    }
    return 0;
  }

  /** The first effects of some statements, and the location that they lead to. Text is no part. */
  long effectsAndTarget(List<Statement> statements) {
    long hash = 0;
    List<Statement> body = statements;
    int at = 0;
    int counted = 0;
    while (at < body.size() && counted < MOST_STATEMENTS) {
      Statement statement = body.get(at++);
      if (statement instanceof Statement.Goto jump) {
        if (!locationOf(jump.target()).isEmpty()) {
          return Marks.combine(hash, name(locationOf(jump.target())));
        }
        body = story.body(jump.target());
        at = 0;
      } else if (statement instanceof Statement.If branch && at == body.size()) {
        body = branch.otherwise();
        at = 0;
      } else if (statement instanceof Statement.Call call) {
        return Marks.combine(hash, ~name(locationOf(call.target())));
      } else if (statement instanceof Statement.SetFlag set && set.flag().key().isAuthors()) {
        hash = Marks.combine(hash, name(set.flag().name()) + (set.value() ? 1 : 0));
      } else if (statement instanceof Statement.Assign assign) {
        hash =
            Marks.combine(Marks.combine(hash, name(assign.variable().name())), of(assign.value()));
      }
      counted += statement instanceof Statement.Shown ? 0 : 1;
    }
    return hash;
  }

  private long of(Value value) {
    if (value instanceof Value.Constant constant) {
      return constant.number();
    } else if (value instanceof Value.Read read) {
      return name(read.variable().name());
    } else if (value instanceof Value.Roll roll) {
      return Marks.combine(of(roll.low()), of(roll.high()));
    }
    if (!(value instanceof Value.Chain chain)) {
      return 0;
    }
    long hash = of(chain.first());
    for (Value.Operation operation : chain.operations()) {
      hash =
          Marks.combine(
              Marks.combine(hash, operation.operator().symbol().charAt(0)),
              of(operation.operand()));
    }
    return hash;
  }
}
