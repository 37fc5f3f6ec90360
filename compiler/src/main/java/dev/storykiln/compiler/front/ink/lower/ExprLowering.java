package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.Intrinsic;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Lowers expressions. Calls, rolls and the building of strings become statements, in ink's order
 * from left to right, and what is left is pure.
 */
final class ExprLowering implements Expr.Visitor<Operand> {
  final CallLowering calls;
  final OperatorLowering operators;
  private final LoweringContext context;
  private final ResolvedStory resolved;
  private final InkState state;
  private final Effects writes;
  private final LeafInlining leaves;
  private final Consumer<List<Part>> text;

  ExprLowering(LoweringContext context, Consumer<List<Part>> text) {
    this.context = context;
    this.resolved = context.resolved;
    this.state = context.state;
    this.writes = Effects.onVariables(resolved);
    this.text = text;
    this.leaves = new LeafInlining(context, this::lower);
    this.operators = new OperatorLowering(state);
    this.calls = new CallLowering(context, this::operands);
  }

  Operand lower(Expr expression) {
    return expression.accept(this);
  }

  Condition test(Expr expression) {
    return lower(expression).test(expression.span());
  }

  /** Lowers arguments. Those for the {@code ref} ones among the parameters give addresses. */
  private List<Operand> operands(List<Expr> arguments, List<InkVariable> parameters) {
    List<Operand> operands = new ArrayList<>();
    int settled = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      if (writes.in(argument)) {
        for (; settled < i; settled++) {
          operands.set(settled, state.settle(operands.get(settled), arguments.get(settled).span()));
        }
      }
      operands.add(
          i < parameters.size() && InkState.isReference(parameters.get(i))
              ? state.address(resolved.variable((Expr.Mention) argument), argument.span())
              : lower(argument));
    }
    return operands;
  }

  @Override
  public Operand wholeNumber(Expr.WholeNumber number) {
    return Operand.of(number.value());
  }

  @Override
  public Operand decimal(Expr.Decimal number) {
    return Operand.of(new Datum.Real(number.value()), TypeSet.FLOAT);
  }

  @Override
  public Operand bool(Expr.Bool bool) {
    return Operand.of(bool.value());
  }

  @Override
  public Operand quoted(Expr.Quoted string) {
    String literal = string.literal();
    if (literal != null) {
      return context.string(literal, string.span());
    }
    context.passages.string(string.pieces());
    return Operand.of(new Value.Read(build(string.pieces(), string.span())), TypeSet.STRING);
  }

  /** Prints pieces into a string. */
  VariableSymbol build(List<Part> pieces, Span span) {
    context.out.add(Statement.Control.BEGIN_STRING);
    text.accept(pieces);
    VariableSymbol built = state.scratch(TypeSet.STRING, span);
    context.out.add(new Statement.Assign(built, Value.of(Builtin.END_STRING), span));
    return built;
  }

  @Override
  public Operand mention(Expr.Mention name) {
    Referent referent = resolved.referent(name);
    if (referent instanceof Referent.NamedConstant constant) {
      return lower(constant.value());
    }
    if (referent instanceof Referent.ListMember member) {
      return list(List.of(member.item()), List.of());
    }
    return referent instanceof Container place
        ? context.visits.of(place)
        : state.read(resolved.variable(name), name.span());
  }

  @Override
  public Operand itemSet(Expr.ItemSet set) {
    List<ListItem> items = new ArrayList<>();
    set.items().forEach(name -> items.add(((Referent.ListMember) resolved.referent(name)).item()));
    return list(items, List.of());
  }

  static Operand list(List<ListItem> items, List<String> origins) {
    List<ListItem> sorted = items.stream().distinct().sorted(ListItem.ORDER).toList();
    return Operand.of(new Datum.Items(sorted, origins), TypeSet.LIST);
  }

  @Override
  public Operand arrow(Expr.Arrow arrow) {
    return Operand.of(new Datum.Target(resolved.container(arrow.target()).path()), TypeSet.TARGET);
  }

  @Override
  public Operand prefix(Expr.Prefix prefix) {
    Operand operand = lower(prefix.operand());
    return prefix.logical()
        ? operators.not(operand, prefix.span())
        : operators.negate(operand, prefix.span());
  }

  @Override
  public Operand infix(Expr.Infix infix) {
    Operand result = lower(infix.first());
    for (Expr.Suffix suffix : infix.suffixes()) {
      result = combine(result, suffix.operator(), suffix.operand(), infix.span());
    }
    return result;
  }

  Operand combine(Operand left, InfixOperator operator, Expr right, Span span) {
    Operand first = writes.in(right) ? state.settle(left, span) : left;
    return operators.infix(operator, first, lower(right), span);
  }

  @Override
  public Operand invocation(Expr.Invocation call) {
    return invoke(call, true);
  }

  /** What it gives means nothing unless the result is wanted. */
  Operand invoke(Expr.Invocation call, boolean wanted) {
    Referent callee = resolved.referent(call.callee());
    if (callee instanceof Intrinsic intrinsic) {
      return intrinsic(intrinsic, call);
    }
    if (callee instanceof Referent.ListName list) {
      Operand empty = list(List.of(), List.of(list.name()));
      return call.arguments().isEmpty()
          ? empty
          : OperatorLowering.apply(Builtin.LIST_ITEM, empty, lower(call.arguments().get(0)));
    }
    if (callee instanceof Container function && leaves.fits(function)) {
      return leaves.inline(function, call, operands(call.arguments(), function.parameters()));
    }
    return calls.call(call, wanted);
  }

  private Operand intrinsic(Intrinsic intrinsic, Expr.Invocation call) {
    Span span = call.span();
    if (intrinsic == Intrinsic.READ_COUNT || intrinsic == Intrinsic.TURNS_SINCE) {
      return visits(intrinsic, call.arguments().get(0), span);
    }
    Operand[] operands = operands(call.arguments(), List.of()).toArray(Operand[]::new);
    Operand applied = OperatorLowering.apply(intrinsic.builtin(), operands);
    return switch (intrinsic) {
      case TURNS -> context.visits.turns();
      case RANDOM ->
          state.hold(new Value.Roll(integer(operands[0]), integer(operands[1])), TypeSet.INT, span);
      case SEED_RANDOM ->
          state.hold(Value.of(Builtin.SEED_DICE, integer(operands[0])), TypeSet.NOTHING, span);
      case LIST_RANDOM -> state.settle(applied, span);
      case INT, FLOOR, CEILING -> operands[0].types().equals(TypeSet.INT) ? operands[0] : applied;
      default -> applied;
    };
  }

  private static Value integer(Operand operand) {
    return operand.types().equals(TypeSet.INT)
        ? operand.value()
        : Value.of(Builtin.REQUIRE_INT, operand.value());
  }

  private Operand visits(Intrinsic intrinsic, Expr target, Span span) {
    VisitCounts visits = context.visits;
    if (target instanceof Expr.Arrow arrow) {
      Container place = resolved.container(arrow.target());
      return intrinsic == Intrinsic.READ_COUNT
          ? visits.of(place)
          : visits.turnsSince(new Value.Read(Objects.requireNonNull(visits.lastTurn(place))), span);
    }
    Operand recorded = OperatorLowering.apply(intrinsic.builtin(), lower(target));
    return intrinsic == Intrinsic.READ_COUNT
        ? recorded
        : visits.turnsSince(state.settle(recorded, span).value(), span);
  }
}
