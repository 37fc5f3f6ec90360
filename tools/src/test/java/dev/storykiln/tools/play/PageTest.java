package dev.storykiln.tools.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.tools.play.Page.Style;
import org.junit.jupiter.api.Test;

class PageTest {
  private static String wrapped(String text) {
    return new Page(10, false).paragraph(Style.PLAIN, text).toString();
  }

  @Test
  void wrapsAtSpacesAndKeepsTheAuthorsBreaks() {
    assertThat(wrapped("one eleven two\n  three")).isEqualTo("one eleven\ntwo\n  three\n");
  }

  @Test
  void cutsAWordThatFitsNoLine() {
    assertThat(wrapped("a incomprehensible")).isEqualTo("a\nincomprehe\nnsible\n");
  }

  @Test
  void countsWideCharactersTwiceAndSplitsNone() {
    assertThat(wrapped("a 雨が降っている")).isEqualTo("a 雨が降っ\nている\n");
    assertThat(wrapped("🌊".repeat(6))).isEqualTo("🌊".repeat(5) + "\n🌊\n");
  }

  @Test
  void hangsChoicesAndSpeech() {
    assertThat(new Page(14, false).item(9, 10, "Go to the sea").speech("Tim", "Let me in now."))
        .hasToString("   9. Go to\n      the sea\nTim: Let me in\n  now.\n");
  }

  @Test
  void colourTakesNoRoom() {
    assertThat(new Page(10, true).speech("Tim", "Hello"))
        .hasToString("\033[1;33mTim: \033[0mHello\n");
  }
}
