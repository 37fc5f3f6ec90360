package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the strings and lists that may be printed outside a tag. It errs towards too many. */
final class PrintedConstants {
  private static final Set<Builtin> COUNTS = Set.of(Builtin.LIST_COUNT, Builtin.LIST_VALUE);

  private final Set<Integer> phrases = new HashSet<>();
  private final Set<String> lists = new HashSet<>();
  private final List<Value> printed = new ArrayList<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  /** What is stored in each variable. */
  private final Map<Integer, List<Value>> stored = new HashMap<>();

  PrintedConstants(StoryIr story) {
    story.state().variables().forEach(variable -> storedIn(variable).add(variable.initial()));
    List<Value> throughReferences = new ArrayList<>();
    for (List<Statement> body : story.bodies()) {
      survey(body, throughReferences);
    }
    for (Value.Address address : Trees.expressions(story, Value.Address.class)) {
      storedIn(address.variable()).addAll(throughReferences);
    }
    // Types keep apart most of what shares the registers for arguments.
    for (ValueType type : List.of(ValueType.STRING, ValueType.LIST)) {
      Set<Integer> followed = new HashSet<>();
      pending.addAll(printed);
      while (!pending.isEmpty()) {
        follow(pending.remove(), type, followed);
      }
    }
  }

  private void survey(List<Statement> body, List<Value> throughReferences) {
    boolean inTag = false;
    for (Statement statement : Trees.flatten(body)) {
      if (statement == Statement.Control.BEGIN_TAG || statement == Statement.Control.END_TAG) {
        inTag = statement == Statement.Control.BEGIN_TAG;
      } else if (statement instanceof Statement.Print print && !inTag) {
        printed.add(print.value());
      } else if (statement instanceof Statement.Assign assign) {
        storedIn(assign.variable()).add(assign.value());
      } else if (statement instanceof Statement.Store store) {
        throughReferences.add(store.value());
      }
    }
  }

  private List<Value> storedIn(VariableSymbol variable) {
    return stored.computeIfAbsent(variable.index(), key -> new ArrayList<>());
  }

  private void follow(Value value, ValueType type, Set<Integer> followed) {
    if (value instanceof Value.Read read) {
      Set<ValueType> types = read.variable().types();
      if ((types.contains(type) || types.contains(ValueType.REFERENCE))
          && followed.add(read.variable().index())) {
        pending.addAll(storedIn(read.variable()));
      }
    } else if (value instanceof Value.Address address) {
      pending.add(new Value.Read(address.variable()));
    } else if (value instanceof Value.Select select) {
      pending.addAll(List.of(select.then(), select.otherwise()));
    } else if (value instanceof Value.Apply apply) {
      if (!apply.builtin().givesBoolean() && !COUNTS.contains(apply.builtin())) {
        pending.addAll(apply.operands());
      }
    } else if (value instanceof Value.Literal literal) {
      if (type == ValueType.STRING && literal.datum() instanceof Datum.Phrase phrase) {
        phrases.add(phrase.text().index());
      } else if (type == ValueType.LIST && literal.datum() instanceof Datum.Items items) {
        items.items().forEach(item -> lists.add(item.list()));
        lists.addAll(items.origins());
      }
    }
  }

  boolean has(Text phrase) {
    return phrases.contains(phrase.index());
  }

  boolean has(ListItem item) {
    return lists.contains(item.list());
  }
}
