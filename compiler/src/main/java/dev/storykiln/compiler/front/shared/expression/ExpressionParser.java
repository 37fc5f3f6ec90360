package dev.storykiln.compiler.front.shared.expression;

import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.front.shared.symbols.VariableTypes;
import dev.storykiln.compiler.front.shared.syntax.Scanner;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.front.shared.syntax.WholeNumbers;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Condition.Relation;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.Value.Operator;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The grammar of conditions and effects, one method to a rule. */
public final class ExpressionParser {

  public static final String EMPTY_RANGE = "this range is empty: put its low end first";

  private static final List<Relation> RELATIONS = List.of(Relation.values());
  private static final List<Operator> SUMS = List.of(Operator.ADD, Operator.SUBTRACT);
  private static final List<Operator> PRODUCTS =
      List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

  private final Scanner scanner;
  private final Names names;
  private final GameFunctions functions;

  /** The effects so far, with each call of the game ahead of the effect that it stands in. */
  private final List<Statement> effects = new ArrayList<>();

  private int answers;

  /** What the next text constant is given to or compared with. */
  private String owner = "text";

  private boolean inEffect;
  private int depth;

  ExpressionParser(Snippet source, Names names, GameFunctions functions) {
    this.scanner = new Scanner(source);
    this.names = names;
    this.functions = functions;
  }

  Condition wholeCondition() {
    int start = scanner.position();
    Expression parsed = disjunction();
    if (!scanner.atEnd()) {
      throw scanner.unexpected("an operator or the condition's end");
    }
    return condition(parsed, start);
  }

  List<Statement> wholeEffects(boolean sumsAreUpdates) {
    inEffect = true;
    do {
      answers = 0;
      if (scanner.sees("$")) {
        effects.add(assignment(sumsAreUpdates));
      } else {
        flagEffectOrCall();
      }
    } while (scanner.take("&&"));
    if (!scanner.atEnd()) {
      throw scanner.unexpected("\"&&\" or the effect's end");
    }
    return effects;
  }

  private void flagEffectOrCall() {
    boolean value = !scanner.take("!");
    int start = scanner.position();
    String name = scanner.flagName();
    if (name.isEmpty()) {
      throw scanner.unexpected(value ? "a flag or a $variable" : "a flag");
    }
    if (value && scanner.sees("(")) {
      call(functions.find(name, scanner.spanFrom(start)), start);
      return;
    }
    if (scanner.sees("=") || nextOf(SUMS) != null) {
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "a flag cannot be given a value")
              .withHelp("a flag stands alone or after !; a variable's name starts with $"));
    }
    effects.add(new Statement.SetFlag(names.writeFlag(name, scanner.spanFrom(start)), value));
  }

  private Statement assignment(boolean sumsAreUpdates) {
    int start = scanner.position();
    VariableSymbol variable = names.writeVariable(scanner.variableName(), scanner.spanFrom(start));
    Value target = new Value.Read(variable);
    Span name = scanner.spanFrom(start);
    if (!scanner.sees("==") && scanner.take("=")) {
      return new Statement.Assign(variable, valueLike(target, name), scanner.spanFrom(start));
    }
    for (Operator operator : SUMS) {
      if (scanner.take(operator.symbol() + "=")) {
        names.types().require(target, ValueType.LONG, name);
        Value updated = Value.of(target, operator, number());
        return new Statement.Assign(variable, updated, scanner.spanFrom(start));
      }
    }
    if (sumsAreUpdates && (nextOf(SUMS) != null || nextOf(PRODUCTS) != null)) {
      scanner.moveTo(start);
      return new Statement.Assign(variable, number(), scanner.spanFrom(start));
    }
    throw scanner.unexpected("\"=\", \"+=\" or \"-=\"");
  }

  private Expression disjunction() {
    int start = scanner.position();
    Expression first = conjunction();
    if (!scanner.sees("||")) {
      return first;
    }
    List<Condition> terms = new ArrayList<>(List.of(condition(first, start)));
    while (scanner.take("||")) {
      start = scanner.position();
      terms.add(condition(conjunction(), start));
    }
    return Condition.any(terms);
  }

  private Expression conjunction() {
    int start = scanner.position();
    Expression first = comparison();
    if (!scanner.sees("&&")) {
      return first;
    }
    List<Condition> terms = new ArrayList<>(List.of(condition(first, start)));
    while (scanner.take("&&")) {
      start = scanner.position();
      terms.add(condition(comparison(), start));
    }
    return Condition.all(terms);
  }

  private Expression comparison() {
    int start = scanner.position();
    Expression left = chain(SUMS);
    for (Relation relation : RELATIONS) {
      if (scanner.sees(relation.symbol())) {
        if (relation == Relation.EQUAL || relation == Relation.UNEQUAL) {
          return equality(anyValue(left, start), relation, start);
        }
        Value checked = value(left, start);
        scanner.take(relation.symbol());
        return new Condition.Compare(checked, relation, number(), scanner.spanFrom(start));
      }
    }
    return left;
  }

  private Condition equality(Value left, Relation relation, int start) {
    Span leftSpan = scanner.spanFrom(start);
    scanner.take(relation.symbol());
    Value right = valueLike(left, leftSpan);
    Span span = scanner.spanFrom(start);
    if (!VariableTypes.isText(left) && !VariableTypes.isText(right)) {
      return new Condition.Compare(left, relation, right, span);
    }
    Condition equal = new Condition.Truthy(Value.of(Builtin.EQUAL, left, right), span);
    return relation == Relation.EQUAL ? equal : Condition.not(equal);
  }

  /** A number or a text, whichever another value is. */
  private Value valueLike(Value other, Span otherSpan) {
    owner = other instanceof Value.Read read ? "$" + read.variable().name() : "text";
    int start = scanner.position();
    Value value = anyValue(chain(SUMS), start);
    names.types().unify(other, otherSpan, value, scanner.spanFrom(start));
    return value;
  }

  private Value number() {
    int start = scanner.position();
    return value(chain(SUMS), start);
  }

  private Expression chain(List<Operator> operators) {
    int start = scanner.position();
    Expression first = link(operators);
    Operator operator = nextOf(operators);
    if (operator == null) {
      return first;
    }
    Value checked = value(first, start);
    List<Value.Operation> operations = new ArrayList<>();
    for (; operator != null; operator = nextOf(operators)) {
      scanner.take(operator.symbol());
      start = scanner.position();
      operations.add(new Value.Operation(operator, value(link(operators), start)));
    }
    return new Value.Chain(checked, List.copyOf(operations));
  }

  private Expression link(List<Operator> operators) {
    return operators.contains(Operator.ADD) ? chain(PRODUCTS) : unary();
  }

  private @Nullable Operator nextOf(List<Operator> operators) {
    for (Operator operator : operators) {
      if (scanner.sees(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  private Expression unary() {
    if (depth++ > Limits.NESTING) {
      throw new SyntaxError(scanner.spanFrom(scanner.position()), Limits.TOO_DEEP);
    }
    int start = scanner.position();
    Expression result;
    if (scanner.take("!")) {
      int operand = scanner.position();
      result = Condition.not(condition(unary(), operand));
    } else if (scanner.take("-")) {
      int operand = scanner.position();
      result =
          scanner.seesDigit()
              ? constant("-", start)
              : Value.of(new Value.Constant(0), Operator.SUBTRACT, value(unary(), operand));
    } else {
      result = primary();
    }
    depth--;
    return result;
  }

  private Expression primary() {
    int start = scanner.position();
    if (scanner.take("(")) {
      Expression inner = disjunction();
      scanner.expect(")");
      return inner;
    } else if (scanner.sees("$")) {
      return new Value.Read(names.readVariable(scanner.variableName(), scanner.spanFrom(start)));
    } else if (scanner.seesQuote()) {
      return names.text(owner, scanner.quoted());
    } else if (scanner.takeCall("random")) {
      return roll(start);
    } else if (scanner.takeCall("visits")) {
      Snippet location = scanner.id();
      if (location.isBlank()) {
        throw scanner.unexpected("a location's id");
      }
      scanner.expect(")");
      return new Value.Read(names.visits(location));
    }
    String flag = scanner.flagName();
    if (flag.isEmpty()) {
      if (!scanner.seesDigit()) {
        throw scanner.unexpected("a flag, a $variable or a number");
      }
      return constant("", start);
    }
    if (scanner.sees("(")) {
      return answer(functions.find(flag, scanner.spanFrom(start)), start);
    }
    return new Condition.IsSet(names.readFlag(flag, scanner.spanFrom(start)));
  }

  private Value answer(ExternalFunction function, int start) {
    call(function, start);
    Span span = scanner.spanFrom(start);
    if (!inEffect) {
      throw new SyntaxError(
          Diagnostic.error(span, "a condition cannot call the game")
              .withHelp("store the answer in a variable first, and test that"));
    } else if (function.resultTypes().contains(ValueType.NOTHING)) {
      throw new SyntaxError(
          Diagnostic.error(span, Diagnostic.quote(function.name()) + " gives nothing")
              .withNote(function.span(), "it is declared here"));
    }
    return functions.keepAnswer(function, answers++, span, effects);
  }

  private void call(ExternalFunction function, int start) {
    scanner.expect("(");
    List<Value> arguments = new ArrayList<>();
    List<Set<ValueType>> types = function.parameterTypes();
    while (!scanner.take(")")) {
      if (!arguments.isEmpty() && !scanner.take(",")) {
        throw scanner.unexpected("\",\" or \")\"");
      }
      owner = function.name() + "()";
      int from = scanner.position();
      Value argument = anyValue(chain(SUMS), from);
      if (arguments.size() < types.size()) {
        ValueType type = types.get(arguments.size()).iterator().next();
        names.types().require(argument, type, scanner.spanFrom(from));
      }
      arguments.add(argument);
    }
    functions.call(function, arguments, scanner.spanFrom(start), effects);
  }

  private Value roll(int start) {
    Value low = number();
    scanner.expect(",");
    Value high = number();
    scanner.expect(")");
    if (!inEffect) {
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "a condition cannot roll the dice")
              .withHelp("store the roll in a variable first, as in $roll = random(1, 6)"));
    }
    if (low instanceof Value.Constant from
        && high instanceof Value.Constant to
        && from.number() > to.number()) {
      throw new SyntaxError(scanner.spanFrom(start), EMPTY_RANGE);
    }
    return new Value.Roll(low, high);
  }

  private Value constant(String sign, int start) {
    try {
      return new Value.Constant(Long.parseLong(sign + scanner.digits()));
    } catch (NumberFormatException e) {
      throw new SyntaxError(scanner.spanFrom(start), WholeNumbers.TOO_LARGE);
    }
  }

  private Condition condition(Expression parsed, int start) {
    if (parsed instanceof Condition condition) {
      return condition;
    }
    if (VariableTypes.isText((Value) parsed)) {
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "this is text, not a condition")
              .withHelp("compare it, as in $name != ''"));
    }
    throw new SyntaxError(
        Diagnostic.error(scanner.spanFrom(start), "this is a number, not a condition")
            .withHelp("compare it, as in $gold > 0 or !($gold > 0)"));
  }

  private Value value(Expression parsed, int start) {
    Value value = anyValue(parsed, start);
    if (!(value instanceof Value.Constant)) {
      names.types().require(value, ValueType.LONG, scanner.spanFrom(start));
    }
    return value;
  }

  private Value anyValue(Expression parsed, int start) {
    if (parsed instanceof Value value) {
      return value;
    }
    throw new SyntaxError(
        Diagnostic.error(scanner.spanFrom(start), "this is true or false, not a number")
            .withHelp(
                "a variable's name starts with $, text stands in quotes, and a flag stands alone or after !"));
  }
}
