package dev.storykiln.compiler.check;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * Writes seeded ink stories whose choices hang on functions that recurse over lists. Some of those
 * take the wrong item out, or put one back, and so never end.
 */
final class RandomListLoops {
  private static final String PATTERN =
      """
      LIST bag = @item, b, (c)
      VAR box = @literal
      -> hub
      == hub
      + {@test} [One]
        ~ @change
        -> hub
      @bullet {@test} [Two]
        ~ @change
        -> hub
      @bullet [Three]
        ~ @list = @list
        ~ @change
        -> hub
      + {@test} [Leave] -> END
      @extra
      == function count(list)
      {@more:
        ~ temp item = @pick
        @between
        ~ list -= item
        ~ return @result
      }
      ~ return 0
      == function drain(ref list, ref into)
      {@more:
        ~ temp item = take(list)
        ~ into += @taken
        ~ drain(list, into)
      }
      == function take(ref list)
      ~ temp item = @pick
      @between
      ~ list -= item
      ~ return item
      == function sizeLeft(list)
      ~ temp rest = ()
      ~ drain(list, rest)
      ~ return LIST_COUNT(@kept)
      == pickOne(list)
      {list:
        <- offer(take(list))
        -> pickOne(list)
      }
      -> DONE
      == offer(thing)
      + {thing != c} [Drop]
        ~ bag -= thing
        -> hub
      """;

  private static final Map<String, List<String>> WORDS =
      Map.ofEntries(
          Map.entry("item", List.of("a", "(a)")),
          Map.entry("literal", List.of("(a, b)", "(b, c)", "(a, b, c)", "(b)")),
          Map.entry("list", List.of("bag", "box")),
          Map.entry("bullet", List.of("*", "+")),
          Map.entry("extra", List.of("", "", "+ [Sort] -> pickOne(@list)")),
          Map.entry(
              "test",
              List.of(
                  "true",
                  "count(@list) > 1",
                  "count(@list) != 2",
                  "sizeLeft(@list) == 0",
                  "6 / count(@list) < 6",
                  "@list",
                  "not @list",
                  "@list ^ @literal")),
          Map.entry(
              "change",
              List.of(
                  "take(@list)",
                  "@list += take(@list)",
                  "drain(bag, box)",
                  "drain(box, @list)",
                  "@list += @literal",
                  "@list -= @literal")),
          Map.entry(
              "more",
              List.of(
                  "list", "list", "LIST_COUNT(list) > 0", "LIST_COUNT(list) > 1", "list ^ (a, b)")),
          Map.entry(
              "pick",
              List.of(
                  "LIST_MIN(list)",
                  "LIST_MIN(list)",
                  "LIST_MAX(list)",
                  "LIST_MAX(list)",
                  "LIST_MIN(list ^ (a, b))",
                  "LIST_MIN(box)")),
          Map.entry("between", List.of("", "", "", "", "{item: Hm.}", "~ list += b", "~ item = c")),
          Map.entry("result", List.of("1 + count(list)", "1 + count(list)", "count(list)")),
          Map.entry("taken", List.of("item", "item", "a")),
          Map.entry("kept", List.of("list", "rest")));

  private static final Pattern WORD = Pattern.compile("@([a-z]+)");

  private RandomListLoops() {}

  static String story(long seed) {
    return fill(PATTERN, new SplittableRandom(seed));
  }

  private static String fill(String pattern, SplittableRandom random) {
    return WORD.matcher(pattern)
        .replaceAll(
            word -> {
              List<String> all = WORDS.get(word.group(1));
              return fill(all.get(random.nextInt(all.size())), random);
            });
  }
}
