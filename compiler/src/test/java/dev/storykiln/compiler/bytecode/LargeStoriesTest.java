package dev.storykiln.compiler.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

@ParameterizedClass
@EnumSource(Engine.class)
class LargeStoriesTest {
  private static final int MANY = 9_000;

  @Parameter Engine engine;
  @TempDir Path folder;

  @Test
  void lineOfEmoji() {
    String emoji = "\uD83D\uDE00".repeat(68_000);
    Story story =
        load("'description': '%s', 'locations': {'a': {'description': '%1$s'}}".formatted(emoji));
    assertThat(story.start().text()).isEqualTo(emoji);
    assertThat(story.description()).isEqualTo(emoji);
  }

  @Test
  void menuOfThousands() {
    String choices =
        many(
            ",",
            i ->
                "{'id': 'a', 'description': 'c%d', 'condition': '!f%1$d', 'result': 'f%1$d'}"
                    .formatted(i));
    Playthrough play =
        load("'max_choices': 9000, 'locations': {'a': {'choices': [" + choices + "]}}").start();
    play.choose(MANY - 2);
    assertThat(play.choiceCount()).isEqualTo(MANY - 1);
    assertThat(play.choiceText(MANY - 2)).isEqualTo("c" + (MANY - 1));
  }

  @Test
  void conditionsAndEffectsOfThousandsOfTerms() {
    String all = many(" && ", i -> "f" + i);
    Playthrough play =
        choices(
            "'result': '" + all + "'",
            "'condition': '" + all + "', 'result': '!f8999'",
            "'condition': '" + many(" || ", i -> "!f" + i) + "'");
    assertThat(play.choiceId(1)).isEqualTo("a/3");
    play.choose(0);
    assertThat(play.choiceId(1)).isEqualTo("a/2");
    play.choose(1);
    assertThat(play.choiceId(1)).isEqualTo("a/3");
  }

  @Test
  void longAndDeepSums() {
    String deep = "(1 + 2 * $one - ".repeat(150) + "0" + ")".repeat(150);
    String sum = many(" + ", i -> i + " * $one");
    Playthrough play =
        choices(
            "'result': '$one = 1 && $sum = "
                + sum
                + " && $deep = random("
                + deep
                + ", "
                + deep
                + ") + 7'",
            "'condition': '"
                + sum
                + " > "
                + deep
                + "', 'result': '$sum = 1 && $sum = "
                + sum
                + " + 1 / 0'");
    play.choose(0);
    assertThat(List.of(play.variable("sum"), play.variable("deep")))
        .containsExactly(MANY * (MANY - 1L) / 2, 7L);
    assertThatThrownBy(() -> play.choose(1)).hasMessage("big.json:1: division by zero");
    assertThat(play.variable("sum")).isEqualTo(MANY * (MANY - 1L) / 2);
  }

  @Test
  void failureAfterThousandsOfWritesIsUndone() {
    Playthrough play =
        choices("'result': '" + many(" && ", i -> "$v" + i % 700 + " += 1") + " && $v0 = 1 % 0'");
    byte[] before = play.save();
    assertThatThrownBy(() -> play.choose(0)).isInstanceOf(StoryException.class);
    assertThat(play.save()).isEqualTo(before);
  }

  private Playthrough choices(String... fields) {
    return load("'locations': {'a': {'choices': [{'id': 'a', "
            + String.join("}, {'id': 'a', ", fields)
            + "}]}}")
        .start();
  }

  private Story load(String fields) {
    StoryIr story =
        Fixtures.read(
            Fixtures.write(folder.resolve("big.json"), "{'location_id': 'a', " + fields + "}"));
    if (engine == Engine.INTERPRETED) {
      return engine.load(story);
    }
    StoryClasses generated = new StoryClasses(story, "test.Big", Tuning.DEFAULT);
    for (byte[] bytes : generated.classes().values()) {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
      ClassWriter again = new ClassWriter(new ClassReader(bytes), 0);
      for (MethodNode method : type.methods) {
        MethodVisitor copy = again.visitMethod(method.access, method.name, method.desc, null, null);
        Label end = new Label();
        method.instructions.accept(copy);
        copy.visitLabel(end);
        assertThat(end.getOffset()).as(type.name).isLessThan(8_000);
      }
    }
    return generated.load();
  }

  private static String many(String separator, IntFunction<String> each) {
    return IntStream.range(0, MANY).mapToObj(each).collect(Collectors.joining(separator));
  }
}
