package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Sketches what statements do, from the author's names, numbers and words alone, so that it does
 * not matter how they were lowered.
 */
final class Deeds {
  private static final int MOST_STATEMENTS = 40;

  private final StoryIr story;
  private final FirstNames names;
  private final Map<Label, String> places = new HashMap<>();

  Deeds(StoryIr story, FirstNames names) {
    this.story = story;
    this.names = names;
    for (EntryPoint point : story.entryPoints()) {
      places.put(point.block(), point.name());
    }
  }

  String target(Label block) {
    return names.of(places.getOrDefault(block, block.name()));
  }

  /** Empty unless it writes the author's own state. */
  String effect(Statement statement) {
    if (statement instanceof Statement.SetFlag set && set.flag().key().isAuthors()) {
      return names.of(set.flag().name()) + (set.value() ? " 1" : " 0");
    } else if (statement instanceof Statement.Assign assign
        && assign.variable().key().isAuthors()) {
      return names.of(assign.variable().name()) + " " + mentions(List.of(assign.value()));
    }
    return statement instanceof Statement.Store store
        ? name(store.reference().key()) + " " + mentions(List.of(store.value()))
        : "";
  }

  /** A byte for a choice's conditions, then two for the author's name for it. */
  String stamp(Choice choice, List<Expression> conditions) {
    String id = names.of(choice.id());
    return Sketches.bytes(mentions(conditions), 1)
        + (choice.named()
            ? Sketches.bytes(names.of(id.substring(id.lastIndexOf('/') + 1)), 2)
            : "");
  }

  private String mentions(List<Expression> expressions) {
    Set<String> words = new TreeSet<>();
    for (Expression expression : expressions) {
      for (Expression part : Trees.parts(expression)) {
        words.add(mention(part));
      }
    }
    words.remove("");
    return String.join(" ", words);
  }

  private String mention(Expression part) {
    if (part instanceof Condition.IsSet isSet) {
      return isSet.flag().key().kind().equals(Key.ONCE) ? "" : name(isSet.flag().key());
    } else if (part instanceof Condition.Not not) {
      String operand = mention(not.operand());
      return operand.isEmpty() ? "" : "not " + operand;
    } else if (part instanceof Condition.Compare compare) {
      return compare.relation().symbol();
    } else if (part instanceof Value.Read read) {
      return read.variable().key().kind().equals(Key.SCRATCH) ? "" : name(read.variable().key());
    } else if (part instanceof Value.Literal literal) {
      return literal.datum() instanceof Datum.Items list
          ? list.items().stream().map(item -> names.of(item.name())).toList().toString()
          : literal.datum() instanceof Datum.Phrase phrase ? phrase.text().source() : "";
    }
    return part instanceof Value.Constant constant ? Long.toString(constant.number()) : "";
  }

  private String name(Key key) {
    return key.names().isEmpty() ? key.kind() : names.of(key.names().get(key.names().size() - 1));
  }

  /** A byte for a choice's first effects, one for where it leads, and some of the answer to it. */
  String of(Choice choice) {
    StringBuilder effects = new StringBuilder();
    String answer = "";
    String target = "";
    List<Statement> body = choice.body();
    int at = 0;
    for (int count = 0; count < MOST_STATEMENTS && at < body.size() && target.isEmpty(); count++) {
      Statement statement = body.get(at++);
      Text text = statement instanceof Statement.Say say ? say.text() : statement.printedPhrase();
      if (text != null && answer.isEmpty() && !echoes(text, choice)) {
        answer = text.source();
      } else if (statement instanceof Statement.Goto jump) {
        boolean leaves = places.containsKey(jump.target());
        target = leaves || isDivert(jump, choice) ? target(jump.target()) : "";
        body = story.body(jump.target());
        at = 0;
      } else if (statement instanceof Statement.Site site) {
        target = target(site.target());
      }
      effects.append(effect(statement));
    }
    return (effects.isEmpty() ? "" : Sketches.bytes(effects.toString(), 1))
        + (target.isEmpty() ? "" : Sketches.bytes(target, 1))
        + (answer.isBlank() ? "" : Sketches.trigrams(answer, 3));
  }

  /** The jump from a fallback to its own lines counts, but the author did not write it. */
  private static boolean isDivert(Statement.Goto jump, Choice choice) {
    return jump.counted() && !jump.span().equals(choice.span());
  }

  /** Whether a text only repeats the choice's own, which would count that twice. */
  private static boolean echoes(Text text, Choice choice) {
    return text.source().strip().equals(choice.text().source().strip());
  }
}
