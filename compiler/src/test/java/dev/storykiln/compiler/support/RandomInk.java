package dev.storykiln.compiler.support;

import dev.storykiln.compiler.support.RandomInkOutline.Role;
import dev.storykiln.compiler.support.RandomInkOutline.Section;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * Writes seeded ink stories that use the whole language. None can loop without a decision: a divert
 * goes forwards, or follows a choice, or is in a sequence that runs out.
 *
 * <p>Each has a knot {@code k0}, variables {@code n0}, {@code b0} and {@code s0}, a list {@code
 * hue}, and a function {@code f0} of an integer. A full one also has the externals {@code act} and
 * {@code ask}, with fallbacks, and its dice decide only the digit after the word {@code roll}.
 */
public final class RandomInk {
  /** How much a story may do. */
  public enum Extent {
    /** Small, with bounded values, read counts that are only tested, and dice that matter. */
    FINITE,
    FULL
  }

  static final int FUNCTIONS = 2;

  private static final Pattern NOTHING_SINCE_ENTRANCE =
      Pattern.compile("^(=.*|(- )+\\(\\w+\\) )\n((- )+\n|//.*\n)*\\z", Pattern.MULTILINE);

  private final Random random;
  private final boolean finite;
  private final RandomInkOutline outline;
  private final RandomInkExpressions pieces;
  private final StringBuilder out = new StringBuilder();
  private final Deque<String> unplacedLabels = new ArrayDeque<>();
  private Section section;

  private RandomInk(long seed, Extent extent) {
    random = new Random(new SplittableRandom(seed).nextLong());
    finite = extent == Extent.FINITE;
    outline = new RandomInkOutline(random, finite);
    pieces = new RandomInkExpressions(random, finite, outline.places);
  }

  public static Path write(Path folder, long seed, Extent extent) {
    return Fixtures.write(folder.resolve("random.ink"), story(seed, extent));
  }

  public static String story(long seed, Extent extent) {
    return new RandomInk(seed, extent).story();
  }

  private String story() {
    out.append(pieces.declarations());
    if (!finite) {
      line("VAR d0 = -> k0\nVAR fn = -> same");
    }
    line(oneIn(8) ? "* " + wording() + "\n+ @w\n- -> k0" : oneIn(3) ? "@T@G\n-> k0" : "-> k0");
    outline.sections.forEach(this::writeSection);
    for (int i = 0; i < FUNCTIONS; i++) {
      writeFunction(i);
    }
    if (!finite) {
      line(RandomInkLibrary.pattern(pieces));
    }
    return out.toString();
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  private void line(String pattern) {
    out.append(pieces.fill(pattern)).append('\n');
  }

  private void open(Section next) {
    section = next;
    int dot = next.path().indexOf('.');
    String name = next.path().substring(dot + 1);
    String kind = next.role() == Role.FUNCTION ? "=== function " : dot < 0 ? "=== " : "= ";
    line(kind + name + (next.hasParameter() ? "(given)" : ""));
    pieces.locals.clear();
    if (next.hasParameter()) {
      pieces.locals.add("given");
    }
    pieces.hasList = false;
    if (next.hasTemporary()) {
      if (!finite) {
        line("~ temp bag = @L");
        pieces.hasList = true;
      }
      line("~ temp kept = @I");
      pieces.locals.add("kept");
    }
    unplacedLabels.addAll(next.labels());
  }

  private void writeFunction(int number) {
    pieces.firstFunction = number + 1;
    open(new Section("f" + number, Role.FUNCTION, true, oneIn(4), List.of()));
    lines(random.nextInt(4), 1);
    line("~ return @I");
  }

  private void writeSection(Section next) {
    open(next);
    if (outline.leadsIntoStitch(next) && oneIn(2)) {
      return;
    }
    if (oneIn(8)) {
      line("# @w");
    }
    if (oneIn(5)) {
      gather(1);
    }
    lines(random.nextInt(3), 0);
    if (isThread()) {
      if (oneIn(4)) {
        if (oneIn(2)) {
          choices(1, false);
        }
        while (!unplacedLabels.isEmpty()) {
          gather(1);
        }
        line(
            "- "
                + pieces.any("-> DONE", "@w -> DONE", "@w <> -> DONE", oneIn(4) ? "-> END" : "@w"));
        return;
      }
      unplacedLabels.stream().skip(1).toList().forEach(label -> gather(1));
      choices(1, true);
      return;
    }
    for (int i = oneIn(5) ? 0 : oneIn(4) ? 2 : 1; i > 0; i--) {
      choices(1, false);
      gather(1);
      lines(random.nextInt(2), 0);
    }
    while (!unplacedLabels.isEmpty()) {
      gather(1);
    }
    boolean isLast = outline.after(section, Role.KNOT).isEmpty();
    if (section.role() == Role.KNOT && isLast && !oneIn(6)) {
      line("+ [@w] " + anywhere());
    } else {
      line(onward());
    }
  }

  private boolean isThread() {
    return section.role() == Role.THREAD || section.role() == Role.TUNNEL_THREAD;
  }

  private String label(int odds) {
    return !unplacedLabels.isEmpty() && oneIn(odds) ? "(" + unplacedLabels.remove() + ") " : "";
  }

  private void gather(int level) {
    line(
        "- ".repeat(level)
            + label(isThread() || level > 1 ? 1 : 2)
            + pieces.any("", "@w@g@T@G", "<> @w"));
  }

  private void choices(int level, boolean mustLeave) {
    int count = random.nextInt(1, level == 1 ? 4 : 3);
    int fallback = oneIn(3) ? random.nextInt(count + 1) : -1;
    for (int i = 0; i <= count; i++) {
      if (i == fallback) {
        fallback(level, mustLeave);
      }
      if (i < count) {
        choice(level, mustLeave, mustLeave && level == 1 && i == count - 1);
      }
    }
  }

  private void fallback(int level, boolean mustLeave) {
    String head = bullets(level) + label(4) + conditions(true);
    if (oneIn(4) && !isInTunnel()) {
      line(head + onward());
      return;
    }
    line(head + "->");
    lines(random.nextInt(2), 1);
    if (mustLeave || oneIn(3)) {
      line(onward());
    }
  }

  private String bullets(int level) {
    return pieces.any("* ", "+ ", "* ", "+ ", "*", "+").repeat(level) + "@g";
  }

  private String conditions(boolean textless) {
    // ink counts a knot twice if a divert leads straight to a choice with no text or condition.
    if (textless && NOTHING_SINCE_ENTRANCE.matcher(out).find()) {
      return "{true} ";
    }
    return oneIn(4) ? pieces.any("{@B} ", "{@B} ", "{@B} {@B} ", "{@B}\n  {@B} ") : "";
  }

  private String wording() {
    return pieces.any(
        "@w",
        "@w@g@Q@G",
        "@w@g[@Q]@E@G",
        "[@w]",
        "[@w@g@Q@G]@g@E",
        "@w[]@g@T",
        "@w@G[@w@G]@w@G",
        "\\ @Q",
        "[@Q]@T",
        "@w@g<>@g[@g]@g",
        "@w{@B:@Q|@Q}[]",
        "[]@w");
  }

  private void choice(int level, boolean mustLeave, boolean lastChanceForLabel) {
    String label = label(lastChanceForLabel ? 1 : 3);
    // A divert to a label takes its choice without a decision.
    String exit = label.isEmpty() ? anywhere() : onward();
    String wording = wording();
    String head = bullets(level) + label + conditions(wording.startsWith("[]")) + wording;
    if (oneIn(6)) {
      line(head + "@g" + exit);
      return;
    }
    line(head);
    lines(random.nextInt(2), 0);
    if (level < (finite ? 2 : 3) && oneIn(4)) {
      boolean gathered = oneIn(2);
      if (oneIn(6)) {
        gather(level + 1);
      }
      choices(level + 1, mustLeave && !gathered);
      if (gathered) {
        gather(level + 1);
        if (oneIn(5)) {
          choices(level + 1, mustLeave);
        } else if (mustLeave) {
          line(onward());
        }
      }
    } else if (mustLeave || oneIn(4)) {
      line(exit);
    }
  }

  private boolean isInTunnel() {
    return section.role() == Role.TUNNEL || section.role() == Role.TUNNEL_THREAD;
  }

  /** A way out that cannot lead back here without a decision. */
  private String onward() {
    if (isInTunnel()) {
      return "->->";
    }
    List<Section> knots = outline.after(section, Role.KNOT);
    return knots.isEmpty() ? pieces.any("-> END", "-> DONE") : "-> " + entrance(pieces.any(knots));
  }

  private String entrance(Section target) {
    boolean open = target.equals(section) || !(target.hasParameter() || target.hasTemporary());
    return open && !target.labels().isEmpty() && oneIn(2)
        ? (target.equals(section) ? "" : target.path() + ".") + pieces.any(target.labels())
        : target.target();
  }

  private String anywhere() {
    if (isInTunnel() && (finite || !oneIn(8))) {
      return oneIn(4)
          ? "->-> " + pieces.any(outline.knots()).target()
          : oneIn(4) ? "-> " + entrance(section) : "->->";
    }
    return !finite && oneIn(6) ? "-> d0" : "-> " + entrance(pieces.any(outline.knots()));
  }

  private void lines(int count, int depth) {
    for (int i = 0; i < count; i++) {
      int kind = random.nextInt(section.role() == Role.FUNCTION ? 13 : 21);
      if (kind < 7) {
        line(section.role() == Role.FUNCTION && !pieces.functionsTag ? "@g@Q" : "@g@T@G");
      } else if (kind < 11) {
        line("~ " + pieces.statement());
      } else if (kind < 13 && depth < 2) {
        block(depth + 1);
      } else if (kind >= 18) {
        oddity(kind - 18, depth);
      } else if (kind >= 13) {
        call();
      }
    }
  }

  private void call() {
    List<Section> tunnels = outline.after(section, Role.TUNNEL);
    List<Section> threads = new ArrayList<>(outline.after(section, Role.THREAD));
    if (isInTunnel()) {
      // A choice that left the tunnel without returning would make the stack grow without end.
      threads.removeIf(thread -> finite);
      threads.addAll(outline.after(section, Role.TUNNEL_THREAD));
    }
    if (!threads.isEmpty() && (tunnels.isEmpty() || oneIn(2))) {
      line("<- " + pieces.any(threads).target());
    } else if (!tunnels.isEmpty()) {
      String second = oneIn(6) ? " " + pieces.any(tunnels).target() + " ->" : "";
      String call = "-> " + pieces.any(tunnels).target() + " ->" + second;
      line(
          pieces
              .any("%s", "%s", "@w@g%s", "@w@g<>@g%s", "{@B:%s}@E", "@w {&%s|@w} @w")
              .formatted(call));
    } else if (!finite && oneIn(3)) {
      line(
          pieces.any(
              "-> lend(@n, -> k0) ->",
              "-> lend(@n, d0) ->",
              "<- wait(-> k0)",
              "{@B:@E<- wait(d0)}"));
    } else {
      spacing();
    }
  }

  private void oddity(int kind, int depth) {
    if (kind == 0 && !isThread()) {
      line(pieces.any("{stopping:@E" + anywhere() + "|}", "{@B:@E" + onward() + "}"));
    } else if (kind == 1 && !finite) {
      Section knot = pieces.any(outline.knots());
      line(
          oneIn(3) && !knot.hasParameter()
              ? "~ d0 = -> " + knot.path()
              : pieces.any("~ act(@I)", "~ act(@S)", "@w {act(@I)}@g@E"));
    } else if (kind == 2 && depth == 0 && oneIn(2)) {
      line(
          pieces.any("{@B:\n", "{cycle:\n- @w\n-\n")
              + bullets(1)
              + wording()
              + "\n"
              + anywhere()
              + "\n}");
    } else {
      spacing();
    }
  }

  private void spacing() {
    line(
        pieces.any(
            "@E{@B:@T # @w|@w@G}@E",
            "{&@E # @w|@g}@E",
            "{@B:# @w}",
            "@T",
            "<>",
            "@w <>",
            "<> @w",
            "# @w",
            "// @w",
            "@w /* @w */ @w"));
  }

  private void block(int depth) {
    List<String> heads =
        switch (random.nextInt(5)) {
          case 0 -> List.of("{@B:");
          case 1 -> List.of("{@B:", "- else:");
          case 2 -> List.of("{\n- @B:", "- @B:", "- else:");
          case 3 -> List.of("{@I:\n- 0:", "- 1:", pieces.any("- 2:", "- else:"));
          default ->
              List.of("{" + pieces.any("stopping", "cycle", "once") + ":\n- @w", "- @w@Q", "-");
        };
    for (String head : heads) {
      line(head);
      if (head.startsWith("{@B") || head.equals("- else:")) {
        line(pieces.any("@Q", "~ " + pieces.statement()));
      }
      lines(random.nextInt(2), depth);
      if (section.role() == Role.FUNCTION && oneIn(5)) {
        line("~ return @I");
      }
    }
    line(oneIn(5) ? "} <> @w" : "}");
  }
}
