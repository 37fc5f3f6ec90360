package dev.storykiln.compiler.support;

import dev.storykiln.compiler.support.RandomExpressions.Reach;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Writes seeded Happening stories that use every statement, and always compile.
 *
 * <p>A routine calls only later ones and is left only by RETURN or END, so calls nest two deep at
 * most. A jump that no decision comes before goes forward, so a step is short. {@link Reach#WILD}
 * lifts both rules, under conditions, and so meets the limits on calls and jumps.
 */
public final class RandomScript {
  private static final List<String> ROUTINES = List.of("r0", "r1");

  private final Random random;
  private final Reach reach;
  private final List<String> scenes;
  private final RandomExpressions expressions;
  private final StringBuilder out = new StringBuilder();
  private int scene;

  /** The routine being written, or -1 in a scene. */
  private int routine = -1;

  private int serial;
  private int oncesLeft = 3;

  private RandomScript(long seed, Reach reach) {
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.reach = reach;
    this.scenes = IntStream.range(0, random.nextInt(2, 6)).mapToObj(i -> "l" + i).toList();
    int flags = reach != Reach.BOUNDED && random.nextInt(4) == 0 ? 150 : 4;
    this.expressions = new RandomExpressions(random, reach, flags, scenes);
  }

  /** Gives the story's own folder, {@code random}, inside the given one. */
  public static Path write(Path folder, long seed, Reach reach) {
    Path story = folder.resolve("random");
    RandomScript script = new RandomScript(seed, reach);
    Fixtures.write(story.resolve("main.ha"), script.scenes());
    Fixtures.write(story.resolve("routines.ha"), script.routines());
    Fixtures.write(story.resolve("about.json"), script.about());
    Fixtures.write(
        story.resolve("characters.json"),
        "{\"ann\": {\"name\": \"Ann\", \"eye_color\": [1, 2, 3]}, \"bob\": {\"hair\": \"h0\"}}");
    return story;
  }

  private String about() {
    boolean external = reach != Reach.FLAGS && random.nextInt(3) == 0;
    return "{\"title\": \"Random\""
        + (external ? ", \"external\": " + RandomExpressions.EXTERNAL : "")
        + (random.nextInt(6) == 0 ? ", \"goal\": \"f1 && !f2\"" : "")
        + "}";
  }

  private String scenes() {
    for (scene = 0; scene < scenes.size(); scene++) {
      line(scenes.get(scene) + ":" + tag());
      statements(2, false);
      group(2);
      statements(1, false);
      if (scene == scenes.size() - 1 || random.nextInt(4) == 0) {
        exit(false);
      }
    }
    return written();
  }

  private String routines() {
    for (routine = 0; routine < ROUTINES.size(); routine++) {
      line(ROUTINES.get(routine) + ":");
      statements(2, false);
      line("RETURN");
    }
    return written();
  }

  private String written() {
    String text = out.toString();
    out.setLength(0);
    return text;
  }

  private void statements(int depth, boolean decided) {
    for (int i = random.nextInt(4); i > 0; i--) {
      switch (random.nextInt(depth > 0 ? 12 : 9)) {
        case 0, 1 -> line(pick("@ANN", "@bob", "@NARRATOR") + " says " + text("Line") + tag());
        case 2 -> line(cue() + tag());
        case 3, 4, 5, 6 -> line(effect());
        case 7, 8 -> call();
        case 9, 10 -> conditional(depth - 1, decided);
        default -> group(depth - 1);
      }
    }
  }

  private String effect() {
    if (reach == Reach.WILD && random.nextInt(8) == 0) {
      return "$v0 " + pick("+", "-", "*") + " 2";
    }
    String effect = expressions.effect();
    if (effect.matches(".*random\\(\\d\\d.*")) {
      // A range that is plainly empty would not compile.
      return effect();
    }
    return effect.startsWith("$") ? effect : "SET " + effect;
  }

  /** The stage is state too, so a story that must be listed keeps to one value for each part. */
  private String cue() {
    int value = reach == Reach.BOUNDED ? 0 : random.nextInt(3);
    return pick(
        "@ann to p" + value,
        "@BOB change hair " + pick("into h", "h") + value,
        "@ann animate a" + value,
        "PAN " + pick("to p", "p") + value,
        "SCENE s" + value,
        "EMIT sound " + text("Bell") + " $v0");
  }

  private void call() {
    if (routine + 1 < ROUTINES.size()) {
      line("CALL " + ROUTINES.get(random.nextInt(routine + 1, ROUTINES.size())));
    } else if (reach == Reach.WILD && random.nextInt(4) == 0) {
      line("if (" + expressions.term(1) + ") { CALL r0 }");
    }
  }

  private void conditional(int depth, boolean decided) {
    line("if (" + expressions.term(2) + ") {");
    block(depth, decided, 4);
    for (int i = random.nextInt(-2, 3); i > 0; i--) {
      line(pick("elif ", "else if ") + expressions.term(1) + " {");
      block(depth, decided, 4);
    }
    if (random.nextBoolean()) {
      line("else {");
      block(depth, decided, 4);
    } else if (reach == Reach.WILD && random.nextInt(60) == 0) {
      String label = "spin" + serial++;
      line(label + ": if (" + expressions.term(1) + ") { GOTO " + label + " }");
    }
  }

  private void group(int depth) {
    int count = random.nextInt(1, reach == Reach.BOUNDED ? 4 : 7);
    for (int i = 0; i < count; i++) {
      boolean once = random.nextInt(5) == 0 && (reach != Reach.BOUNDED || oncesLeft-- > 0);
      String guard = random.nextBoolean() ? " if (" + expressions.term(2) + ")" : "";
      line(
          (i == 0 ? "choice " : "or ")
              + text("Choice")
              + guard
              + (once ? " once" : "")
              + tag()
              + " {");
      if (random.nextInt(12) == 0) {
        line("inner" + serial++ + ":");
      }
      block(Math.min(depth, 1), true, 2);
    }
  }

  private void block(int depth, boolean decided, int oddsOfExit) {
    statements(depth, decided);
    if (random.nextInt(oddsOfExit) == 0) {
      exit(decided);
    }
    line("}");
  }

  private void exit(boolean decided) {
    int first = decided ? 0 : scene + 1;
    if (routine >= 0 && random.nextInt(8) > 0) {
      line("RETURN");
    } else if (routine < 0 && first < scenes.size() && random.nextInt(10) > 0) {
      line("GOTO " + scenes.get(random.nextInt(first, scenes.size())));
    } else {
      line(pick("END", "END", "END lose"));
    }
  }

  private String text(String kind) {
    String attribute = random.nextInt(8) == 0 ? pick(" $bob.hair", " $ann.name") : "";
    return '"' + expressions.text(kind + " " + serial++ + attribute) + '"';
  }

  private String tag() {
    return random.nextInt(6) == 0 ? " #tag" + random.nextInt(3) : "";
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
