package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Gives each container an entry point, for the game and for diverts through a value. ink counts the
 * target of such a divert even from inside it, and nothing that stands round it.
 */
final class EntryStubs {
  private final LoweringContext context;
  private final StoryBuilder story;
  private final BlockEmitter out;
  private final InkState state;
  private final boolean indirect;

  EntryStubs(LoweringContext context) {
    this.context = context;
    this.story = context.story;
    this.out = context.out;
    this.state = context.state;
    this.indirect = context.resolved.has(ResolvedStory.Feature.INDIRECT_DIVERTS);
  }

  void add(Container container, List<String> tags) {
    Label stub = story.label(container.path() + " (entered)");
    boolean isFunction = container.rank() == Container.Rank.FUNCTION;
    Span span = container.span();
    out.start(stub);
    Runnable fromGame =
        () -> {
          if (!isFunction) {
            context.visits.newTurn(span).forEach(out::add);
            context.visits.enterRound(container, null, span);
          }
        };
    Runnable fromStory =
        () -> {
          checkArguments(container);
          // ink does not count the game's calls of a function.
          if (isFunction && out.isReachable()) {
            context.visits.count(container, span);
          }
        };
    if (indirect) {
      out.branch(passed(0, span), fromGame, fromStory, span);
    } else {
      fromGame.run();
    }
    if (!isFunction && container.rank() != Container.Rank.LABEL) {
      context.visits.count(container, span);
    }
    goOn(container, isFunction);
    List<Set<ValueType>> parameters =
        container.parameters().stream().map(each -> context.types.of(each).asSet()).toList();
    story.addEntryPoint(
        index ->
            new EntryPoint(
                index,
                container.path(),
                isFunction ? EntryPoint.Kind.FUNCTION : EntryPoint.Kind.PLACE,
                stub,
                stub,
                parameters,
                tags,
                context.visits.record(container),
                context.visits.lastTurn(container),
                span));
  }

  private Condition passed(int number, Span span) {
    return InkState.compare(state.passedRegister(), Condition.Relation.EQUAL, number, span);
  }

  /** Only the containers that the story holds as values are typed for its indirect arguments. */
  private void checkArguments(Container container) {
    int count = container.parameters().size();
    Span span = container.span();
    String name = Diagnostic.quote(container.path());
    if (count > 0 && container.is(Container.Use.HELD)) {
      Statement fail = new Statement.Fail(name + " is given the wrong number of arguments", span);
      out.when(Condition.not(passed(count + 1, span)), () -> out.add(fail), span);
    } else if (count > 0) {
      out.add(new Statement.Fail(name + " has parameters, so the game cannot store it", span));
    }
  }

  /** Arguments come by value here, so each {@code ref} parameter needs a variable to refer to. */
  private void goOn(Container container, boolean isFunction) {
    Span span = container.span();
    List<VariableSymbol> lent = new ArrayList<>();
    for (int i = 0; i < container.parameters().size(); i++) {
      InkVariable parameter = container.parameters().get(i);
      if (InkState.isReference(parameter)) {
        Key key = Key.of("referent", container.path(), parameter.name());
        TypeSet types = context.types.of(parameter);
        VariableSymbol holder =
            isFunction
                ? state.local(key, types, span)
                : state.global(key, types.or(TypeSet.INT), new Value.Constant(0), span);
        out.add(new Statement.Assign(holder, new Value.Read(story.argument(i)), span));
        out.add(new Statement.Assign(story.argument(i), new Value.Address(holder), span));
        lent.add(holder);
      }
    }
    if (!isFunction || lent.isEmpty()) {
      out.flowTo(context.block(container), span);
      return;
    }
    Label resume = story.label(container.path() + " (resumed)");
    out.add(story.call(context.block(container), resume, container.path(), span));
    out.start(resume);
    lent.forEach(holder -> state.keepLive(holder, span));
    out.add(new Statement.Return(span));
  }
}
