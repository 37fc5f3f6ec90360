package dev.storykiln.compiler.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.RandomExpressions.Reach;
import dev.storykiln.compiler.support.RandomFormat;
import dev.storykiln.compiler.support.Snapshots;
import dev.storykiln.runtime.Flag;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Stories;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.runtime.spi.Program;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.util.TraceClassVisitor;

class GeneratedClassesTest {
  private static final Path SNAPSHOTS = Path.of("src/test/resources/bytecode");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"Code0", "Shortcuts"})
  void disassembly(String part) throws IOException {
    StoryIr story = Fixtures.read(SNAPSHOTS.resolve("door.json"));
    byte[] bytes =
        new StoryClasses(story, "test.Door", Tuning.DEFAULT).classes().get("test/Door_" + part);
    StringWriter text = new StringWriter();
    new ClassReader(bytes)
        .accept(new TraceClassVisitor(new PrintWriter(text)), ClassReader.SKIP_FRAMES);
    Snapshots.assertMatches(
        SNAPSHOTS.resolve(part + ".txt"), text.toString().replace("    NOP\n", ""));
  }

  @ParameterizedTest
  @EnumSource(RandomFormat.class)
  void sameInputGivesTheSameBytesWhereverItLies(RandomFormat format) throws IOException {
    Output first =
        Output.withFacades(
            List.of(Fixtures.read(format.write(folder.resolve("a"), 2, Reach.WILD))), "p");
    Output second =
        Output.withFacades(
            List.of(Fixtures.read(format.write(folder.resolve("b"), 2, Reach.WILD))), "p");
    assertThat(second.files()).containsExactlyEntriesOf(first.files());
    assertThat(second.sources()).isEqualTo(first.sources());
  }

  @Test
  void verifierRefusesABrokenClass() {
    ClassFiles classes = new ClassFiles("test/Broken");
    ClassBuilder type = classes.start("", ClassBuilder.PUBLIC, Object.class);
    Assembler code = type.method(ClassBuilder.STATIC, "wrong", "()Ljava/lang/Object;");
    code.iconst(1);
    code.finishWith(Opcodes.ARETURN);
    type.finish();
    assertThatThrownBy(() -> new MemoryLoader(classes.files(), Map.of()).verifyAll())
        .isInstanceOf(VerifyError.class);
  }

  @Test
  void catalogueLoadsNeitherCodeNorText() throws IOException {
    Output output =
        Output.withEntryClasses(List.of(Fixtures.read(SNAPSHOTS.resolve("door.json"))), "p");
    output.files().keySet().retainAll(List.of("p/Door_Story.class"));
    try (URLClassLoader loader = install(output)) {
      assertThat(Stories.from(loader)).extracting(Story::title).containsExactly("A Door");
    }
  }

  @Test
  void storyForAnotherRuntimeNamesBothVersions() throws IOException {
    ClassFiles classes = new ClassFiles("p/Later");
    ClassBuilder type = classes.start("Story", ClassBuilder.PUBLIC, Story.class);
    Assembler code = type.constructor(ClassBuilder.PUBLIC);
    code.iconst(99);
    List.of("7.0.0", "later", "", "").forEach(code::aconst);
    type.finishConstructor(code, "(I" + "Ljava/lang/String;".repeat(4) + ")V");
    type.finish();
    Map<String, byte[]> files = Map.of("p/Later_Story.class", classes.files().get("p/Later_Story"));
    try (URLClassLoader loader =
        install(
            new Output(
                new TreeMap<>(files),
                Map.of(),
                new TreeMap<>(),
                List.of("p.Later_Story"),
                Map.of()))) {
      assertThatThrownBy(() -> Stories.from(loader))
          .isInstanceOf(StoryException.class)
          .hasMessageContainingAll("later", "7.0.0", Program.RELEASE);
    }
  }

  @Test
  void facadesCompileWhateverTheNames() throws Exception {
    String flags =
        IntStream.range(0, 7_000).mapToObj(i -> "f" + i).collect(Collectors.joining(" && "));
    String story =
        """
        {"location_id": "*/ \\"); \\\\u000a", "locations": {"*/ \\"); \\\\u000a": {"choices": [
          {"id": "1", "result": "class && hasKey && has-key && \u94a5\u5319 && _ && $int = 1 && %s"}]}, "1": {}}}
        """;
    StringBuilder all = new StringBuilder("{\"many\": " + story.formatted(flags));
    for (String id :
        List.of("class", "Class", "flags", "9 lives", "caf\u00e9", "\u706f\u5854", "?")) {
      all.append(", \"").append(id).append("\": ").append(story.formatted("x"));
    }
    Compilation compilation =
        Compilation.of(List.of(Fixtures.write(folder.resolve("all.json"), all + "}")));
    Output output =
        Output.withFacades(compilation.stories(), Output.packageName("org.3d", "my-game", "new"));
    assertThat(
            output.entryClasses().values().stream()
                .map(name -> name.replace("org._3d.my_game._new.", "")))
        .containsExactlyInAnyOrder(
            "Many", "Class", "Class2", "FlagsStory", "Story9Lives", "Cafe", "U706fU5854", "Story");
    try (URLClassLoader loader = install(output)) {
      String prefix = "org._3d.my_game._new.Many";
      Story many = (Story) loader.loadClass(prefix).getMethod("story").invoke(null);
      assertThat(Stories.from(loader)).hasSize(8).contains(many);
      Playthrough play = many.start();
      play.choose(0);
      for (String constant :
          List.of("F0", "F6999", "HAS_KEY", "HAS_KEY_2", "CLASS", "\u94a5\u5319")) {
        assertThat(
                play.get((Flag) loader.loadClass(prefix + "$Flags").getField(constant).get(null)))
            .isTrue();
      }
    }
  }

  private URLClassLoader install(Output output) throws IOException {
    Path classes = folder.resolve("classes");
    Fixtures.write(classes.resolve(Output.SERVICE_FILE), String.join("\n", output.providers()));
    for (Map.Entry<String, byte[]> file : output.files().entrySet()) {
      Files.createDirectories(classes.resolve(file.getKey()).getParent());
      Files.write(classes.resolve(file.getKey()), file.getValue());
    }
    String path = classes + File.pathSeparator + System.getProperty("java.class.path");
    List<String> javac =
        new ArrayList<>(List.of("-proc:none", "-d", classes.toString(), "-cp", path));
    output
        .sources()
        .forEach(
            (name, source) -> javac.add(Fixtures.write(folder.resolve(name), source).toString()));
    if (!output.sources().isEmpty()) {
      assertThat(
              ToolProvider.getSystemJavaCompiler()
                  .run(null, null, null, javac.toArray(String[]::new)))
          .isZero();
    }
    return new URLClassLoader(new URL[] {classes.toUri().toURL()});
  }
}
