package dev.storykiln.tools.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What the player does, whether it is served or exported. */
public abstract class PlayerContract extends InBrowser {
  /** The address of a page that plays a story. */
  protected abstract String publish(Path source) throws Exception;

  protected void open(Path source) throws Exception {
    browser.driver().get(publish(source));
    browser.await("article");
    browser.forget();
  }

  private static Story onJvm(Path source) {
    return Engine.COMPILED.load(Compilation.of(List.of(source)).stories().get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"cloak", "weatherworks", "lost-property"})
  void aGameMovesFromTheJvmToThePageAndBack(String id) throws Exception {
    Story story = onJvm(BUNDLED.resolve(id));
    Playthrough direct = story.start(1);
    open(BUNDLED.resolve(id));
    browser.await("article img");
    browser.load(Files.write(folder.resolve("start.save"), direct.save()));
    Random random = new Random(3);
    for (int i = 0; i < 6 && !direct.ended(); i++) {
      int index = random.nextInt(direct.choiceCount());
      browser.choose(index + 1);
      direct.choose(index);
    }
    browser.run("document.querySelector('.skip:not([hidden])')?.click()");
    assertThat(browser.text(".prose p:last-child, .line")).isNotEmpty();
    assertThat(direct.text()).endsWith(browser.text(".prose p:last-child, .line"));
    assertThat(story.restore(Files.readAllBytes(save(id))).save()).isEqualTo(direct.save());
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void aGameOutlastsAReloadAndCanBeRestartedAndUndone() throws Exception {
    open(FIXTURES.resolve("cellar.json"));
    browser.press("1");
    browser.await(".prose", "Creak.Dark.");
    browser.choose(1);
    browser.driver().navigate().refresh();
    browser.await(".ending", "The end");
    browser.click("#restart");
    browser.await("main h2", "Stairs");
    browser.click("#undo");
    browser.await("main h2", "Pit");
    browser.upload(Files.writeString(folder.resolve("wrong.save"), "not a save"));
    browser.await("#notice", "This file cannot be loaded. The save is damaged");
    assertThat(browser.text("main h2")).isEqualTo("Pit");
  }

  @Test
  void aSaveBringsItsLanguageAndTheKeysStayWithTheStory() throws Exception {
    open(BUNDLED.resolve("cloak"));
    browser.click("#language [value=fr]");
    browser.await("#undo", "Annuler");
    assertThat(browser.text("h1")).isEqualTo("La Cape des ténèbres");

    String first = browser.text(".prose[lang=fr]");
    browser.press("1");
    browser.await("#undo:enabled");
    String second = browser.text(".prose[lang=fr]");
    assertThat(second).isNotEmpty().isNotEqualTo(first);
    Path save = save("cloak");
    browser.forget();
    browser.await("#undo", "Undo");
    browser.load(save);
    assertThat(browser.text(".prose[lang=fr]")).isEqualTo(second);
    browser.driver().navigate().refresh();
    browser.await(".prose[lang=fr]");
    browser.click("#language [value='']");
    browser.await("#undo", "Undo");
    assertThat(browser.text(".prose")).isNotEqualTo(second);
  }

  @Test
  void aLoadedScriptHasItsStageAndSpaceGoesOnAfterASave() throws Exception {
    open(BUNDLED.resolve("lost-property"));
    browser.choose(1);
    String stage = "return document.querySelector('.stage').ariaLabel";
    assertThat(browser.run(stage)).isEqualTo("office; Ottilie left; Mr North right");
    Path save = save("lost-property");
    browser.press(Keys.SPACE);
    assertThat(browser.text(".count")).startsWith("2 of");
    browser.forget();
    browser.load(save);
    assertThat(browser.text(".count")).startsWith("1 of");
    assertThat(browser.run(stage)).isEqualTo("office; Ottilie left; Mr North right");
  }

  @Test
  void theStageFollowsTheScriptLineByLine() throws Exception {
    open(FIXTURES.resolve("porch.ha"));
    assertThat(browser.text(".speech p")).isEqualTo("tim|One.");
    assertThat(browser.has("[data-character=tim]:not(.away) .stand-in")).isTrue();
    assertThat(browser.has(".choice, [data-character=ada]")).isFalse();
    browser.press(Keys.SPACE);
    assertThat(browser.has("[style='--pan: -1;'] [data-character=tim].away")).isTrue();
    browser.driver().navigate().refresh();
    browser.await(".count", "2 of 3");
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.text(".line, .choice")).isEqualTo("Three.|1Go|2Stay|3Wait");
    browser.await("[data-character=ada].away");
    browser.choose(1);
    assertThat(browser.has(".dialogue[hidden]")).isTrue();
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void noGestureTakesAChoiceThatWasNotRead() throws Exception {
    open(FIXTURES.resolve("porch.ha"));
    browser.clickRepeatedly(".next", 4, 900);
    assertThat(browser.text(".line")).isEqualTo("Three.");
    browser.press(Keys.ARROW_LEFT);
    browser.clickRepeatedly(".skip", 2, 150);
    assertThat(browser.text(".line")).isEqualTo("Three.");

    open(BUNDLED.resolve("cloak"));
    browser.resize(667, 375);
    browser.clickRepeatedly(".choice", 2, 150);
    browser.click("#undo");
    assertThat(browser.settled().has("#undo:disabled")).isTrue();
  }

  @Test
  void inkFlowsAndHonoursItsTags() throws Exception {
    open(FIXTURES.resolve("tale"));
    assertThat(browser.text("main h2, .byline, #undo"))
        .isEqualTo("Take back|The Jetty|by A. Writer");
    assertThat(browser.run("return document.querySelector('.prose p').innerHTML"))
        .isEqualTo(
            "<b>Hello</b>,<br><em>Ada</em> &lt;u&gt;and&lt;/u&gt; &lt;i class=\"x\"&gt;all.");
    assertThat(browser.has("[data-theme=dark] .choice i")).isTrue();
    browser.run("return document.querySelector('.prose img').decode()");
    browser.run(
        """
        window.heard = [];
        const play = Audio.prototype.play;
        Audio.prototype.play = function() {
          this.ondurationchange = () => heard.push(this.duration + (this.loop ? ' looped' : ''));
          return play.call(this);
        };
        """);
    browser.click(".choice");
    browser.await(".prose", "all.|Ring twice.It rings at 1.5.");
    Waiting.until("the bell", () -> browser.run("return heard").equals(List.of("0.005")));
    browser.choose(1);
    assertThat(browser.text(".prose, main h2")).isEqualTo("A tower.");
    browser.choose(1);
    browser.driver().navigate().refresh();
    browser.await(".prose", "A tower.|Still.");
    browser.run("return document.querySelector('.backdrop img').decode()");
    browser.choose(1);
    assertThat(browser.text(".prose")).startsWith("Hello").doesNotContain("|");
    assertThat(browser.has(".backdrop img")).isFalse();
    assertThat(browser.complaints()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"weatherworks", "lost-property"})
  void aPhoneShowsTextAndAChoiceEitherWayUp(String id) throws Exception {
    open(BUNDLED.resolve(id));
    for (int i = 0; i < 3; i++) {
      browser.run("document.querySelector('.skip:not([hidden])')?.click()");
      for (int[] size : new int[][] {{375, 667}, {667, 375}}) {
        browser.resize(size[0], size[1]);
        assertThat(browser.isInView(".prose p, .line")).as("text").isTrue();
        assertThat(browser.isInView(".choice")).as("a choice").isTrue();
      }
      browser.choose(1);
    }
  }

  @Test
  void aStoryCannotRunScript() throws Exception {
    open(FIXTURES.resolve("markup/markup.json"));
    assertThat(browser.text("h1, main h2, .prose"))
        .isEqualTo("</title></script><i id='ran'>x</i>|<!--<script><i id='ran'>x</i>|<b>x</b>");
    assertThat(browser.has("#ran, main b")).isFalse();
  }
}
