package dev.storykiln.compiler.support;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes conditions and effects over a few flags and variables, for any format. */
public final class RandomExpressions {
  /** How much of the language to use. */
  public enum Reach {
    /** Conjunctions of flags, as the original Adventure engine has. */
    FLAGS,
    /** Everything, with variables that stay between -4 and 4, so that states can be listed. */
    BOUNDED,
    /** Everything, and arithmetic that can fail. */
    WILD
  }

  /** Declares the names that {@link Reach#BOUNDED} and {@link Reach#WILD} may treat as external. */
  public static final String EXTERNAL = "{\"f0\": \"flag\", \"$v1\": [0, 2]}";

  private final Random random;
  private final Reach reach;
  private final int flags;
  private final List<String> locations;

  public RandomExpressions(Random random, Reach reach, int flags, List<String> locations) {
    this.random = random;
    this.reach = reach;
    this.flags = flags;
    this.locations = locations;
  }

  /** May be empty. */
  public String condition() {
    return several(random.nextInt(4), () -> term(2));
  }

  /** May be empty. */
  public String effects() {
    return several(random.nextInt(4), this::effect);
  }

  public String term(int depth) {
    return switch (reach == Reach.FLAGS ? 9 : random.nextInt(depth > 0 ? 0 : 2, 10)) {
      case 0 -> "(" + term(depth - 1) + " || " + term(depth - 1) + ")";
      case 1 -> "!(" + term(depth - 1) + " && " + term(depth - 1) + ")";
      case 2, 3 -> value(depth) + relation() + value(0);
      case 4 ->
          "visits("
              + locations.get(random.nextInt(locations.size()))
              + ")"
              + relation()
              + random.nextInt(3);
      default -> literal();
    };
  }

  public String effect() {
    boolean wild = reach == Reach.WILD;
    return switch (reach == Reach.FLAGS ? 9 : random.nextInt(8)) {
      case 0 -> variable() + " = " + (wild ? value(2) : "(" + value(2) + ") % 5");
      case 1 ->
          variable() + " = random(" + (wild && random.nextBoolean() ? variable() : "0") + ", 3)";
      case 2 -> wild ? variable() + pick(" += ", " -= ") + value(1) : "$v0 = ($v0 + 1) % 3";
      default -> literal();
    };
  }

  /** Prose that may show a variable. */
  public String text(String start) {
    return reach != Reach.FLAGS && random.nextInt(4) == 0 ? start + " " + variable() + "." : start;
  }

  private String value(int depth) {
    if (depth > 0 && random.nextBoolean()) {
      String operator =
          reach == Reach.WILD ? pick(" + ", " - ", " * ", " / ", " % ") : pick(" + ", " - ", " * ");
      return "(" + value(depth - 1) + operator + value(depth - 1) + ")";
    }
    if (reach == Reach.WILD && random.nextInt(12) == 0) {
      return pick("9223372036854775807", "-9223372036854775808", "4294967296", "-" + variable());
    }
    return random.nextBoolean() ? variable() : Integer.toString(random.nextInt(-1, 4));
  }

  private String literal() {
    return pick("", "! ") + "f" + random.nextInt(flags);
  }

  private String variable() {
    return "$v" + random.nextInt(2);
  }

  private String relation() {
    return pick(" == ", " != ", " < ", " <= ", " > ", " >= ");
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }

  private static String several(int count, Supplier<String> term) {
    return Stream.generate(term).limit(count).collect(Collectors.joining(" && "));
  }
}
