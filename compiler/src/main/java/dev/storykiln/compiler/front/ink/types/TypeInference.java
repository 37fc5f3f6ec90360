package dev.storykiln.compiler.front.ink.types;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.Intrinsic;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.ValueType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the least types that every assignment allows, with no regard to their order. */
public final class TypeInference {
  /** The types of one variable so far, and the constraints that read them. */
  private static final class TypeVariable {
    TypeSet types = TypeSet.NONE;
    final Set<Constraint> readers = new LinkedHashSet<>();
  }

  /** A type variable holds at least what a source gives. */
  private static final class Constraint {
    final TypeVariable typeVariable;
    final Supplier<TypeSet> source;

    Constraint(TypeVariable typeVariable, Supplier<TypeSet> source) {
      this.typeVariable = typeVariable;
      this.source = source;
    }
  }

  private final ResolvedStory story;
  private final Map<InkVariable, TypeVariable> typeVariables = new HashMap<>();

  /** The arguments of indirect calls, by their number and position. */
  private final Map<List<Integer>, TypeVariable> indirect = new HashMap<>();

  private final Set<Constraint> waiting = new LinkedHashSet<>();
  private final Typing typing = new Typing();
  private @Nullable Constraint running;

  private TypeInference(ResolvedStory story) {
    this.story = story;
  }

  public static TypeInference of(ResolvedStory story) {
    TypeInference inference = new TypeInference(story);
    inference.constrain();
    inference.solve();
    inference.openToTheGame(false);
    inference.openToTheGame(true);
    return inference;
  }

  public TypeSet of(InkVariable variable) {
    return read(typeVariable(variable));
  }

  /** All that the story passes to an external function at one position. */
  public TypeSet passedTo(String external, int position) {
    return story.argumentsOf(external).stream()
        .map(arguments -> arguments.get(position).accept(typing))
        .reduce(TypeSet::or)
        .orElse(TypeSet.ANY_VALUE);
  }

  private void constrain() {
    for (ResolvedStory.Binding binding : story.bindings()) {
      require(typeVariable(binding.variable()), () -> binding.value().accept(typing));
    }
    for (ResolvedStory.Alias alias : story.aliases()) {
      require(typeVariable(alias.parameter()), () -> of(alias.argument()));
      require(typeVariable(alias.argument()), () -> of(alias.parameter()));
    }
    for (List<Expr> arguments : story.indirectArguments()) {
      for (int i = 0; i < arguments.size(); i++) {
        Expr argument = arguments.get(i);
        require(indirect(arguments.size(), i), () -> argument.accept(typing));
      }
    }
    for (Container container : story.containers()) {
      List<InkVariable> parameters = container.parameters();
      for (int i = 0; i < parameters.size() && container.is(Container.Use.HELD); i++) {
        TypeVariable passed = indirect(parameters.size(), i);
        require(typeVariable(parameters.get(i)), () -> read(passed));
      }
    }
  }

  /**
   * Lets parameters that nothing in the story types be anything. Those of containers that are never
   * called go first, since they may then type the others.
   */
  private void openToTheGame(boolean evenIfCalled) {
    for (Container container : story.containers()) {
      for (InkVariable parameter : container.parameters()) {
        boolean reached = container.is(Container.Use.CALLED) || container.is(Container.Use.HELD);
        boolean open =
            evenIfCalled
                ? of(parameter).equals(TypeSet.NONE)
                : !reached && !parameter.implied().contains(ValueType.TARGET);
        if (open) {
          require(typeVariable(parameter), () -> TypeSet.ANY_VALUE);
        }
      }
    }
    solve();
  }

  private void require(TypeVariable typeVariable, Supplier<TypeSet> source) {
    waiting.add(new Constraint(typeVariable, source));
  }

  private void solve() {
    while (!waiting.isEmpty()) {
      Constraint next = waiting.iterator().next();
      waiting.remove(next);
      running = next;
      TypeSet wider = next.typeVariable.types.or(next.source.get());
      if (!wider.equals(next.typeVariable.types)) {
        next.typeVariable.types = wider;
        waiting.addAll(next.typeVariable.readers);
      }
    }
    running = null;
  }

  private TypeVariable indirect(int count, int position) {
    return indirect.computeIfAbsent(List.of(count, position), key -> new TypeVariable());
  }

  private TypeVariable typeVariable(InkVariable variable) {
    TypeVariable typeVariable = typeVariables.get(variable);
    if (typeVariable == null) {
      typeVariable = new TypeVariable();
      for (ValueType type : variable.implied()) {
        typeVariable.types = typeVariable.types.or(TypeSet.of(type));
      }
      typeVariables.put(variable, typeVariable);
    }
    return typeVariable;
  }

  private TypeSet read(TypeVariable typeVariable) {
    if (running != null) {
      typeVariable.readers.add(running);
    }
    return typeVariable.types;
  }

  /** The types of an expression, by those of the variables so far. */
  private final class Typing implements Expr.Visitor<TypeSet> {
    @Override
    public TypeSet wholeNumber(Expr.WholeNumber number) {
      return TypeSet.INT;
    }

    @Override
    public TypeSet decimal(Expr.Decimal number) {
      return TypeSet.FLOAT;
    }

    @Override
    public TypeSet bool(Expr.Bool bool) {
      return TypeSet.BOOLEAN;
    }

    @Override
    public TypeSet quoted(Expr.Quoted string) {
      return TypeSet.STRING;
    }

    @Override
    public TypeSet mention(Expr.Mention name) {
      Referent referent = story.referent(name);
      if (referent instanceof InkVariable variable) {
        return of(variable);
      }
      if (referent instanceof Referent.NamedConstant constant) {
        return constant.value().accept(this);
      }
      return referent instanceof Container ? TypeSet.INT : TypeSet.LIST;
    }

    @Override
    public TypeSet itemSet(Expr.ItemSet set) {
      return TypeSet.LIST;
    }

    @Override
    public TypeSet arrow(Expr.Arrow arrow) {
      return TypeSet.TARGET;
    }

    @Override
    public TypeSet invocation(Expr.Invocation call) {
      Referent callee = story.referent(call.callee());
      if (callee instanceof Container function) {
        return of(function.result());
      }
      if (callee instanceof Intrinsic intrinsic) {
        List<Expr> arguments = call.arguments();
        TypeSet first = arguments.isEmpty() ? TypeSet.NONE : arguments.get(0).accept(this);
        TypeSet last = arguments.size() == 2 ? arguments.get(1).accept(this) : first;
        return TypeRules.result(intrinsic.builtin(), first, last);
      }
      return callee instanceof Referent.ListName ? TypeSet.LIST : TypeSet.ANY_RESULT;
    }

    @Override
    public TypeSet prefix(Expr.Prefix prefix) {
      TypeSet operand = prefix.operand().accept(this);
      return TypeRules.result(prefix.logical() ? Builtin.NOT : Builtin.NEGATE, operand, operand);
    }

    @Override
    public TypeSet infix(Expr.Infix infix) {
      TypeSet types = infix.first().accept(this);
      for (Expr.Suffix suffix : infix.suffixes()) {
        Builtin builtin = TypeRules.builtin(suffix.operator());
        types = TypeRules.result(builtin, types, suffix.operand().accept(this));
      }
      return types;
    }
  }
}
