package dev.storykiln.compiler.ir;

import java.util.List;

/** A condition or a value. Chains are lists, so that a tree is only as deep as its parentheses. */
public sealed interface Expression permits Condition, Value {
  /** The expressions directly inside it, in the order in which they are worked out. */
  List<? extends Expression> operands();
}
