package dev.storykiln.compiler.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import dev.storykiln.compiler.translation.Extraction;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Each reader of outside bytes. Whatever it is fed, it must not throw. */
enum Target {
  /** A condition, then a line break and effects. */
  EXPRESSION("fuzz", ".expression") {
    @Override
    void feed(byte[] input, Path folder) {
      String[] parts = (new String(input, UTF_8) + "\n").split("\n", 2);
      String story =
          "{location_id: 'a', locations: {a: {description: '$x', choices: [{id: 'a', condition: %s}, {id: 'a', result: %s}]}}}"
              .formatted(new TextNode(parts[0]), new TextNode(parts[1]));
      Soundness.require(Fixtures.write(folder.resolve("story.json"), story));
    }
  },
  ADVENTURE("examples", ".json", ".ts"),
  WORLD("examples", ".js"),
  HAPPENING("examples/happening", ".ha"),
  INK("examples/ink", ".ink"),
  XLIFF("examples/translation", ".xlf") {
    @Override
    void feed(byte[] input, Path folder) throws IOException {
      Path story = folder.resolve("words.json");
      Files.write(story, Files.readAllBytes(RESOURCES.resolve("examples/translation/words.json")));
      Path translation = Files.write(folder.resolve("words.fr.xlf"), input);
      List<StoryIr> stories = Soundness.require(story);
      if (!stories.isEmpty()) {
        Fixtures.write(
            translation, Extraction.of(stories, List.of(), Locale.ENGLISH).get(0).content());
        Fixtures.read(story);
      }
    }
  },
  WALKTHROUGH("fuzz", ".walk") {
    @Override
    void feed(byte[] input, Path folder) throws IOException {
      Path file = Files.write(folder.resolve("cove.fuzz.walk"), input);
      Walkthroughs.run(List.of(file), Saved.WRITTEN, Engine.INTERPRETED)
          .diagnostics()
          .forEach(DiagnosticRenderer::render);
    }
  },
  SAVE("saves", ".save") {
    @Override
    void feed(byte[] input, Path folder) {
      byte[] save = sealed(input);
      for (Story story : Saved.LOADED) {
        Playthrough play;
        try {
          play = story.restore(save);
        } catch (SaveException refused) {
          continue;
        }
        story.restore(play.save());
        Lockstep.transcript(play, 1, 8);
      }
    }
  };

  static final Path RESOURCES = Path.of("src/test/resources");

  /** The stories of the released saves, one in each format. */
  private static final class Saved {
    static final List<StoryIr> WRITTEN =
        Stream.of("1/cove.json", "1/inn.ha", "1/mill.json", "2/fair.ink")
            .map(name -> Fixtures.read(RESOURCES.resolve("saves").resolve(name)))
            .toList();
    static final List<Story> LOADED =
        Stream.of(Engine.values()).flatMap(engine -> WRITTEN.stream().map(engine::load)).toList();
  }

  private final String seedFolder;
  private final List<String> extensions;

  Target(String seedFolder, String... extensions) {
    this.seedFolder = seedFolder;
    this.extensions = List.of(extensions);
  }

  /** Takes an empty folder, or the one that it had last time. */
  void feed(byte[] input, Path folder) throws IOException {
    Soundness.require(Files.write(folder.resolve("story" + extensions.get(0)), input));
  }

  /** The samples that a fuzzer starts from. */
  List<Path> seeds() throws IOException {
    List<Path> seeds = new ArrayList<>(filesIn(seedFolder));
    seeds.addAll(kept());
    return seeds;
  }

  /** Inputs written for the fuzzer, and those with which it once found a fault. */
  List<Path> kept() throws IOException {
    return filesIn("fuzz");
  }

  private List<Path> filesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(RESOURCES.resolve(folder))) {
      return files
          .filter(file -> extensions.stream().anyMatch(file.toString()::endsWith))
          .sorted()
          .toList();
    }
  }

  /** With a true checksum in the last four bytes, without which nothing gets past the heading. */
  private static byte[] sealed(byte[] input) {
    byte[] save = Arrays.copyOf(input, Math.max(input.length, Integer.BYTES));
    CRC32 checksum = new CRC32();
    checksum.update(save, 0, save.length - Integer.BYTES);
    return ByteBuffer.wrap(save)
        .putInt(save.length - Integer.BYTES, (int) checksum.getValue())
        .array();
  }
}
