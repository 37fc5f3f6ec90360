package dev.storykiln.compiler.front.shared.syntax;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a whole number in any way that JSON or JavaScript writes one. */
public final class WholeNumbers {
  public static final String TOO_LARGE = "this number does not fit in 64 bits";

  /** In quotes, "1.000" may be a thousand. */
  private static final Pattern QUOTED = Pattern.compile("[-+]?\\p{Nd}++(\\.0{1,2})?");

  private static final Pattern PREFIXED = Pattern.compile("([-+]?)0([box])(\\w+)");

  /** Parsing takes quadratic time, and nothing so long fits in 64 bits. */
  private static final int LONGEST = 100;

  private WholeNumbers() {}

  /** Empty for anything else. */
  static Optional<BigDecimal> parse(DataNode.Scalar scalar) {
    String written = scalar.content().id();
    if (scalar.quoted() && !QUOTED.matcher(written).matches()) {
      return Optional.empty();
    } else if (written.length() > LONGEST) {
      return Optional.of(BigDecimal.TEN.pow(LONGEST));
    }
    String digits = written.replace("_", "").toLowerCase(Locale.ROOT);
    Matcher prefixed = PREFIXED.matcher(digits);
    try {
      if (prefixed.matches()) {
        int radix = prefixed.group(2).equals("x") ? 16 : prefixed.group(2).equals("o") ? 8 : 2;
        return Optional.of(
            new BigDecimal(new BigInteger(prefixed.group(1) + prefixed.group(3), radix)));
      }
      return Optional.of(new BigDecimal(digits).stripTrailingZeros())
          .filter(number -> number.scale() <= 0);
    } catch (NumberFormatException | ArithmeticException e) {
      return Optional.empty();
    }
  }
}
