package dev.storykiln.benchmarks.stories;

import java.util.Random;

/** A Happening script with speech, cues, branches, guarded and nested choices, and calls. */
final class Drama {
  private static final String[] CAST = {"@ADA", "@BEN", "@CLEO"};
  private static final String[] CUES = {
    "to left", "to right", "animate nod", "change mood into glad", "change mood into sour"
  };
  private static final String CLOSING =
      """
      aside:
      $trust = ($trust + 7) % 20
      @NARRATOR says "Somebody coughs in the gallery."
      RETURN
      curtain:
      @NARRATOR says "The curtain falls."
      END
      """;

  private final int size;
  private final Random random;
  private final StringBuilder script = new StringBuilder();

  private Drama(int size, Random random) {
    this.size = size;
    this.random = random;
  }

  static String script(int size, Random random) {
    Drama drama = new Drama(size, random);
    for (int act = 0; act < size; act++) {
      drama.opening(act);
      drama.decision(act);
    }
    return drama.script + CLOSING;
  }

  private void opening(int act) {
    line("act" + act + ":");
    line("$beats += 1");
    if (random.nextInt(4) == 0) {
      line("SCENE set" + random.nextInt(6));
    }
    for (int i = random.nextInt(1, 3); i > 0; i--) {
      line(actor() + " " + CUES[random.nextInt(CUES.length)]);
      line(says("This is speech " + i + " of act " + act + ", and I mean every word."));
    }
    if (random.nextBoolean()) {
      line("if ($trust > " + random.nextInt(8, 16) + ") { " + says("I believe you.") + " }");
      line("elif (" + secret(act) + ") { " + says("I make that $trust promises.") + " }");
      line("else { " + says("We shall see.") + " }");
    }
  }

  private void decision(int act) {
    line("choice \"Go on from act " + act + ".\" { $trust = ($trust + 3) % 20 }");
    line("or \"Confide.\" once {\nSET secret_" + act + "\n" + says("Tell nobody.") + "\n}");
    line("or \"Slip away.\" if ($trust < 12 || " + secret(act) + ") {");
    line("GOTO act" + Generators.neighbour(random, act, size) + "\n}");
    if (random.nextInt(3) == 0) {
      line("or \"Argue.\" {\nCALL aside");
      line("choice \"Give in.\" { " + says("Thank you.") + " }");
      line("or \"Storm out.\" { GOTO act" + random.nextInt(size) + " }\n}");
    }
    if (act % 10 == 0) {
      line("or \"Bow.\" if ($beats > " + Generators.LIFETIME + ") { GOTO curtain }");
    }
    line("GOTO act" + (act + 1) % size);
  }

  private String secret(int act) {
    return "secret_" + Generators.neighbour(random, act, size);
  }

  private String says(String speech) {
    return actor() + " says \"" + speech + "\"";
  }

  private String actor() {
    return CAST[random.nextInt(CAST.length)];
  }

  private void line(String text) {
    script.append(text).append('\n');
  }
}
