package dev.storykiln.benchmarks.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.benchmarks.check.StoryShapes.Twist;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Prints how long a check takes on each generated story, from reading its file to the report. Each
 * runs once, as in a build. Arguments pick the stories whose names contain one of them.
 */
public final class CheckTable {
  private record KnownStory(String name, ObjectNode story, boolean hasTrap) {}

  private CheckTable() {}

  private static List<KnownStory> cases() {
    return List.of(
        new KnownStory("hunt, 16 treasures", StoryShapes.hunt(200, 16, 12), false),
        new KnownStory("hunt, 60 treasures", StoryShapes.hunt(200, 60, 12), false),
        new KnownStory("hunt, 60, trap", StoryShapes.hunt(200, 60, 12, Twist.TRAP), true),
        new KnownStory("hunt, 60, alcoves", StoryShapes.hunt(200, 60, 12, Twist.ALCOVES), false),
        new KnownStory(
            "hunt, 60, both", StoryShapes.hunt(200, 60, 12, Twist.TRAP, Twist.ALCOVES), true),
        new KnownStory("hunt, 60, toll", StoryShapes.hunt(200, 60, 12, Twist.TOLL), false),
        new KnownStory(
            "hunt, 300, both", StoryShapes.hunt(1000, 300, 50, Twist.TRAP, Twist.ALCOVES), true),
        new KnownStory(
            "hunt, 1000, both", StoryShapes.hunt(3000, 1000, 150, Twist.TRAP, Twist.ALCOVES), true),
        new KnownStory("hub, 20 wings", StoryShapes.hub(20), false),
        new KnownStory("hub, 60 wings", StoryShapes.hub(60), false),
        new KnownStory("grid, 10 vaults", StoryShapes.grid(10, 10), false),
        new KnownStory("grid, 30 vaults", StoryShapes.grid(20, 30), false),
        new KnownStory("manor, 60 rooms", Manor.of(60), false),
        new KnownStory("manor, 90 rooms", Manor.of(90), false),
        new KnownStory("manor, 150 rooms", Manor.of(150), false),
        new KnownStory("novel, short memory", StoryShapes.novel(300, 5), false),
        new KnownStory("novel, long memory", StoryShapes.novel(100, 100), false),
        new KnownStory("tangle, 20 flags", StoryShapes.tangle(20), false),
        new KnownStory("tangle, 60 flags", StoryShapes.tangle(60), false),
        new KnownStory("market", StoryShapes.market(), false));
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path file = Files.createTempFile("generated", ".json");
    file.toFile().deleteOnExit();
    System.out.println("| Story | Locations | Seconds | Verdict |\n|---|--:|--:|---|");
    for (KnownStory each : cases()) {
      if (args.length == 0 || Arrays.stream(args).anyMatch(each.name()::contains)) {
        Files.writeString(file, each.story().toPrettyString());
        run(each, file);
      }
    }
  }

  private static void run(KnownStory each, Path file) throws InterruptedException {
    long start = System.nanoTime();
    StoryIr ir = Compilation.of(List.of(file)).stories().get(0);
    Duration limit = Duration.ofSeconds(Checker.DEFAULT_SECONDS);
    Report report = Checker.check(ir, Engine.COMPILED.load(ir), limit, progress -> {});
    double seconds = (System.nanoTime() - start) / 1e9;
    // A check that gave out may have missed the trap, but must not have made one up.
    boolean wrong = each.hasTrap() ? report.complete() && !report.failed() : report.failed();
    if (wrong) {
      throw new IllegalStateException("the verdict on " + each.name() + " is wrong");
    }
    String verdict = report.summary().substring(ir.id().length() + 2);
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %.1f | %s |%n",
        each.name(),
        ir.locations().size(),
        seconds,
        verdict);
  }
}
