package dev.storykiln.benchmarks.stories;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A story to measure: a generated one such as {@code maze-300}, a bundled one, or any other.
 *
 * @param kind the generator's name, or the path of a story's file or folder
 * @param size the locations, or for a novel the words, asked of the generator; otherwise 0
 */
public record Sample(String kind, int size) {
  private static final Pattern GENERATED =
      Pattern.compile("(maze|maze-shown|maze-guarded|market|world|drama|novel)-([1-9]\\d{1,6})");

  public static Sample named(String name) {
    Matcher generated = GENERATED.matcher(name);
    if (generated.matches()) {
      return new Sample(generated.group(1), Integer.parseInt(generated.group(2)));
    }
    return Stream.of(
            Checkout.root().resolve("stories/src/main/stories").resolve(name), Path.of(name))
        .filter(Files::exists)
        .map(path -> new Sample(path.toAbsolutePath().normalize().toString(), 0))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "a story is a path, a bundled story's name, or with N from 10 one of maze-N, maze-shown-N, maze-guarded-N, market-N, world-N, drama-N and novel-N"));
  }

  public static List<Sample> all(String... names) {
    return Stream.of(names).map(Sample::named).toList();
  }

  /** What {@link #named} takes, in any JVM. */
  public String address() {
    return size == 0 ? kind : toString();
  }

  public boolean isMaze() {
    return kind.equals("maze");
  }

  public Maze maze(long seed) {
    return Maze.generate(size, new Random(seed));
  }

  /** The story's source, which is written into the folder if it is generated. */
  public Path source(Path folder, long seed) throws IOException {
    if (size == 0) {
      return Path.of(kind);
    }
    Path file =
        folder.resolve(
            this
                + switch (kind) {
                  case "drama" -> ".ha";
                  case "novel" -> ".ink";
                  default -> ".json";
                });
    return Files.exists(file) ? file : Files.writeString(file, generate(seed));
  }

  private String generate(long seed) {
    return switch (kind) {
      case "market" -> Market.json(size, new Random(seed));
      case "world" -> WorldGenerator.json(size, new Random(seed));
      case "drama" -> Drama.script(size, new Random(seed));
      case "novel" -> NovelGenerator.ink(size, new Random(seed));
      case "maze-shown" -> maze(seed).json(Maze.Variant.SHOWN);
      case "maze-guarded" -> maze(seed).json(Maze.Variant.GUARDED);
      default -> maze(seed).json(Maze.Variant.PLAIN);
    };
  }

  /** A short name, which for a main file such as {@code story.ink} is its folder's. */
  @Override
  public String toString() {
    if (size > 0) {
      return kind + "-" + size;
    }
    Path path = Path.of(kind);
    String name = String.valueOf(path.getFileName());
    return name.matches("(main|story)\\.\\w+")
        ? String.valueOf(path.getName(path.getNameCount() - 2))
        : name;
  }
}
