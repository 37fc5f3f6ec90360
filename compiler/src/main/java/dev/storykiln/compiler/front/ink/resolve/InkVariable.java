package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Span;
import java.util.EnumSet;
import java.util.Set;

/**
 * A global, a temporary, a parameter, or a function's result. ink keeps temporaries by name in a
 * call's frame, which a divert does not leave, so outside functions a name is one variable in the
 * whole story.
 */
public final class InkVariable implements Referent {
  /** Where it lives. */
  public enum Lifetime {
    GLOBAL,
    TEMPORARY,
    /** A {@code ref} parameter. */
    REFERENCE
  }

  private final Expr.Mention name;
  private final Lifetime lifetime;
  private final String function;
  final Set<ValueType> implied = EnumSet.noneOf(ValueType.class);
  boolean passedByReference;

  InkVariable(Expr.Mention name, Lifetime lifetime, String function) {
    this.name = name;
    this.lifetime = lifetime;
    this.function = function;
  }

  public String name() {
    return name.path();
  }

  /** Its first declaration. */
  public Span span() {
    return name.span();
  }

  public Lifetime lifetime() {
    return lifetime;
  }

  /** The name of the function that it belongs to, or empty. */
  public String function() {
    return function;
  }

  /** The types that it has with no assignment, such as the 0 of a temporary that is read early. */
  public Set<ValueType> implied() {
    return implied;
  }

  public boolean isPassedByReference() {
    return passedByReference;
  }
}
