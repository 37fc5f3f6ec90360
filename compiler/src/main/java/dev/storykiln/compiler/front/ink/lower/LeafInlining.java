package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Puts the lines of a tiny function in place of its call. Helpers such as {@code raise(ref x)} then
 * cost no frame, and name the variable that they change.
 */
final class LeafInlining {
  /** In characters of source, which bounds how much a call can grow. */
  private static final int LONGEST = 160;

  private final LoweringContext context;
  private final Effects writes;
  private final Function<Expr, Operand> expressions;
  private final Map<Container, Boolean> verdicts = new HashMap<>();

  LeafInlining(LoweringContext context, Function<Expr, Operand> expressions) {
    this.context = context;
    this.writes = Effects.onVariables(context.resolved);
    this.expressions = expressions;
  }

  /** Whether it only assigns to globals and references and then returns, and calls nothing. */
  boolean fits(Container function) {
    return verdicts.computeIfAbsent(
        function, key -> !key.is(Container.Use.PRINTS) && isLeaf(key.body()));
  }

  private boolean isLeaf(List<Part> body) {
    int length = 0;
    for (Part part : body) {
      length += part.span().end() - part.span().start();
      boolean simple =
          part instanceof Part.LineBreak
              || (part instanceof Part.FunctionReturn back
                  && (back.value() == null || !writes.in(back.value())))
              || (part instanceof Part.Assignment assignment && isShared(assignment));
      if (!simple || length > LONGEST) {
        return false;
      }
    }
    return true;
  }

  private boolean isShared(Part.Assignment assignment) {
    InkVariable variable = context.resolved.variable(assignment.variable());
    return variable.lifetime() != InkVariable.Lifetime.TEMPORARY && !writes.in(assignment.value());
  }

  Operand inline(Container function, Expr.Invocation call, List<Operand> arguments) {
    InkState state = context.state;
    Map<InkVariable, Operand> values = new HashMap<>();
    Map<InkVariable, InkVariable> referents = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      InkVariable parameter = function.parameters().get(i);
      Expr written = call.arguments().get(i);
      if (InkState.isReference(parameter)) {
        referents.put(parameter, context.resolved.variable((Expr.Mention) written));
      } else {
        values.put(parameter, state.settle(arguments.get(i), written.span()));
      }
    }
    context.visits.enter(function, context.scope(), call.span());
    state.substitute(values, referents);
    Operand result = run(function.body());
    state.substitute(Map.of(), Map.of());
    return result;
  }

  private Operand run(List<Part> body) {
    for (Part part : body) {
      if (part instanceof Part.Assignment assignment) {
        InkVariable variable = context.resolved.variable(assignment.variable());
        context.state.assign(variable, expressions.apply(assignment.value()), assignment.span());
      } else if (part instanceof Part.FunctionReturn back && back.value() != null) {
        // Worked out here if it may fail, so that the error names the function's line.
        Operand result = expressions.apply(back.value());
        return result.mayFail() ? context.state.settle(result, back.span()) : result;
      } else if (part instanceof Part.FunctionReturn) {
        break;
      }
    }
    return Operand.nothing();
  }
}
