package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Resolves the names in expressions, and checks calls against what they call. */
final class ExprResolver {
  /** The functions that it has seen called. */
  final Set<Container> callees = new LinkedHashSet<>();

  /** Whether it has seen a call of a function that is a value. */
  boolean callsIndirectly;

  private final InkScope scope;
  private final ResolvedStory story;
  private final GlobalNames globals;
  private final Diagnostics diagnostics;
  private final Consumer<List<Part>> stringPieces;
  private final Expr.Visitor<Boolean> forValue = new Demand(false);
  private final Expr.Visitor<Boolean> forTruth = new Demand(true);

  ExprResolver(
      InkScope scope,
      ResolvedStory story,
      GlobalNames globals,
      Diagnostics diagnostics,
      Consumer<List<Part>> stringPieces) {
    this.scope = scope;
    this.story = story;
    this.globals = globals;
    this.diagnostics = diagnostics;
    this.stringPieces = stringPieces;
  }

  void value(Expr value) {
    value.accept(forValue);
  }

  void condition(Expr condition) {
    operand(condition, true);
  }

  private void operand(Expr operand, boolean tested) {
    if (operand.accept(tested ? forTruth : forValue)) {
      diagnostics.add(
          Diagnostic.error(operand.span(), "a divert target can only be stored, passed or compared")
              .withHelp("for its read count, leave out the arrow"));
    }
  }

  private @Nullable Referent note(Expr.Mention name, @Nullable Referent referent) {
    if (referent != null) {
      story.referents.put(name, referent);
    }
    return referent;
  }

  /** Resolves an expression, and tells whether it is written as a divert target. */
  private final class Demand implements Expr.Visitor<Boolean> {
    private final boolean tested;

    Demand(boolean tested) {
      this.tested = tested;
    }

    @Override
    public Boolean wholeNumber(Expr.WholeNumber number) {
      return false;
    }

    @Override
    public Boolean decimal(Expr.Decimal number) {
      return false;
    }

    @Override
    public Boolean bool(Expr.Bool bool) {
      return false;
    }

    @Override
    public Boolean quoted(Expr.Quoted string) {
      stringPieces.accept(string.pieces());
      return false;
    }

    @Override
    public Boolean mention(Expr.Mention name) {
      if (note(name, scope.value(name)) instanceof Container place) {
        place.uses.add(tested ? Container.Use.TESTED : Container.Use.COUNTED);
        if (place.rank() == Container.Rank.FUNCTION) {
          diagnostics.add(
              Diagnostic.warning(name.span(), "this is how often the function has been called")
                  .withHelp("to call it, write " + name.path() + "()"));
        }
      }
      return false;
    }

    @Override
    public Boolean itemSet(Expr.ItemSet set) {
      Set<Referent> seen = new HashSet<>();
      for (Expr.Mention name : set.items()) {
        Referent item = note(name, scope.item(name));
        if (item != null && !seen.add(item)) {
          diagnostics.error(name.span(), Diagnostic.quote(name.path()) + " is in this list twice");
        }
      }
      return false;
    }

    @Override
    public Boolean arrow(Expr.Arrow arrow) {
      Container place = place(arrow.target());
      if (place != null) {
        place.uses.add(Container.Use.HELD);
      }
      return true;
    }

    @Override
    public Boolean invocation(Expr.Invocation call) {
      if (call(call) instanceof Referent.ExternalName external) {
        story.answersUsed.add(external.name());
      }
      return false;
    }

    @Override
    public Boolean prefix(Expr.Prefix prefix) {
      operand(prefix.operand(), prefix.logical());
      return false;
    }

    @Override
    public Boolean infix(Expr.Infix infix) {
      side(infix.first(), infix.suffixes().get(0).operator());
      infix.suffixes().forEach(suffix -> side(suffix.operand(), suffix.operator()));
      return false;
    }

    private void side(Expr side, InfixOperator operator) {
      if (operator == InfixOperator.EQUAL || operator == InfixOperator.UNEQUAL) {
        value(side);
      } else {
        operand(side, operator.isLogical());
      }
    }
  }

  /** The place after an arrow that is a value. */
  private @Nullable Container place(Expr.Mention name) {
    if (terminus(name) != null) {
      diagnostics.add(
          Diagnostic.error(name.span(), name.path() + " cannot be held as a value")
              .withHelp("use a knot that diverts to it"));
    } else if (scope.variable(name) != null || globals.constants.containsKey(name.path())) {
      diagnostics.add(
          Diagnostic.error(name.span(), Diagnostic.quote(name.path()) + " already holds a value")
              .withHelp("leave out the arrow"));
    } else if (note(name, scope.target(name, false)) instanceof Container place) {
      return place;
    }
    return null;
  }

  private static Referent.@Nullable Terminus terminus(Expr.Mention name) {
    return switch (name.path()) {
      case "END" -> Referent.Terminus.END;
      case "DONE" -> Referent.Terminus.DONE;
      default -> null;
    };
  }

  /**
   * Resolves a divert.
   *
   * @param indirect whether it is taken after a return, and so as if through a variable
   */
  void divert(Part.Divert divert, boolean indirect) {
    Expr.Mention name = divert.target();
    Referent target = terminus(name);
    target = note(name, target != null ? target : scope.target(name, false));
    if (target instanceof Container place && place.rank() == Container.Rank.FUNCTION) {
      diagnostics.add(
          Diagnostic.error(name.span(), "a function cannot be diverted to")
              .withHelp("call it, as in \"~ " + name.path() + "()\""));
      return;
    }
    if (target instanceof Container place && !indirect) {
      pass(divert.arguments(), place, divert.span(), divert.manner() != Part.Manner.TUNNEL);
      return;
    }
    if (target instanceof Container place) {
      place.uses.add(Container.Use.HELD);
      checkCount(divert.arguments(), place.parameters.size(), place.name(), divert.span());
    }
    if (target instanceof Referent.Terminus) {
      checkCount(divert.arguments(), 0, name.path(), divert.span());
    } else {
      passIndirectly(divert.arguments());
    }
  }

  private void passIndirectly(List<Expr> arguments) {
    story.features.add(ResolvedStory.Feature.INDIRECT_DIVERTS);
    story.indirectArguments.add(arguments);
    arguments.forEach(this::value);
  }

  @Nullable Referent call(Expr.Invocation call) {
    Expr.Mention name = call.callee();
    Referent callee = note(name, callee(name));
    List<Expr> arguments = call.arguments();
    if (callee instanceof Intrinsic intrinsic) {
      intrinsic(intrinsic, call);
    } else if (callee instanceof Referent.ListName) {
      checkCount(arguments, Math.min(1, arguments.size()), name.path(), call.span());
      arguments.forEach(this::value);
    } else if (callee instanceof Container function) {
      callFunction(function, call);
    } else if (callee instanceof Referent.ExternalName external) {
      story.externalArguments.computeIfAbsent(name.path(), key -> new ArrayList<>()).add(arguments);
      int count = Objects.requireNonNull(globals.externals.get(name.path())).parameters().size();
      if (checkCount(arguments, count, name.path(), call.span()) && external.fallback() != null) {
        callFunction(external.fallback(), call);
      } else {
        arguments.forEach(this::value);
      }
    } else {
      callsIndirectly = true;
      passIndirectly(arguments);
    }
    return callee;
  }

  private @Nullable Referent callee(Expr.Mention name) {
    String word = name.path();
    if (Intrinsic.BY_NAME.containsKey(word)) {
      return Intrinsic.BY_NAME.get(word);
    }
    if (globals.lists.contains(word)) {
      return new Referent.ListName(word);
    }
    return globals.externals.containsKey(word)
        ? new Referent.ExternalName(word, story.top().children.get(word))
        : scope.target(name, true);
  }

  private void callFunction(Container function, Expr.Invocation call) {
    if (function.rank() != Container.Rank.FUNCTION) {
      String message = "the " + function.noun() + " " + Diagnostic.quote(function.name());
      diagnostics.add(
          Diagnostic.error(call.callee().span(), message + " is not a function")
              .withHelp("declare it as \"=== function " + function.name() + "\", or divert to it"));
    }
    callees.add(function);
    pass(call.arguments(), function, call.span(), false);
  }

  private void intrinsic(Intrinsic intrinsic, Expr.Invocation call) {
    boolean timed = intrinsic == Intrinsic.TURNS_SINCE;
    if (timed || intrinsic == Intrinsic.TURNS) {
      story.features.add(ResolvedStory.Feature.TURNS);
    }
    boolean fits = checkCount(call.arguments(), intrinsic.arity, intrinsic.name(), call.span());
    if (fits && (timed || intrinsic == Intrinsic.READ_COUNT)) {
      watch(call.arguments().get(0), timed);
      return;
    }
    for (Expr argument : call.arguments()) {
      value(argument);
      if (intrinsic == Intrinsic.RANDOM
          && (argument instanceof Expr.Decimal || argument instanceof Expr.Bool)) {
        diagnostics.error(argument.span(), "RANDOM takes whole numbers");
      }
    }
  }

  private void watch(Expr argument, boolean timed) {
    if (argument instanceof Expr.Arrow arrow) {
      Container place = place(arrow.target());
      if (place != null) {
        place.uses.add(timed ? Container.Use.TIMED : Container.Use.COUNTED);
      }
      return;
    }
    story.features.add(
        timed
            ? ResolvedStory.Feature.INDIRECT_TURNS_SINCE
            : ResolvedStory.Feature.INDIRECT_READ_COUNTS);
    value(argument);
    checkIsTarget(argument);
  }

  private void checkIsTarget(Expr argument) {
    if (argument instanceof Expr.Mention name && story.referents.get(name) instanceof Container) {
      diagnostics.add(
          Diagnostic.error(name.span(), "this is a read count, where a divert target is needed")
              .withHelp("write \"-> " + name.path() + "\""));
    } else if (!(argument instanceof Expr.Mention || argument instanceof Expr.Arrow)) {
      diagnostics.error(argument.span(), "a divert target is needed here, such as \"-> knot\"");
    }
  }

  private boolean checkCount(List<Expr> arguments, int wanted, String callee, Span span) {
    if (arguments.size() != wanted) {
      String takes = wanted == 1 ? " takes 1 argument" : " takes " + wanted + " arguments";
      diagnostics.error(span, Diagnostic.quote(callee) + takes + ", not " + arguments.size());
    }
    return arguments.size() == wanted;
  }

  /**
   * Binds arguments to parameters.
   *
   * @param sameFrame whether the target runs among the caller's temporaries
   */
  private void pass(List<Expr> arguments, Container target, Span span, boolean sameFrame) {
    arguments.forEach(this::value);
    if (!checkCount(arguments, target.parameters.size(), target.name(), span)) {
      return;
    }
    target.uses.add(Container.Use.CALLED);
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      InkVariable parameter = target.parameters.get(i);
      if (target.signature.get(i).isTarget()) {
        checkIsTarget(argument);
      }
      if (parameter.lifetime() == InkVariable.Lifetime.REFERENCE) {
        lend(argument, parameter, sameFrame);
      } else {
        story.bindings.add(new ResolvedStory.Binding(parameter, argument));
      }
    }
  }

  private void lend(Expr argument, InkVariable parameter, boolean sameFrame) {
    if (argument instanceof Expr.Mention name) {
      Referent lent = story.referents.get(name);
      if (lent instanceof InkVariable variable) {
        variable.passedByReference = true;
        story.aliases.add(new ResolvedStory.Alias(parameter, variable));
        if (sameFrame && variable.lifetime() == InkVariable.Lifetime.TEMPORARY) {
          story.lentAcrossDiverts.add(variable);
        }
      }
      if (lent == null || lent instanceof InkVariable) {
        return;
      }
    }
    diagnostics.error(argument.span(), "\"ref " + parameter.name() + "\" needs a variable");
  }
}
