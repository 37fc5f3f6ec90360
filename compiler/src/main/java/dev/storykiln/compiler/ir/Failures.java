package dev.storykiln.compiler.ir;

/** Tells which expressions can raise a story error, or do anything else besides giving a value. */
public final class Failures implements Condition.Visitor<Boolean>, Value.Visitor<Boolean> {
  private static final Failures OWN = new Failures();

  private Failures() {}

  public static boolean canFail(Expression expression) {
    if ((expression instanceof Condition condition && condition.accept(OWN))
        || (expression instanceof Value value && value.accept(OWN))) {
      return true;
    }
    for (Expression operand : expression.operands()) {
      if (canFail(operand)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Boolean isSet(Condition.IsSet isSet) {
    return false;
  }

  @Override
  public Boolean not(Condition.Not not) {
    return false;
  }

  @Override
  public Boolean all(Condition.All all) {
    return false;
  }

  @Override
  public Boolean any(Condition.Any any) {
    return false;
  }

  @Override
  public Boolean compare(Condition.Compare compare) {
    return false;
  }

  @Override
  public Boolean truthy(Condition.Truthy truthy) {
    return true;
  }

  @Override
  public Boolean constant(Value.Constant constant) {
    return false;
  }

  @Override
  public Boolean literal(Value.Literal literal) {
    return false;
  }

  @Override
  public Boolean read(Value.Read read) {
    return false;
  }

  @Override
  public Boolean address(Value.Address address) {
    return false;
  }

  @Override
  public Boolean roll(Value.Roll roll) {
    return true;
  }

  @Override
  public Boolean chain(Value.Chain chain) {
    return chain.operations().stream().anyMatch(operation -> operation.operator().canFail());
  }

  @Override
  public Boolean select(Value.Select select) {
    return false;
  }

  @Override
  public Boolean apply(Value.Apply apply) {
    return true;
  }
}
