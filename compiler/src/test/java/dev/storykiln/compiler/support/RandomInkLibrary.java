package dev.storykiln.compiler.support;

/** The externals, functions and knots that every full story of {@link RandomInk} can use. */
final class RandomInkLibrary {
  private static final String LIBRARY =
      """
      EXTERNAL act(value)
      EXTERNAL ask(value)
      === function act(value)
      ~ return
      === function ask(value)
      ~ return value + 1
      === function raise(ref target, by)
      ~ target += by
      === function put(ref target, value)
      ~ target = value
      === function twice(ref target)
      ~ raise(target, 1)
      ~ temp copy = target
      ~ raise(copy, target)
      ~ target = copy
      === function blank()
      %s
      === function say(value)
      %s
      === lend(ref target, -> back)
      ~ target++
      @w {target}
      * [@w] @w
        ~ target += 2
        ->->
      + [@w] ->-> back
      === wait(-> back)
      + (again) [@w {again}] -> back
      === function same(value)
      ~ return value
      === function word(value)
      ~ return "@g@w{value}@g"
      === function down(value)
      {value <= 0:
        ~ return 0
      }
      %s
      ~ return value + down(value - 1)
      """;

  private RandomInkLibrary() {}

  static String pattern(RandomInkExpressions pieces) {
    return LIBRARY.formatted(
        pieces.any("<>", "{\" \"}", "{\"\"}", "{s1}\n{s1}", "\\ ", "~ return \" \""),
        pieces.any("{value}", "{value}\n@w", "{value} <>", "<> {value}\n{blank()}\n~ return value"),
        pieces.any("", "{value}", "{value} <>", "<> @w"));
  }
}
