package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves a whole story. */
public final class Resolver {
  /** The name of what stands before the first knot. No name in ink has a hyphen. */
  private static final String TOP = "top-level";

  private final ResolvedStory story;
  private final GlobalNames globals;
  private final Declarations declarations;
  private final Diagnostics diagnostics;

  private Resolver(Manuscript manuscript, Diagnostics diagnostics) {
    Expr.Mention name = new Expr.Mention(TOP, manuscript.files().get(0).span(0, 0));
    Container top = new Container(Container.Rank.TOP, name, null, List.of(), manuscript.top());
    this.story = new ResolvedStory(manuscript, top);
    this.globals = new GlobalNames(story, diagnostics);
    this.declarations = new Declarations(story, globals, diagnostics);
    this.diagnostics = diagnostics;
  }

  /** The result is complete only if no error is reported. */
  public static ResolvedStory resolve(
      Manuscript manuscript, @Nullable Expr goal, Diagnostics diagnostics) {
    Resolver resolver = new Resolver(manuscript, diagnostics);
    Map<Container, List<Container>> callers = new HashMap<>();
    for (Container container : resolver.declarations.declare(manuscript)) {
      BodyResolver body = resolver.inside(container);
      body.resolve();
      for (Container callee : body.expressions.callees) {
        callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(container);
      }
      LooseEnds.check(container, diagnostics);
    }
    resolver.initializers(manuscript);
    if (goal != null) {
      resolver.inside(resolver.story.top()).expressions.condition(goal);
    }
    resolver.propagatePrinting(callers);
    resolver.story.containers.forEach(resolver::settleVisits);
    return resolver.story;
  }

  private BodyResolver inside(Container container) {
    InkScope scope = new InkScope(container, story, globals, declarations, diagnostics);
    return new BodyResolver(scope, story, globals, diagnostics);
  }

  private void initializers(Manuscript manuscript) {
    for (Manuscript.Initializer constant : manuscript.constants()) {
      if (GlobalNames.literal(constant.value()) == null) {
        diagnostics.error(
            constant.value().span(), "a constant is a number, a plain string or a divert target");
      } else {
        resolveValue(constant);
      }
    }
    for (Manuscript.Initializer variable : manuscript.variables()) {
      Expr value = variable.value();
      resolveValue(variable);
      story.bindings.add(new ResolvedStory.Binding(story.variable(variable.name()), value));
      if (!isFixed(value)) {
        diagnostics.add(
            Diagnostic.error(value.span(), "a variable must start with a fixed value")
                .withHelp(
                    "use a number, a plain string, a constant, list items or a divert target,"
                        + " and work out anything else on a line that starts with ~"));
      }
    }
  }

  private void resolveValue(Manuscript.Initializer initializer) {
    Container place = story.top().lookUp(initializer.place());
    inside(place != null ? place : story.top()).expressions.value(initializer.value());
  }

  private boolean isFixed(Expr value) {
    if (value instanceof Expr.Mention name) {
      Referent referent = story.referents.get(name);
      return !(referent instanceof InkVariable || referent instanceof Container);
    }
    return value instanceof Expr.ItemSet || GlobalNames.literal(value) != null;
  }

  private void propagatePrinting(Map<Container, List<Container>> callers) {
    Deque<Container> waiting = new ArrayDeque<>();
    story.containers.stream().filter(each -> each.is(Container.Use.PRINTS)).forEach(waiting::add);
    while (!waiting.isEmpty()) {
      for (Container caller : callers.getOrDefault(waiting.remove(), List.of())) {
        if (caller.uses.add(Container.Use.PRINTS)) {
          waiting.add(caller);
        }
      }
    }
  }

  /** A gather's leader comes before it, and so is settled. */
  private void settleVisits(Container container) {
    if (container.is(Container.Use.HELD)) {
      if (story.has(ResolvedStory.Feature.INDIRECT_READ_COUNTS)) {
        container.uses.add(Container.Use.COUNTED);
      }
      if (story.has(ResolvedStory.Feature.INDIRECT_TURNS_SINCE)) {
        container.uses.add(Container.Use.TIMED);
      }
    }
    Container leader = container.leader;
    if (leader != null && !leader.isWatched()) {
      container.leader = leader.leader;
    }
  }
}
