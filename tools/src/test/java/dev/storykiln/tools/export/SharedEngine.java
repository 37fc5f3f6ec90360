package dev.storykiln.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.tools.web.InBrowser;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * One run of TeaVM over all the stories that tests export, since each run takes seconds. It differs
 * from a real one only in that a global variable picks the story.
 */
final class SharedEngine {
  static final Path EXAMPLES = Path.of("../compiler/src/test/resources/examples");

  private static final String ENTRY =
      """
      package dev.storykiln.tools.export.page;
      public final class Exported {
        @org.teavm.jso.JSBody(script = "return globalThis.storyNumber;")
        private static native int number();
        public static dev.storykiln.runtime.Story story() {
          switch (number()) { %s default: throw new AssertionError(); }
        }
      }
      """;

  private static SharedEngine instance;

  private final Map<Path, List<StoryIr>> bySource = new LinkedHashMap<>();
  private final List<StoryIr> stories = new ArrayList<>();
  private final Map<Path, Path> transcripts = new LinkedHashMap<>();
  private final String script;

  private SharedEngine() throws Exception {
    Stream.of("cloak", "weatherworks", "lost-property")
        .map(InBrowser.BUNDLED::resolve)
        .forEach(this::add);
    Stream.of(
            "cellar.json", "porch.ha", "tale", "markup/markup.json", "patch/before", "patch/after")
        .map(InBrowser.FIXTURES::resolve)
        .forEach(this::add);
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".expected")).toList()) {
        String name = file.getFileName().toString().replace(".expected", "");
        Stream.of("", ".json", ".js", ".ts", ".ha", ".ink", ".zip")
            .map(extension -> file.resolveSibling(name + extension))
            .filter(Files::exists)
            .findFirst()
            .ifPresent(source -> transcripts.put(file, add(source)));
      }
    }
    script = TeaVm.besideTools().translate(classes());
  }

  static SharedEngine get() throws Exception {
    instance = instance == null ? new SharedEngine() : instance;
    return instance;
  }

  private Path add(Path source) {
    bySource.put(source, Compilation.of(List.of(source)).stories());
    stories.addAll(bySource.get(source));
    return source;
  }

  private Map<String, byte[]> classes() throws Exception {
    Map<String, byte[]> classes = new HashMap<>();
    StringBuilder cases = new StringBuilder();
    for (int i = 0; i < stories.size(); i++) {
      classes.putAll(new StoryClasses(stories.get(i), "all.S" + i, Tuning.DEFAULT).classes());
      cases.append("case " + i + ": return all.S" + i + ".story();");
    }
    Path folder = Path.of("target/shared-engine");
    Files.createDirectories(folder.resolve("all"));
    for (Map.Entry<String, byte[]> each : classes.entrySet()) {
      Files.write(folder.resolve(each.getKey() + ".class"), each.getValue());
    }
    Path source = Files.writeString(folder.resolve("Exported.java"), ENTRY.formatted(cases));
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();
    classes.put(
        "dev/storykiln/tools/export/page/Exported",
        Files.readAllBytes(folder.resolve("Exported.class")));
    return classes;
  }

  /** The source of each example, by its transcript. */
  Map<Path, Path> transcripts() {
    return transcripts;
  }

  List<StoryIr> storiesOf(Path source) {
    return bySource.get(source);
  }

  /** A statement that makes the page play this story. */
  String pick(StoryIr story) {
    int number = 0;
    while (stories.get(number) != story) {
      number++;
    }
    return "globalThis.storyNumber = " + number + ";";
  }

  /** Exports the first story of a source, and gives its page. */
  Path export(Path source, Path folder) throws Exception {
    StoryIr story = storiesOf(source).get(0);
    return StaticSite.write(story, folder, () -> script + "\n" + pick(story));
  }
}
