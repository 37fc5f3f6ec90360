package dev.storykiln.benchmarks.stories;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A story to measure: a bundled one, or a generated one such as {@code maze-300}.
 *
 * @param size the locations asked of the generator; 0 for a bundled story
 */
public record Sample(String kind, int size) {
  private static final List<String> BUNDLED =
      List.of("lighthouse", "weatherworks", "lost-property");
  private static final Pattern GENERATED =
      Pattern.compile("(maze|market|world|drama)-([1-9]\\d{1,5})");

  public static Sample named(String name) {
    Matcher generated = GENERATED.matcher(name);
    if (generated.matches()) {
      return new Sample(generated.group(1), Integer.parseInt(generated.group(2)));
    }
    if (BUNDLED.contains(name)) {
      return new Sample(name, 0);
    }
    throw new IllegalArgumentException(
        "a story is maze-N, market-N, world-N or drama-N with N from 10, or one of " + BUNDLED);
  }

  public static List<Sample> all(String... names) {
    return List.of(names).stream().map(Sample::named).toList();
  }

  public boolean isMaze() {
    return kind.equals("maze");
  }

  public Maze maze(long seed) {
    return Maze.generate(size, new Random(seed));
  }

  /** The story's source, which is written into the folder unless it is bundled. */
  public Path source(Path folder, long seed) throws IOException {
    if (size == 0) {
      return Checkout.root().resolve("stories/src/main/stories").resolve(kind);
    }
    Path file = folder.resolve(this + (kind.equals("drama") ? ".ha" : ".json"));
    return Files.exists(file) ? file : Files.writeString(file, generate(seed));
  }

  private String generate(long seed) {
    return switch (kind) {
      case "market" -> Market.json(size, new Random(seed));
      case "world" -> World.json(size, new Random(seed));
      case "drama" -> Drama.script(size, new Random(seed));
      default -> maze(seed).json();
    };
  }

  @Override
  public String toString() {
    return size == 0 ? kind : kind + "-" + size;
  }
}
