package dev.storykiln.runtime.spi;

import java.util.Arrays;

/**
 * Writes floats alike on every JVM, which {@link Float#toString} does not. It works on strings of
 * digits, since {@code BigDecimal} would add 25 KB to every exported page.
 */
final class Floats {
  private static final int LEAST_PLAIN_EXPONENT = -4;
  private static final int MOST_DIGITS = 9;
  private static final int FRACTION_BITS = 23;
  private static final int BIAS = 127;

  private Floats() {}

  /** The fewest digits that read back as the same float, with an exponent only if it is extreme. */
  static String shortest(float value) {
    if (Float.isNaN(value)) {
      return "NaN";
    }
    int bits = Float.floatToIntBits(value);
    String sign = bits < 0 ? "-" : "";
    if (value == 0 || Float.isInfinite(value)) {
      return sign + (value == 0 ? "0" : "Infinity");
    }
    int exponent = (bits & Integer.MAX_VALUE) >>> FRACTION_BITS;
    int fraction = bits & ((1 << FRACTION_BITS) - 1);
    // In quarters of the last place, the points half way to each neighbour are whole too.
    int quarters = 4 * (exponent == 0 ? fraction : fraction | 1 << FRACTION_BITS);
    int power = Math.max(exponent, 1) - BIAS - FRACTION_BITS - 2;
    String exact = digits(quarters, power);
    String low = digits(quarters - (fraction == 0 && exponent > 1 ? 1 : 2), power);
    String high = digits(quarters + 2, power);
    // A tie is read as the neighbour whose last bit is clear.
    int margin = bits & 1;
    String rounded = exact;
    for (int count = 1; count <= MOST_DIGITS; count++) {
      rounded = round(exact, firstDigit(exact) + count);
      if (rounded.compareTo(low) >= margin && high.compareTo(rounded) >= margin) {
        break;
      }
    }
    return sign + spell(rounded, rounded.length() + Math.min(power, 0));
  }

  /** A number times a power of two, without the point, and with as many digits for any number. */
  private static String digits(int number, int power) {
    char[] digits = new char[2 * MOST_DIGITS + Math.abs(power)];
    Arrays.fill(digits, '0');
    multiplyAndAdd(digits, digits.length, 1, number);
    for (int i = 0; i < Math.abs(power); i++) {
      multiplyAndAdd(digits, digits.length, power < 0 ? 5 : 2, 0);
    }
    return new String(digits);
  }

  private static void multiplyAndAdd(char[] digits, int end, int factor, int addend) {
    int carry = addend;
    for (int i = end - 1; i >= 0; i--) {
      carry += (digits[i] - '0') * factor;
      digits[i] = (char) ('0' + carry % 10);
      carry /= 10;
    }
  }

  /** Puts zeros from an index on, and rounds a half to the even side. */
  private static String round(String exact, int end) {
    if (end >= exact.length()) {
      return exact;
    }
    char[] digits = exact.toCharArray();
    boolean half = digits[end] == '5' && lastDigit(exact) == end;
    boolean up = half ? digits[end - 1] % 2 == 1 : digits[end] >= '5';
    Arrays.fill(digits, end, digits.length, '0');
    multiplyAndAdd(digits, end, 1, up ? 1 : 0);
    return new String(digits);
  }

  private static String spell(String digits, int point) {
    int first = firstDigit(digits);
    int exponent = point - first - 1;
    if (exponent >= LEAST_PLAIN_EXPONENT && exponent < MOST_DIGITS) {
      return plain(digits, Math.min(first, point - 1), point);
    }
    return plain(digits, first, first + 1)
        + (exponent < 0 ? "E-" : "E+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String plain(String digits, int start, int point) {
    int end = lastDigit(digits) + 1;
    return digits.substring(start, point) + (end > point ? "." + digits.substring(point, end) : "");
  }

  private static int firstDigit(String digits) {
    int index = 0;
    while (digits.charAt(index) == '0') {
      index++;
    }
    return index;
  }

  private static int lastDigit(String digits) {
    int index = digits.length() - 1;
    while (digits.charAt(index) == '0') {
      index--;
    }
    return index;
  }
}
