package dev.storykiln.compiler.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.support.Lockstep;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What must hold for any source at all. */
final class Soundness extends ClassLoader {
  private final Map<String, byte[]> files;

  private Soundness(Map<String, byte[]> files) {
    super(Soundness.class.getClassLoader());
    this.files = files;
  }

  /** It gives errors, or stories whose classes verify and which play alike on every engine. */
  static List<StoryIr> require(Path source) {
    List<StoryIr> stories = storiesOrErrors(source);
    for (StoryIr story : stories) {
      verify(story);
      Lockstep.assertAgree(Lockstep.everyEngine(story), 1, 8);
    }
    return stories;
  }

  /** The half of it that generates no code. */
  static List<StoryIr> storiesOrErrors(Path source) {
    Compilation compilation = Compilation.of(List.of(source));
    assertThat(
            Fixtures.rendered(compilation)
                .chars()
                .filter(Character::isISOControl)
                .allMatch(each -> each == '\n'))
        .isTrue();
    assertThat(compilation.failed()).isEqualTo(compilation.stories().isEmpty());
    return compilation.stories();
  }

  /** Play loads only the classes that it reaches. */
  private static void verify(StoryIr story) {
    try {
      Soundness loader = new Soundness(Output.withEntryClasses(List.of(story), "fuzzed").files());
      for (String file : loader.files.keySet()) {
        if (file.endsWith(".class")) {
          Class.forName(file.replaceFirst("\\.class$", "").replace('/', '.'), true, loader);
        }
      }
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = files.get(name.replace('.', '/') + ".class");
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }
}
