package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lowers all that takes arguments elsewhere: calls, diverts, tunnels and threads. */
final class CallLowering {
  /** Lowers arguments for some parameters, or by value if there are none. */
  interface ArgumentLowering {
    List<Operand> lower(List<Expr> arguments, List<InkVariable> parameters);
  }

  private final LoweringContext context;
  private final StoryBuilder story;
  private final ResolvedStory resolved;
  private final BlockEmitter out;
  private final InkState state;
  private final ArgumentLowering arguments;
  private final Map<String, ExternalFunction> externals = new HashMap<>();

  CallLowering(LoweringContext context, ArgumentLowering arguments) {
    this.context = context;
    this.story = context.story;
    this.resolved = context.resolved;
    this.out = context.out;
    this.state = context.state;
    this.arguments = arguments;
  }

  void declare(Manuscript.Signature external, boolean hasFallback, @Nullable Range range) {
    String name = external.name().path();
    List<String> parameters =
        external.parameters().stream().map(each -> each.name().path()).toList();
    boolean required = !hasFallback && resolved.usesAnswerOf(name);
    List<Set<ValueType>> types =
        IntStream.range(0, parameters.size())
            .mapToObj(position -> context.types.passedTo(name, position).asSet())
            .toList();
    TypeSet answers = range == null ? TypeSet.ANY_RESULT : TypeSet.INT;
    TypeSet results = resolved.usesAnswerOf(name) ? answers : TypeSet.NOTHING;
    Range result = resolved.usesAnswerOf(name) ? range : null;
    Span span = external.name().span();
    externals.put(
        name,
        story.externalFunction(
            index ->
                new ExternalFunction(
                    index, name, parameters, types, required, results.asSet(), result, span)));
  }

  Operand call(Expr.Invocation call, boolean wanted) {
    Referent callee = resolved.referent(call.callee());
    Span span = call.span();
    TypeSet result = TypeSet.ANY_RESULT;
    if (callee instanceof Container function) {
      callFunction(function, arguments.lower(call.arguments(), function.parameters()), span);
      result = context.types.of(function.result());
    } else if (callee instanceof Referent.ExternalName external) {
      callExternal(external, call, wanted);
    } else {
      passIndirectly(call.callee(), call.arguments(), span);
      out.add(Statement.Control.BEGIN_FUNCTION);
      site(false, dispatcher(span), span);
      out.add(Statement.Control.END_FUNCTION);
    }
    return wanted ? state.hold(new Value.Read(story.argument(0)), result, span) : Operand.nothing();
  }

  private void callFunction(Container function, List<Operand> operands, Span span) {
    pass(operands, span);
    context.visits.enter(function, context.scope(), span);
    if (function.is(Container.Use.PRINTS)) {
      out.add(Statement.Control.BEGIN_FUNCTION);
      site(false, context.block(function), span);
      out.add(Statement.Control.END_FUNCTION);
    } else {
      boolean atLineStart = out.isAtLineStart();
      site(false, context.block(function), span);
      out.resume(new BlockEmitter.Position(out.suspend().statements(), atLineStart));
    }
    keepLent(operands, span);
  }

  private void callExternal(Referent.ExternalName external, Expr.Invocation call, boolean wanted) {
    Span span = call.span();
    ExternalFunction function = Objects.requireNonNull(externals.get(external.name()));
    Container fallback = external.fallback();
    List<Operand> operands =
        arguments.lower(call.arguments(), fallback == null ? List.of() : fallback.parameters());
    Runnable ask =
        () -> {
          pass(operands.stream().map(CallLowering::loaded).toList(), span);
          out.add(new Statement.CallGame(function, span));
        };
    Condition bound =
        new Condition.Truthy(
            Value.of(Builtin.IS_BOUND, new Value.Constant(function.index())), span);
    if (fallback != null) {
      out.branch(bound, ask, () -> callFunction(fallback, operands, span), span);
    } else if (wanted) {
      ask.run();
    } else {
      out.branch(bound, ask, () -> emit(external.name(), operands, span), span);
    }
  }

  private static Operand loaded(Operand operand) {
    return operand.types().equals(TypeSet.REFERENCE)
        ? OperatorLowering.apply(Builtin.LOAD, operand)
        : operand;
  }

  private void emit(String name, List<Operand> operands, Span span) {
    List<VariableSymbol> values = new ArrayList<>();
    for (Operand operand : operands) {
      VariableSymbol held = state.scratch(operand.types(), span);
      out.add(new Statement.Assign(held, operand.value(), span));
      values.add(held);
    }
    out.add(story.script().emit(name, List.of(), values, List.of()));
  }

  void divert(Part.Divert divert) {
    Span span = divert.span();
    Referent target = resolved.referent(divert.target());
    List<Operand> operands = List.of();
    if (target instanceof Referent.Terminus terminus) {
      if (divert.manner() != Part.Manner.THREAD || terminus == Referent.Terminus.END) {
        context.end(terminus, span);
      }
      return;
    }
    boolean jumps = divert.manner() == Part.Manner.JUMP;
    Label block;
    if (target instanceof Container place) {
      operands = arguments.lower(divert.arguments(), place.parameters());
      pass(operands, span);
      context.visits.enter(place, context.scope(), span);
      block = context.block(place);
    } else {
      passIndirectly(divert.target(), divert.arguments(), span);
      if (jumps) {
        out.add(dispatch(span));
        return;
      }
      block = dispatcher(span);
    }
    if (jumps) {
      out.add(new Statement.Goto(block, true, span));
    } else if (divert.manner() == Part.Manner.THREAD) {
      site(true, block, span);
    } else {
      site(false, block, span);
      keepLent(operands, span);
      followOverride(span);
    }
  }

  private void followOverride(Span span) {
    if (resolved.has(ResolvedStory.Feature.TUNNEL_OVERRIDES)) {
      Condition overridden =
          InkState.compare(state.passedRegister(), Condition.Relation.UNEQUAL, 0, span);
      out.when(overridden, () -> out.add(dispatch(span)), span);
    }
  }

  void tunnelReturn(Part.TunnelReturn back) {
    Span span = back.span();
    Part.Divert override = back.override();
    if (context.inFunction()) {
      out.add(new Statement.Fail("\"->->\" ends a tunnel, but this is a function", span));
      return;
    }
    if (override != null && resolved.referent(override.target()) instanceof Referent.Terminus end) {
      context.end(end, span);
      return;
    }
    if (override != null) {
      passIndirectly(override.target(), override.arguments(), span);
    } else if (resolved.has(ResolvedStory.Feature.TUNNEL_OVERRIDES)) {
      out.add(new Statement.Assign(state.passedRegister(), new Value.Constant(0), span));
    }
    out.add(new Statement.Return(span));
  }

  void functionReturn(Operand result, Span span) {
    pass(List.of(result), span);
    out.add(new Statement.Return(span));
  }

  private void pass(List<Operand> operands, Span span) {
    for (int i = 0; i < operands.size(); i++) {
      out.add(new Statement.Assign(story.argument(i), operands.get(i).value(), span));
    }
  }

  /** As in ink, the variable that holds the target is read after the arguments. */
  private void passIndirectly(Expr.Mention target, List<Expr> passed, Span span) {
    pass(arguments.lower(passed, List.of()), span);
    Expr value =
        resolved.referent(target) instanceof Container ? new Expr.Arrow(target, span) : target;
    Operand held = arguments.lower(List.of(value), List.of()).get(0);
    out.add(new Statement.Assign(state.targetRegister(), held.value(), span));
    out.add(
        new Statement.Assign(state.passedRegister(), new Value.Constant(passed.size() + 1L), span));
  }

  private Statement dispatch(Span span) {
    return new Statement.Dispatch(state.targetRegister(), span);
  }

  private Label dispatcher(Span span) {
    Label label = story.label(context.place() + " (indirect)");
    story.define(label, List.of(dispatch(span)));
    return label;
  }

  private void site(boolean forks, Label target, Span span) {
    String place = context.place();
    Label resume = story.label(place + " (resumed)");
    out.add(
        forks ? story.fork(target, resume, place, span) : story.call(target, resume, place, span));
    out.start(resume);
  }

  private void keepLent(List<Operand> operands, Span span) {
    for (Operand operand : operands) {
      if (operand.value() instanceof Value.Address address
          && address.variable().storage() == VariableSymbol.Storage.LOCAL) {
        state.keepLive(address.variable(), span);
      } else if (operand.types().equals(TypeSet.REFERENCE) && !context.inFunction()) {
        state.keepLentLive(span);
      }
    }
  }
}
