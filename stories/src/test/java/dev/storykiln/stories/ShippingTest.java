package dev.storykiln.stories;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.data.ExecutionDataStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;

/** Gives what the plugin made of the bundled stories to the other tools of a game's build. */
class ShippingTest {
  private static final Path CLASSES = Path.of("target/classes").toAbsolutePath();
  private static final Path FACADES = Path.of("target/generated-sources/storykiln");

  @TempDir Path folder;

  /** Uses one story's facade, and the others through the catalogue alone. */
  public static final class Game implements Function<ClassLoader, String> {
    @Override
    public String apply(ClassLoader loader) {
      StringBuilder seen = new StringBuilder();
      seen.append(Cloak.story().start().get(Cloak.Flags.CLOAK_HUNG));
      for (Story story : Stories.from(loader)) {
        Playthrough play = story.start(1);
        for (int step = 0; step < 20 && !play.ended(); step++) {
          play.choose(step % play.choiceCount());
          play = story.restore(play.save());
          seen.append(play.text());
        }
        for (String name : story.assets()) {
          seen.append(Arrays.hashCode(story.asset(name).orElseThrow()));
        }
      }
      return seen.toString();
    }
  }

  private static Path home(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static List<Path> filesIn(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private void runOnFacades(String tool, String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-Werror", "-d", folder.toString(), "-cp", "" + home(Story.class)));
    filesIn(FACADES).forEach(file -> arguments.add(file.toString()));
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    int exitCode =
        ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments.toArray(String[]::new));
    assertThat(exitCode).as(log.toString()).isZero();
  }

  @Test
  void facadesCompileWithoutTheStoriesClassesAndThenSayWhatIsMissing() throws Exception {
    runOnFacades("javac", "-Xlint:all", "-proc:none", "--release", "11");
    URL[] path = {folder.toUri().toURL(), home(Story.class).toUri().toURL()};
    try (URLClassLoader alone = new URLClassLoader(path, null)) {
      assertThatThrownBy(
              () -> alone.loadClass(Cloak.class.getName()).getMethod("story").invoke(null))
          .cause()
          .hasMessageContainingAll("Cloak", "compile the stories again");
    }
  }

  @Test
  void facadesGiveNoJavadocWarnings() throws Exception {
    runOnFacades("javadoc", "-Xdoclint:all", "-quiet", "-noindex", "-notree");
  }

  @Test
  void jacocoCountsNothingOfTheStories() throws IOException {
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(new ExecutionDataStore(), coverage).analyzeAll(CLASSES.toFile());
    assertThat(coverage.getClasses()).hasSizeGreaterThan(20);
    assertThat(coverage.getBundle("game").getInstructionCounter().getTotalCount()).isZero();
  }

  @Test
  void theNativeImageMetadataNamesEachStoryAndEachOfItsAssets() throws Exception {
    List<String> files =
        filesIn(CLASSES).stream()
            .map(file -> CLASSES.toUri().relativize(file.toUri()).getPath())
            .toList();
    assertThat(Stories.all()).anyMatch(story -> !story.assets().isEmpty());
    for (Story story : Stories.all()) {
      String name = story.getClass().getName();
      Path metadata = CLASSES.resolve("META-INF/native-image/dev.storykiln/" + name);
      assertThat(json(metadata.resolve("reflect-config.json")))
          .extracting(type -> type.get("name").asText())
          .containsExactly(name, name.replace("_Story", "_Link"));
      List<String> patterns =
          json(metadata.resolve("resource-config.json")).findValuesAsText("pattern");
      assertThat(files)
          .filteredOn(file -> patterns.stream().anyMatch(file::matches))
          .hasSameSizeAs(story.assets());
    }
  }

  private static JsonNode json(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  @Test
  @SuppressWarnings("unchecked")
  void aGamePlaysTheSameAfterProGuard() throws Exception {
    Path library = Path.of(System.getProperty("java.home"), "jmods/java.base.jmod");
    assumeTrue(
        Files.exists(library) && Runtime.version().feature() <= 25,
        "ProGuard cannot read this JDK");
    Path jar = folder.resolve("game.jar");
    String rules;
    try (InputStream shipped =
        Story.class.getResourceAsStream("/META-INF/proguard/storykiln.pro")) {
      rules = new String(shipped.readAllBytes(), UTF_8);
    }
    rules +=
        """
        -injars '%s'
        -injars '%s'(**$Game.class)
        -injars '%s'(!module-info.class,!META-INF/MANIFEST.MF)
        -libraryjars '%s'(java/**.class)
        -outjars '%s'
        -keep class %s { public *; }
        -dontwarn %s
        -dontnote
        -repackageclasses
        -allowaccessmodification
        -adaptresourcefilenames
        """
            .formatted(
                CLASSES,
                home(Game.class),
                home(Story.class),
                library,
                jar,
                Game.class.getName(),
                ShippingTest.class.getName());
    Configuration configuration = new Configuration();
    try (ConfigurationParser parser =
        new ConfigurationParser(rules, "rules", folder.toFile(), System.getProperties())) {
      parser.parse(configuration);
    }
    new ProGuard(configuration).execute();

    try (URLClassLoader shrunk = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      Object game = shrunk.loadClass(Game.class.getName()).getConstructor().newInstance();
      assertThat(((Function<ClassLoader, String>) game).apply(shrunk))
          .isEqualTo(new Game().apply(getClass().getClassLoader()));
    }
  }
}
