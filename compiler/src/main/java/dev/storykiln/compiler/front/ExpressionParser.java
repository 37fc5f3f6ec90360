package dev.storykiln.compiler.front;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Condition.Relation;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.Value.Operator;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammar of conditions and effects, one method to a rule. */
final class ExpressionParser {
  static final String TOO_LARGE = "this number does not fit in 64 bits";
  static final String EMPTY_RANGE = "this range is empty: put its low end first";

  private static final List<Relation> RELATIONS = List.of(Relation.values());
  private static final List<Operator> SUMS = List.of(Operator.ADD, Operator.SUBTRACT);
  private static final List<Operator> PRODUCTS =
      List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

  private final Scanner scanner;
  private final Names names;
  private boolean inEffect;
  private int depth;

  ExpressionParser(Snippet source, Names names) {
    this.scanner = new Scanner(source);
    this.names = names;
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
    List<Statement> effects = new ArrayList<>();
    do {
      effects.add(scanner.sees("$") ? assignment(sumsAreUpdates) : flagEffect());
    } while (scanner.take("&&"));
    if (!scanner.atEnd()) {
      throw scanner.unexpected("\"&&\" or the effect's end");
    }
    return effects;
  }

  private Statement flagEffect() {
    boolean value = !scanner.take("!");
    int start = scanner.position();
    String name = scanner.flagName();
    if (name.isEmpty()) {
      throw scanner.unexpected(value ? "a flag or a $variable" : "a flag");
    }
    if (scanner.sees("=") || nextOf(SUMS) != null) {
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "a flag cannot be given a value")
              .withHelp("a flag stands alone or behind !; a variable's name starts with $"));
    }
    return new Statement.SetFlag(names.writeFlag(name, scanner.spanFrom(start)), value);
  }

  private Statement assignment(boolean sumsAreUpdates) {
    int start = scanner.position();
    VariableSymbol variable = names.writeVariable(scanner.variableName(), scanner.spanFrom(start));
    if (!scanner.sees("==") && scanner.take("=")) {
      return new Statement.Assign(variable, number(), scanner.spanFrom(start));
    }
    for (Operator operator : SUMS) {
      if (scanner.take(operator.symbol() + "=")) {
        Value updated = Value.of(new Value.Read(variable), operator, number());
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
        Value checked = value(left, start);
        scanner.take(relation.symbol());
        return new Condition.Compare(checked, relation, number(), scanner.spanFrom(start));
      }
    }
    return left;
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
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "unknown function " + Diagnostic.quote(flag))
              .withHelp("the functions are random(a, b) and visits(id)"));
    }
    return new Condition.IsSet(names.readFlag(flag, scanner.spanFrom(start)));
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
      throw new SyntaxError(scanner.spanFrom(start), TOO_LARGE);
    }
  }

  private Condition condition(Expression parsed, int start) {
    if (parsed instanceof Condition condition) {
      return condition;
    }
    throw new SyntaxError(
        Diagnostic.error(scanner.spanFrom(start), "this is a number, not a condition")
            .withHelp("compare it, as in $gold > 0 or !($gold > 0)"));
  }

  private Value value(Expression parsed, int start) {
    if (parsed instanceof Value value) {
      return value;
    }
    throw new SyntaxError(
        Diagnostic.error(scanner.spanFrom(start), "this is true or false, not a number")
            .withHelp("a variable's name starts with $; a flag stands alone or behind !"));
  }
}
