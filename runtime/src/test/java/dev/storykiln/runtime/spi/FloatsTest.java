package dev.storykiln.runtime.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloatsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0",
        "-0",
        "NaN",
        "-Infinity",
        "1",
        "-2.5",
        "0.1",
        "0.0001",
        "1E-05",
        "100",
        "16777216",
        "123456790",
        "1E+09",
        "-1.5E+20",
        "3.4028235E+38",
        "1E-45"
      })
  void spellsAFloatAsItWasWritten(String written) {
    assertThat(Floats.shortest(Float.parseFloat(written))).isEqualTo(written);
  }

  @Test
  void findsTheFewestDigits() {
    IntStream powersOfTwo = IntStream.range(1, 255).map(exponent -> exponent << 23);
    IntStream.concat(powersOfTwo, new Random(1).ints(5000, 1, 255 << 23))
        .forEach(
            bits -> {
              float value = Float.intBitsToFloat(bits);
              assertThat(new BigDecimal(Floats.shortest(value)))
                  .isEqualByComparingTo(fewest(value));
            });
  }

  private static BigDecimal fewest(float value) {
    for (int digits = 1; ; digits++) {
      BigDecimal rounded =
          new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Float.parseFloat(rounded.toString()) == value) {
        return rounded;
      }
    }
  }
}
