package dev.storykiln.benchmarks.stories;

import java.util.Random;
import java.util.stream.Collectors;

/** An ink story of about so many words, shaped like prose: knots of weaves, with some logic. */
final class NovelGenerator {
  private static final int WORDS_PER_KNOT = 250;
  private static final int FLAGS = 200;
  private static final String[] WORDS =
      "the a lamp door harbour slowly she he waits turns letter rain never bright under old key and but of"
          .split(" ", -1);

  private final StringBuilder ink = new StringBuilder();
  private final Random random;

  private NovelGenerator(Random random) {
    this.random = random;
  }

  static String ink(int words, Random random) {
    NovelGenerator novel = new NovelGenerator(random);
    novel.line("VAR trust = 0");
    for (int flag = 0; flag < FLAGS; flag++) {
      novel.line("VAR clue" + flag + " = false");
    }
    novel.line("-> scene0");
    int knots = Math.max(1, words / WORDS_PER_KNOT);
    for (int knot = 0; knot < knots; knot++) {
      novel.knot(knot, knots);
    }
    novel.line("=== function alter(ref value, by)\n~ value = value + by");
    return novel.ink.toString();
  }

  private void knot(int number, int knots) {
    line("=== scene" + number);
    for (int gather = 0; gather < 3; gather++) {
      line("- (beat" + gather + ") " + sentence(12));
      line("{" + flag() + ":" + sentence(4) + "|" + sentence(4) + "} " + sentence(6));
      for (int choice = 0; choice < 3; choice++) {
        line((choice == 0 ? "+ " : "* {not " + flag() + "} ") + sentence(3) + "[] " + sentence(4));
        line(
            random.nextBoolean()
                ? "~ " + flag() + " = true"
                : "~ alter(trust, " + random.nextInt(-2, 3) + ")");
        line(sentence(6) + (random.nextInt(4) == 0 ? " <>" : ""));
      }
    }
    int next = number + 1 + random.nextInt(3);
    line(
        "- {&"
            + sentence(3)
            + "|"
            + sentence(3)
            + "} -> "
            + (next < knots ? "scene" + next : "END"));
  }

  private String flag() {
    return "clue" + random.nextInt(FLAGS);
  }

  private String sentence(int length) {
    return random
        .ints(length, 0, WORDS.length)
        .mapToObj(word -> WORDS[word])
        .collect(Collectors.joining(" ", "", "."));
  }

  private void line(String text) {
    ink.append(text).append('\n');
  }
}
