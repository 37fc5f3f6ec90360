package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands for an author and a translator, who work on one story and its French. */
record Desk(Path story) {
  private static final Pattern UNTRANSLATED =
      Pattern.compile(
          "<source>((?:[^<]++|</?(?:ph|[be]pt)\\b)*+)</source>\\s*<target state=\"new\"></target>");

  Extraction extract() throws IOException {
    return extract(Locale.FRENCH);
  }

  Extraction extract(Locale locale) throws IOException {
    Extraction extraction =
        Extraction.of(List.of(Fixtures.read(story)), List.of(locale), Locale.ENGLISH).get(0);
    Fixtures.write(extraction.file(), extraction.content());
    return extraction;
  }

  /** Extracts, and fills in each empty target in the file's order. */
  Path translate(Function<String, String> translator) throws IOException {
    return translate(Locale.FRENCH, translator);
  }

  /** The same for a translator who sees and types codes as plain text. */
  Path type(String tag, Function<String, String> translator) throws IOException {
    return translate(
        Locale.forLanguageTag(tag),
        markup ->
            translator
                .apply(markup.replaceAll("<[^>]*>", "").replace("&lt;", "<").replace("&gt;", ">"))
                .replace("<", "&lt;"));
  }

  private Path translate(Locale locale, Function<String, String> translator) throws IOException {
    Extraction extraction = extract(locale);
    return Fixtures.write(
        extraction.file(),
        UNTRANSLATED
            .matcher(extraction.content())
            .replaceAll(
                unit ->
                    Matcher.quoteReplacement(
                        unit.group()
                            .replace("</target>", translator.apply(unit.group(1)) + "</target>"))));
  }

  /** The first screen's text in French, on which both engines must agree. */
  String french() {
    return textIn("fr");
  }

  String textIn(String tag) {
    List<String> texts = new ArrayList<>();
    for (Engine engine : Engine.values()) {
      Playthrough play = engine.load(Fixtures.read(story)).start(1);
      play.setLocale(Locale.forLanguageTag(tag));
      texts.add(play.text());
    }
    assertThat(texts).containsOnly(texts.get(0));
    return texts.get(0);
  }

  /** Makes the story a script of these lines, each {@code SPEAKER text}. */
  Desk write(String... lines) {
    StringBuilder script = new StringBuilder();
    for (String line : lines) {
      script.append('@').append(line.replaceFirst(" ", " says \"")).append("\"\n");
    }
    Fixtures.write(story, script + "END\n");
    return this;
  }

  static String xliff(String units) {
    return "<xliff version=\"1.2\"><file><body>\n" + units + "\n</body></file></xliff>";
  }
}
