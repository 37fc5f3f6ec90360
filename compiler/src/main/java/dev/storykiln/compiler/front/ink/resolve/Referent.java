package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.ir.ListItem;
import org.jspecify.annotations.Nullable;

/** What a name stands for. */
public sealed interface Referent
    permits Container,
        InkVariable,
        Intrinsic,
        Referent.NamedConstant,
        Referent.ListMember,
        Referent.ListName,
        Referent.ExternalName,
        Referent.Terminus {

  /** A {@code CONST}. */
  record NamedConstant(Expr value) implements Referent {}

  /** An item of a list. */
  record ListMember(ListItem item) implements Referent {}

  /** A list's name where it is called, to turn a number into an item. */
  record ListName(String name) implements Referent {}

  /** An {@code EXTERNAL}, and the ink function that stands in for it. */
  record ExternalName(String name, @Nullable Container fallback) implements Referent {}

  /** The two targets that are no place. */
  enum Terminus implements Referent {
    DONE,
    END
  }
}
