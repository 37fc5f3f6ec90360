package dev.storykiln.compiler.ir;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes expressions much as authors do. */
final class ExpressionDump
    implements Condition.Visitor<String>, Value.Visitor<String>, Datum.Visitor<String> {
  static final ExpressionDump VISITOR = new ExpressionDump();

  private ExpressionDump() {}

  @Override
  public String isSet(Condition.IsSet isSet) {
    return isSet.flag().name();
  }

  @Override
  public String not(Condition.Not not) {
    String operand = not.operand().accept(this);
    return not.operand() instanceof Condition.IsSet ? "!" + operand : "!(" + operand + ")";
  }

  @Override
  public String all(Condition.All all) {
    return all.isAlways() ? "always" : joined(all.terms(), " && ");
  }

  @Override
  public String any(Condition.Any any) {
    return any.isNever() ? "never" : joined(any.terms(), " || ");
  }

  private String joined(List<Condition> terms, String separator) {
    return terms.stream()
        .map(
            term ->
                term instanceof Condition.Any ? "(" + term.accept(this) + ")" : term.accept(this))
        .collect(Collectors.joining(separator));
  }

  @Override
  public String compare(Condition.Compare compare) {
    return String.join(
        " ",
        compare.left().accept(this),
        compare.relation().symbol(),
        compare.right().accept(this));
  }

  @Override
  public String truthy(Condition.Truthy truthy) {
    return "truthy(" + truthy.value().accept(this) + ")";
  }

  @Override
  public String constant(Value.Constant constant) {
    return Long.toString(constant.number());
  }

  @Override
  public String literal(Value.Literal literal) {
    return literal.datum().accept(this);
  }

  @Override
  public String read(Value.Read read) {
    return (read.variable().key().isAuthors() ? "$" : "") + read.variable().name();
  }

  @Override
  public String address(Value.Address address) {
    return "ref " + read(new Value.Read(address.variable()));
  }

  @Override
  public String roll(Value.Roll roll) {
    return call("random", roll.operands());
  }

  @Override
  public String chain(Value.Chain chain) {
    StringBuilder text = new StringBuilder(operand(chain.first()));
    for (Value.Operation operation : chain.operations()) {
      text.append(' ').append(operation.operator().symbol()).append(' ');
      text.append(operand(operation.operand()));
    }
    return text.toString();
  }

  private String operand(Value value) {
    return value instanceof Value.Chain ? "(" + value.accept(this) + ")" : value.accept(this);
  }

  @Override
  public String select(Value.Select select) {
    return ("(" + select.condition().accept(this) + " ? " + select.then().accept(this))
        + (" : " + select.otherwise().accept(this) + ")");
  }

  @Override
  public String apply(Value.Apply apply) {
    return call(apply.builtin().name().toLowerCase(Locale.ROOT), apply.operands());
  }

  private String call(String name, List<Value> operands) {
    return operands.stream()
        .map(operand -> operand.accept(this))
        .collect(Collectors.joining(", ", name + "(", ")"));
  }

  @Override
  public String truth(Datum.Truth truth) {
    return Boolean.toString(truth.value());
  }

  @Override
  public String real(Datum.Real real) {
    return Float.toString(real.value());
  }

  @Override
  public String phrase(Datum.Phrase phrase) {
    return quoted(phrase.text());
  }

  static String quoted(Text text) {
    String speaker = text.speaker().isEmpty() ? "" : text.speaker() + ": ";
    return speaker + '"' + text.source().replace("\n", "\\n") + '"';
  }

  @Override
  public String items(Datum.Items items) {
    String origins = items.items().isEmpty() ? String.join("+", items.origins()) : "";
    return items.items().stream()
        .map(ListItem::toString)
        .collect(Collectors.joining(", ", origins + "(", ")"));
  }

  @Override
  public String target(Datum.Target target) {
    return "-> " + target.name();
  }

  @Override
  public String mark(Datum.Mark mark) {
    return "mark";
  }

  @Override
  public String nothing(Datum.Nothing nothing) {
    return "nothing";
  }
}
