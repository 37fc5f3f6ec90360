package dev.storykiln.compiler.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.domain.IntervalArithmetic;
import dev.storykiln.compiler.ir.Value;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class IntervalArithmeticTest {
  private static final long[] NUMBERS = {
    Long.MIN_VALUE,
    Long.MIN_VALUE + 1,
    -(1L << 32),
    -2,
    -1,
    0,
    1,
    2,
    1L << 31,
    1L << 32,
    Long.MAX_VALUE
  };

  private static final Map<Value.Operator, BinaryOperator<BigInteger>> EXACT =
      Map.of(
          Value.Operator.ADD, BigInteger::add,
          Value.Operator.SUBTRACT, BigInteger::subtract,
          Value.Operator.MULTIPLY, BigInteger::multiply,
          Value.Operator.DIVIDE, BigInteger::divide);

  @Test
  void anOverflowIsSeenAndStopsAtTheNearerEnd() {
    EXACT.forEach(
        (operator, exact) -> {
          for (long first : NUMBERS) {
            for (long second : NUMBERS) {
              if (second != 0 || operator != Value.Operator.DIVIDE) {
                BigInteger whole =
                    exact.apply(BigInteger.valueOf(first), BigInteger.valueOf(second));
                long nearest =
                    whole
                        .max(BigInteger.valueOf(Long.MIN_VALUE))
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValue();
                assertThat(
                        IntervalArithmetic.apply(Interval.of(first), operator, Interval.of(second)))
                    .as("%d %s %d", first, operator, second)
                    .isEqualTo(
                        new IntervalArithmetic.Result(
                            Interval.of(nearest), whole.bitLength() >= Long.SIZE));
              }
            }
          }
        });
  }
}
