package dev.storykiln.compiler.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes ink expressions and inline text for {@link RandomInk}, by filling patterns. In a pattern,
 * {@code @} and a letter stand for a random piece, as {@link #piece} lists them.
 */
final class RandomInkExpressions {
  private static final Pattern HOLE = Pattern.compile("@([A-Za-z])");
  private static final int DEEPEST = 3;

  /** The integer temporaries and parameters that are in scope. */
  final List<String> locals = new ArrayList<>();

  /** Functions below this number are not called, so that only {@code down} recurses. */
  int firstFunction;

  /** Whether the temporary {@code bag} is in scope. */
  boolean hasList;

  private final Random random;
  private final boolean finite;
  private final List<String> places;
  private final boolean listsOverlap;
  private int depth;
  private boolean inString;

  /** Whether functions may print tags, which ink cannot take inside a string that is a value. */
  final boolean functionsTag;

  RandomInkExpressions(Random random, boolean finite, List<String> places) {
    this.places = places;
    this.random = random;
    this.finite = finite;
    this.listsOverlap = random.nextBoolean();
    this.functionsTag = random.nextInt(3) == 0;
  }

  String declarations() {
    String small =
        """
        LIST hue = %s, (green), blue
        VAR n0 = @d
        VAR b0 = @t
        VAR b1 = @t
        VAR s0 = "@w"
        """
            .formatted(any("red", "(red)"));
    String rest =
        """
        LIST size = tiny = %d, (big), huge = %d
        CONST TWO = 2
        CONST WORD = "@g@w"
        VAR n1 = -@d
        VAR x0 = @d.5
        VAR s1 = ""
        VAR l0 = %s
        VAR l1 = %s
        VAR v0 = @d
        """
            .formatted(
                listsOverlap ? 1 : 5,
                listsOverlap ? 4 : 8,
                any("()", "(red, big)", "blue"),
                any("()", "(tiny, huge)", "size.big"));
    return fill(finite ? small : small + rest);
  }

  String any(String... options) {
    return options[random.nextInt(options.length)];
  }

  <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Fills one of some patterns, which stand between semicolons. */
  String oneOf(String patterns) {
    return fill(any(patterns.split(";", -1)));
  }

  String fill(String pattern) {
    depth++;
    String filled =
        HOLE.matcher(pattern)
            .replaceAll(hole -> Matcher.quoteReplacement(piece(hole.group(1).charAt(0))));
    depth--;
    return filled;
  }

  private String piece(char letter) {
    return switch (letter) {
      case 'd' -> Integer.toString(random.nextInt(4));
      case 't' -> any("true", "false");
      case 'w' -> any("oak", "elm", "ash.", "Yew,", "fir tree", "é", "it's");
      case 'c' -> any("==", "!=", "<", ">", "<=", ">=");
      case 'g' -> any("", "", " ", " ", " ", "  ", "\t");
      case 'p' -> any(places);
      case 'f' -> call(finite ? "@d" : "@I");
      case 'F' -> call("@d");
      case 'i' ->
          finite
              ? any("red", "green", "blue")
              : any("red", "hue.green", "blue", "tiny", "big", "huge");
      case 'n' ->
          locals.isEmpty() || random.nextBoolean() ? any("n0", finite ? "n0" : "n1") : any(locals);
      case 's' -> finite ? "s0" : "s1";
      case 'l' -> finite ? "hue" : any("l0", "l1", "l0", "l1", "hue", "size");
      case 'I' -> integer();
      case 'B' -> condition();
      case 'X' -> decimal();
      case 'S' -> string();
      case 'L' -> list();
      case 'V' -> oneOf(finite ? "@I;@B;@S;@L" : "@I;@I;@B;@X;@S;@L;@L;v0");
      case 'Y' ->
          oneOf(
              "v0 + @d;v0 == v0;not v0;v0 and b0;v0 + v0;@B + @X;@L and @I;not @l;@L || @L;@t == @I");
      case 'T' -> text();
      case 'Q' -> asString(this::text);
      case 'U' -> functionsTag ? fill("@w{@n}@g<>@g{s0}") : asString(this::text);
      case 'E' -> random.nextInt(5) == 0 ? "" : text();
      case 'G' ->
          inString
              ? ""
              : oneOf(
                  ";;;;;;;;;;@g#@g@w; # @w # @w;@g# @w {@n}; # {b0:@w|@w}@g; # @w {@F}@g@w;;;;;;#; # @w@g<>; # {&@w|}; # {@s}");
      default -> throw new IllegalArgumentException("no piece @" + letter);
    };
  }

  private boolean isLeaf() {
    return depth > DEEPEST + 1 || random.nextInt(DEEPEST + 2) < depth;
  }

  private String call(String argument) {
    int count = RandomInk.FUNCTIONS - firstFunction;
    return count == 0
        ? fill("MAX(@d, 1)")
        : fill("f" + (firstFunction + random.nextInt(count)) + "(" + argument + ")");
  }

  private String integer() {
    if (finite) {
      return oneOf("@d;@n;@n;LIST_COUNT(hue);MIN(@n + 1, 3);RANDOM(0, 2);CHOICE_COUNT()");
    }
    return isLeaf()
        ? oneOf("@d;@d;@n;@n;@n;@p;@p;@p;TWO;TURNS();CHOICE_COUNT();TURNS_SINCE(-> @p)")
        : oneOf(
            "@I + @I;@I - @I;@I * @I;(@I + @I);@I / 2;(@I + 1) % 3;@I mod TWO;(0 - @I);-@n;"
                + "MIN(@I, @I);MAX(@I, @I);INT(@X);FLOOR(@I);LIST_COUNT(@L);LIST_VALUE(@L);"
                + "READ_COUNT(-> @p);READ_COUNT(d0);READ_COUNT(-> f0);TURNS_SINCE(-> f1);TURNS_SINCE(d0);@f;@f;down(@d);ask(@I);(b0 + @I);"
                + "RANDOM(2, 2);LIST_COUNT(LIST_RANDOM(@L));2147483647 * @n");
  }

  private String decimal() {
    return isLeaf()
        ? oneOf("x0;x0;@d.25;0.1;1.0;1000.0;0.001;123456.7")
        : oneOf(
            "@X + @I;@X * @X;@X * @X * @X;(@I - @X);@X / 3;@X % 1.5;FLOAT(@I);FLOOR(@X);CEILING(@X);"
                + "POW(@d, @d);POW(10.0, @d * 4);POW(0.1, @d * 2);MIN(@X, @I);-x0");
  }

  private String condition() {
    if (isLeaf()) {
      return oneOf("b0;b1;not b0;@t;@p;@p;not @p;@n @c @d;@l ? @i");
    }
    return finite
        ? oneOf("@B and @B;@B or @B;@I @c @I;s0 == \"@w\";hue !? @i")
        : oneOf(
            "@B and @B;@B or @B;@B && @B;(@B || b1);not (@I @c @I);@I @c @I;@I @c @I;@X @c @X;"
                + "@L @c @L;@L ? @L;@L hasnt @L;@S == @S;@S != @S;s0 ? @S;@I;@l;"
                + "(d0 == -> k0);s0 == @I;RANDOM(1, 6) < 7");
  }

  private String string() {
    if (finite || isLeaf() || inString) {
      return oneOf(finite ? "s0;\"@w\"" : "s0;s1;WORD;\"@w\";\"@g@w@g\";\"\";\" \"");
    }
    return oneOf("@S + @S;@S + (@I + 0);\"@U\";\"@U\";word(@I);@S + x0;b0 + @S");
  }

  private String list() {
    if (finite) {
      return oneOf("hue;@i;(red, blue);hue + @i;hue - @i;LIST_INVERT(hue);LIST_RANDOM(hue)");
    }
    // Which of two items with one value is the least depends on how ink happened to store them.
    String extremes =
        listsOverlap
            ? "LIST_MIN(LIST_ALL(red) ^ @l);LIST_MAX(LIST_ALL(big) ^ @l)"
            : "LIST_MIN(@L);LIST_MAX(@L)";
    return isLeaf()
        ? oneOf(
            (hasList ? "bag;bag;bag;" : "")
                + "@l;@l;@l;@l;@i;@i;();(red, big);(blue, green, huge);hue();size()")
        : oneOf(
            "(@L + @L);(@L - @L);(@L - @L);(@L ^ @L);(@L + @d);(@L - 1);LIST_ALL(@L);LIST_ALL(@L);"
                + "LIST_INVERT(@L);LIST_INVERT(@L);hue(@I);size(@I);LIST_RANGE(@L, @d, @I);"
                + "LIST_RANGE(@L, @i, @L);same(@L);"
                + extremes);
  }

  /** Writes text that ink works out as a string, where there are no tags. */
  private String asString(Supplier<String> writer) {
    boolean before = inString;
    inString = true;
    String text = writer.get();
    inString = before;
    return text;
  }

  /** A shuffle's elements differ only in a digit, so that one pattern can mask the dice. */
  private String text() {
    if (isLeaf()) {
      return oneOf(
          "@w;@w;@g@w@g;@w@g@w;@g<>@g;@w@g<>;<>@g@w;{@n};{@f};{s0}" + (finite ? "" : ";{@p}"));
    }
    return oneOf(
        "@T@g@T;@T@g@T;@T@g@T;@w@g@T;{@V};{@V};{@V};{@f};{@B:@T};{@B:@T|@E};{@B: @T | @T };"
            + "{&@E|@E};{!@T|@E};{stopping:@E|@T|@E};{\\@w|@E};{~roll1|roll2|roll3};"
            + "{shuffle once:roll1 <>|roll2 <>};{shuffle stopping:roll1|roll2|@w};@w \\# \\{;"
            + "{@B:@g<>|<>@g};{@B: };\\ @w;@w\\ ;@w - @w: (@w)"
            + (finite ? "" : ";{@S};{s1};{blank()};{say(@V)};{(@Y)}"));
  }

  /** A line of logic, without its tilde. */
  String statement() {
    if (finite) {
      return oneOf("n0 = @I;b0 = @n @c @d;b1 = not b1;b0 = @t;s0 = \"@w\";hue += @i;hue -= @i;@f");
    }
    return oneOf(
        (hasList ? "bag = @L;bag -= @L;bag = ();put(bag, @L);" : "")
            + "@l = LIST_ALL(@l);@l -= LIST_ALL(@l);@l--;blank();say(@V);twice(@n);s1 += s0;x0 += @I;n1 = fn(@d);"
            + "@n = @I;@n++;@n--;@n += @I;b0 = @I @c @I;b1 = not b1;x0 = @X;s0 = \"@w\";s1 = @S;"
            + "s0 = \"@U\";@l = @L;@l = @L;@l += @L;@l -= @L;@l = ();@l++;v0 = @V;v0 = @V;"
            + "@f;@f;@f;raise(@n, @I);put(@l, @L);put(v0, @V);SEED_RANDOM(@d)");
  }
}
