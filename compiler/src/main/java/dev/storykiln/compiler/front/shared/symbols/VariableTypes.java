package dev.storykiln.compiler.front.shared.symbols;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works out which of a story's variables hold text. Those that are assigned to or compared with one
 * another form a group, whose type is settled by the first use that shows it.
 */
public final class VariableTypes {
  /** A node of a union-find forest. */
  private static final class EquivalenceClass {
    private EquivalenceClass parent = this;
    private @Nullable TypeUse evidence;
  }

  private record TypeUse(ValueType type, Span span) {}

  private final Map<String, EquivalenceClass> groups = new HashMap<>();
  private final Map<String, ValueType> given = new HashMap<>();

  public VariableTypes() {}

  /** The type for a variable's symbol, as far as it is known yet. */
  ValueType typeFor(String name) {
    ValueType type = presentType(name);
    given.put(name, type);
    return type;
  }

  /** Whether a symbol was made with a type that a later use has shown to be wrong. */
  public boolean hasChanged() {
    return given.entrySet().stream()
        .anyMatch(made -> made.getValue() != presentType(made.getKey()));
  }

  private ValueType presentType(String name) {
    TypeUse evidence = group(name).evidence;
    return evidence == null ? ValueType.LONG : evidence.type();
  }

  /** Settles a type before the variable's first use, unless it is settled already. */
  public void declare(String name, ValueType type, Span span) {
    EquivalenceClass group = group(name);
    if (group.evidence == null) {
      group.evidence = new TypeUse(type, span);
    }
  }

  /** Throws a {@link SyntaxError} if the value cannot have the type. */
  public void require(Value value, ValueType type, Span span) {
    EquivalenceClass group = groupOf(value, span);
    if (group.evidence == null) {
      group.evidence = new TypeUse(type, span);
    } else if (group.evidence.type() != type) {
      throw mismatch(group.evidence, span);
    }
  }

  /** Gives two values one type, or throws a {@link SyntaxError} that blames the second. */
  public void unify(Value left, Span leftSpan, Value right, Span rightSpan) {
    EquivalenceClass first = groupOf(left, leftSpan);
    EquivalenceClass second = groupOf(right, rightSpan);
    if (first.evidence == null) {
      first.evidence = second.evidence;
    } else if (second.evidence != null && second.evidence.type() != first.evidence.type()) {
      Diagnostic fault = mismatch(second.evidence, rightSpan).diagnostic();
      throw new SyntaxError(explained(fault, first.evidence, leftSpan));
    }
    second.parent = first;
  }

  private static SyntaxError mismatch(TypeUse found, Span span) {
    Diagnostic fault =
        found.type() == ValueType.STRING
            ? Diagnostic.error(span, "this is text, not a number")
                .withHelp("text is stored with = and compared with == or !=, to other text")
            : Diagnostic.error(span, "this is a number, not text");
    return new SyntaxError(explained(fault, found, span));
  }

  private static Diagnostic explained(Diagnostic fault, TypeUse evidence, Span use) {
    String type = evidence.type() == ValueType.STRING ? "text" : "a number";
    return evidence.span().equals(use)
        ? fault
        : fault.withNote(evidence.span(), "this makes " + use.text() + " " + type);
  }

  /** By the symbols as they were made. */
  public static boolean isText(Value value) {
    return value instanceof Value.Literal
        || (value instanceof Value.Read read && !read.variable().isInteger());
  }

  private EquivalenceClass groupOf(Value value, Span span) {
    if (value instanceof Value.Read read && read.variable().key().isAuthors()) {
      return group(read.variable().name());
    }
    EquivalenceClass own = new EquivalenceClass();
    own.evidence = new TypeUse(isText(value) ? ValueType.STRING : ValueType.LONG, span);
    return own;
  }

  @SuppressWarnings("ReferenceEquality")
  private EquivalenceClass group(String name) {
    EquivalenceClass group = groups.computeIfAbsent(name, key -> new EquivalenceClass());
    while (group.parent != group) {
      group.parent = group.parent.parent;
      group = group.parent;
    }
    return group;
  }
}
