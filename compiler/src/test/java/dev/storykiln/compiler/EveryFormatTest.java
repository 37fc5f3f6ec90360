package dev.storykiln.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.compiler.translation.Extraction;
import dev.storykiln.compiler.walkthrough.Walkthroughs;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The same slips and awkward input in each format, in a folder with spaces and accents. */
class EveryFormatTest {
  /** A story whose one choice runs an effect, and then shows some text. */
  enum Format {
    ADVENTURE(
        "json",
        "{location_id: '大厅', locations: {'大厅': {choices: [{id: '院', result: '%s'}]},\n'院': {description: \"%s\"\n}}}"),
    WORLD(
        "js",
        "scenes = [{id: '大厅', objects: ['灯']}]\nobjects = [{id: '灯', type: 1, code: ['%s', 'START_EVENT 亮']}]\nevents = [{id: '亮', defaultMsg: \"%s\"\n}]"),
    HAPPENING("ha", "大厅:\nchoice \"走\" {\nSET %s\n}\n@蒂姆 says \"%s\"\nEND");

    private final String extension;
    private final String template;

    Format(String extension, String template) {
      this.extension = extension;
      this.template = template;
    }
  }

  @TempDir Path folder;

  private Path write(String name, String content) {
    return Fixtures.write(folder.resolve("Mes récits ışık").resolve(name), content);
  }

  private Path story(Format format, String effect, String text) {
    return write("故事 é." + format.extension, format.template.formatted(effect, text));
  }

  private static Diagnostic onlyError(Path story) {
    List<Diagnostic> errors =
        Compilation.of(List.of(story)).diagnostics().stream().filter(Diagnostic::isError).toList();
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }

  @ParameterizedTest
  @EnumSource
  void chineseNamesAndTabsPassThroughTranslationAndWalkthrough(Format format) throws IOException {
    Path source = story(format, "钥匙 && $金币 += 2", "有\t$金币");
    Extraction empty =
        Extraction.of(List.of(Fixtures.read(source)), List.of(Locale.FRENCH), Locale.CHINESE)
            .get(0);
    String translated =
        empty.content().replaceAll("(\\$金币</source>\\s*<target[^>]*>)", "$1J'ai\t\\$金币");
    Fixtures.write(empty.file(), "\uFEFF" + translated.replace("\n", "\r\n \r\n"));
    write("故事 é.一.walk", "at 大厅\n> 1\nflag 钥匙\n$金币 = 2\nshows 有 2\n> locale:fr\nshows J'ai 2");

    List<StoryIr> stories = List.of(Fixtures.read(source));
    for (Engine engine : Engine.values()) {
      Walkthroughs outcome = Walkthroughs.runAll(List.of(source), stories, engine);
      assertThat(outcome.diagnostics()).isEmpty();
      assertThat(outcome.passed()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theWidestRandomRangeDoesNotOverflow(Format format) {
    StoryIr story =
        Fixtures.read(
            story(format, "$n = random(" + Long.MIN_VALUE + ", " + Long.MAX_VALUE + ")", "$n"));
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(story).start(1);
      play.choose(0);
      // The JDK has the same generator, and this range takes all of its bits.
      assertThat(play.variable("n")).isEqualTo(new SplittableRandom(1).nextLong() + Long.MIN_VALUE);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFaultyEffectIsOneErrorAtItsPlace(Format format) {
    assertThat(onlyError(story(format, "$n = 9223372036854775808", "")).span().text())
        .isEqualTo("9223372036854775808");
    assertThat(onlyError(story(format, "$n = 1 please", "")).span().text()).isEqualTo("please");
    assertThat(onlyError(story(format, "$n = random(1,", "")).message())
        .contains("nothing follows");
  }

  @ParameterizedTest
  @EnumSource
  void onlyAnUnpairedCurlyQuoteIsBlamedForUnclosedText(Format format) {
    String story = format.template.formatted("lit", "~");
    String name = "story." + format.extension;
    assertThat(onlyError(write(name, story.replace("~\"", "Say “hi” now”"))).span().text())
        .isEqualTo("”");
    assertThat(onlyError(write(name, story.replace("~\"", "Say “hi”"))).message())
        .doesNotContain("curly");
  }

  @Test
  void messagesIgnoreTheMachinesLanguage() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.FRANCE);
    try {
      assertThat(onlyError(write("story.js", "scenes = [{} {}]")).message())
          .endsWith("expected \",\" or \"]\", but found \"{\"");
    } finally {
      Locale.setDefault(before);
    }
  }
}
