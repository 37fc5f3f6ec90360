package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.List;

/** Resolves the lines of one knot, function or stitch. */
final class BodyResolver extends PartWalker {
  final ExprResolver expressions;
  private final InkScope scope;
  private final Container container;
  private final ResolvedStory story;
  private final GlobalNames globals;
  private final Diagnostics diagnostics;
  private int openStrings;

  BodyResolver(InkScope scope, ResolvedStory story, GlobalNames globals, Diagnostics diagnostics) {
    this.scope = scope;
    this.container = scope.container;
    this.story = story;
    this.globals = globals;
    this.diagnostics = diagnostics;
    this.expressions = new ExprResolver(scope, story, globals, diagnostics, this::string);
  }

  void resolve() {
    walk(container.body());
    if (!alwaysReturns(container.body())) {
      container.result.implied.add(ValueType.NOTHING);
    }
    if (expressions.callsIndirectly) {
      prints();
    }
  }

  private static boolean alwaysReturns(List<Part> parts) {
    for (Part part : parts) {
      if (part instanceof Part.FunctionReturn
          || (part instanceof Part.TextLine line && alwaysReturns(line.pieces()))
          || (part instanceof Part.Conditional choice
              && alwaysReturns(choice.otherwise())
              && choice.clauses().stream().allMatch(clause -> alwaysReturns(clause.body())))) {
        return true;
      }
    }
    return false;
  }

  private void string(List<Part> pieces) {
    openStrings++;
    walk(pieces);
    openStrings--;
  }

  private void prints() {
    if (openStrings == 0) {
      container.uses.add(Container.Use.PRINTS);
    }
  }

  private boolean inFunction() {
    return container.rank() == Container.Rank.FUNCTION;
  }

  @Override
  void branch(List<Part> parts) {
    scope.maybe(() -> walk(parts));
  }

  @Override
  public void prose(Part.Prose prose) {
    prints();
  }

  @Override
  public void glue(Part.Glue glue) {
    // Even in a string, it changes what the function's end trims.
    container.uses.add(Container.Use.PRINTS);
  }

  @Override
  public void tag(Part.Tag tag) {
    prints();
    super.tag(tag);
  }

  @Override
  public void interpolation(Part.Interpolation interpolation) {
    prints();
    expressions.value(interpolation.value());
  }

  @Override
  public void conditional(Part.Conditional conditional) {
    if (conditional.subject() != null) {
      expressions.value(conditional.subject());
    }
    for (Part.Clause clause : conditional.clauses()) {
      if (conditional.subject() == null) {
        expressions.condition(clause.test());
      } else {
        expressions.value(clause.test());
      }
    }
    super.conditional(conditional);
  }

  @Override
  public void divert(Part.Divert divert) {
    if (inFunction()) {
      diagnostics.add(
          Diagnostic.error(divert.span(), "a function cannot divert")
              .withHelp("make it a knot, and run it as a tunnel"));
    } else {
      expressions.divert(divert, false);
    }
  }

  @Override
  public void tunnelReturn(Part.TunnelReturn back) {
    if (back.override() != null && inFunction()) {
      divert(back.override());
    } else if (back.override() != null) {
      story.features.add(ResolvedStory.Feature.TUNNEL_OVERRIDES);
      expressions.divert(back.override(), true);
    }
  }

  @Override
  public void assignment(Part.Assignment assignment) {
    expressions.value(assignment.value());
    Expr.Mention name = assignment.variable();
    InkVariable variable = assignment.declares() ? story.variable(name) : scope.variable(name);
    if (!assignment.declares() && globals.constants.containsKey(name.path())) {
      diagnostics.add(
          Diagnostic.error(name.span(), "a constant cannot be assigned to")
              .withHelp("declare it with VAR"));
    } else if (variable != null) {
      story.referents.put(name, variable);
      story.bindings.add(new ResolvedStory.Binding(variable, assignment.value()));
      scope.define(variable);
    } else if (!readsItself(assignment) || story.referents.containsKey(name)) {
      scope.unknown("variable", name, scope.variables());
    }
  }

  private static boolean readsItself(Part.Assignment assignment) {
    return assignment.value() instanceof Expr.Infix sum
        && sum.first().equals(assignment.variable());
  }

  @Override
  public void callLine(Part.CallLine line) {
    expressions.call(line.call());
  }

  @Override
  public void functionReturn(Part.FunctionReturn back) {
    if (!inFunction()) {
      // Before the first knot, ink refuses only a return that is the last line.
      List<Part> body = container.body();
      boolean tolerated =
          container.rank() == Container.Rank.TOP && !back.equals(body.get(body.size() - 1));
      String message = "only a function can return";
      diagnostics.add(
          (tolerated
                  ? Diagnostic.warning(back.span(), message)
                  : Diagnostic.error(back.span(), message))
              .withHelp("a function starts with \"=== function\"; a tunnel ends in \"->->\""));
    }
    if (back.value() == null) {
      container.result.implied.add(ValueType.NOTHING);
    } else {
      expressions.value(back.value());
      story.bindings.add(new ResolvedStory.Binding(container.result, back.value()));
    }
  }

  @Override
  public void bullet(Part.Bullet choice) {
    if (inFunction()) {
      diagnostics.add(
          Diagnostic.error(choice.span(), "a function cannot offer choices")
              .withHelp("make it a knot, and run it as a tunnel"));
    }
    choice.conditions().forEach(expressions::condition);
    if (choice.label() != null) {
      scope.passLabel();
    }
    scope.maybe(() -> super.bullet(choice));
  }

  @Override
  public void gather(Part.Gather gather) {
    if (gather.label() != null) {
      scope.passLabel();
    }
  }

  @Override
  public void weave(Part.Weave weave) {
    branch(weave.parts());
  }
}
