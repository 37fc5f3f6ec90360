package dev.storykiln.tools.serve;

import static dev.storykiln.tools.serve.LiveEditingTest.CELLAR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.Ending;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

class BrowserTest {
  @TempDir private static Path downloads;
  private static Browser browser;

  @TempDir private Path folder;

  /** Not before all, so that without a browser each test is counted as skipped. */
  @BeforeEach
  void start() {
    browser = browser == null ? Browser.start(downloads) : browser;
    browser.driver().get("about:blank");
    browser.complaints();
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.driver().quit();
    }
  }

  private Served open(String name, String text) throws Exception {
    Served served = Served.of(Files.writeString(folder.resolve(name), text));
    browser.driver().get(served.url("/"));
    browser.await("article");
    return served;
  }

  @ParameterizedTest
  @ValueSource(strings = {"cloak", "weatherworks", "lost-property"})
  void aStoryOfEachFormatIsPlayedToItsEnd(String id) throws Exception {
    StoryIr ir = Compilation.of(List.of(Served.BUNDLED.resolve(id))).stories().get(0);
    Story story = Engine.COMPILED.load(ir);
    Ending win =
        Checker.check(ir, story, Duration.ofMinutes(1), progress -> {}).endings().stream()
            .filter(Ending::wins)
            .findFirst()
            .orElseThrow();
    List<String> moves = win.path().moves().stream().filter(move -> !move.contains(":")).toList();
    Playthrough direct = story.start(1);
    Path start = Files.write(folder.resolve("start.save"), direct.save());
    try (Served served = Served.of(Library.of(List.of(story)))) {
      browser.driver().get(served.url("/"));
      browser.await("article");
      browser.click("#home");
      browser.click(".card");
      browser.await("article img");
      // The save brings its dice.
      browser.load(start);
      for (String move : moves) {
        browser.choose(Integer.parseInt(move));
        Moves.make(direct, move);
      }
      if (browser.has(".skip:not([hidden])")) {
        browser.click(".skip");
      }
      assertThat(direct.location()).isEqualTo(win.location());
      assertThat(direct.text()).endsWith(browser.text(".prose p:last-child, .line"));
      assertThat(browser.text(".ending")).isIn("You have won", "The end");
      assertThat(browser.has("#author")).isFalse();
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void anAuthorSeesEditsErrorsAndFindings() throws Exception {
    Path file = folder.resolve("cellar.json");
    try (Served served = open("cellar.json", CELLAR)) {
      browser.press("1");
      browser.await(".hidden-choice", "LeaveNeeds lamp");
      served.edit(file, CELLAR.replace("Dark.", "Damp."));
      browser.await(".prose", "Creak.Damp.");
      assertThat(browser.text(".flag[aria-pressed=true]")).isEqualTo("brave");

      served.edit(file, CELLAR.replace("\"id\": \"out\"", "\"id\": \"outt\""));
      browser.await("#errors", "outt");
      assertThat(browser.text(".prose")).contains("Damp.");
      served.edit(file, CELLAR);
      browser.await("#errors[hidden]");
      browser.await(".prose", "Dark.");

      browser.click(".flag[name=lamp]");
      browser.await(".choice", "Leave");
      browser.click("#tab-Check");
      browser.click("button.entry:has(.bad)");
      browser.await("main h2", "Pit");
      browser.click("#tab-Map");
      browser.await("[data-location=pit][aria-current]");
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void eachTabKeepsItsOwnGameAndCanUndoSaveAndLoad() throws Exception {
    try (Served served = open("cellar.json", CELLAR)) {
      browser.choose(1);
      browser.click("#save");
      Path save = downloads.resolve("cellar.save");
      Served.await("the download", () -> Files.exists(save) && Files.size(save) > 0);
      browser.choose(2);
      String first = browser.driver().getWindowHandle();

      browser.driver().switchTo().newWindow(WindowType.TAB).get(served.url("/"));
      browser.await("main h2", "Stairs");
      browser.load(save);
      browser.await("main h2", "Cellar");
      browser.driver().close();

      browser.driver().switchTo().window(first).navigate().refresh();
      browser.await("main h2", "Pit");
      browser.click("#restart");
      browser.await("main h2", "Stairs");
      browser.click("#undo");
      browser.await("main h2", "Pit");
    }
  }

  @Test
  void theLanguageChangesOnTheSpotAndIsKept() throws Exception {
    Path file = Files.writeString(folder.resolve("cellar.json"), CELLAR);
    StoryIr ir = Compilation.of(List.of(file)).stories().get(0);
    int steep = ir.texts().stream().map(Text::source).toList().indexOf("Steep.");
    Translation french = new Translation(Locale.FRENCH, Map.of(steep, "Raide."));
    Story story = Engine.COMPILED.load(ir.withTranslations(List.of(french)));
    try (Served served = Served.of(Library.of(List.of(story)))) {
      browser.driver().get(served.url("/"));
      browser.click("#language [value=fr]");
      browser.await(".prose[lang=fr]", "Raide.");
      browser.driver().navigate().refresh();
      browser.await(".prose", "Raide.");
      browser.click("#language [value='']");
      browser.await(".prose", "Steep.");
    }
  }

  @Test
  void theStageFollowsTheScriptLineByLine() throws Exception {
    String script =
        """
        @TIM to left
        @TIM says "One."
        @TIM to offstage
        PAN to right
        @ADA says "Two."
        choice "Go" { END }
        """;
    try (Served served = open("porch.ha", script)) {
      assertThat(browser.text(".speech p")).isEqualTo("tim|One.");
      assertThat(browser.has("[data-character=tim]:not(.away) .stand-in")).isTrue();
      assertThat(browser.has(".choice, [data-character=ada]")).isFalse();
      browser.press(Keys.SPACE);
      assertThat(browser.has("[style='--pan: -1;'] [data-character=tim].away")).isTrue();
      browser.driver().navigate().refresh();
      browser.await(".speech p", "ada|Two.");
      served.edit(folder.resolve("porch.ha"), script.replace("choice", "@ADA says \"3\" choice"));
      browser.await(".count", "2 of 3");
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void aStoryCannotRunScript() throws Exception {
    Files.writeString(
        folder.resolve("dark.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg'>"
            + "<script>document.documentElement.id = 'ran'</script></svg>");
    String markup = "<i id='ran'>x</i>";
    try (Served served = open("cellar.json", CELLAR.replaceAll("Cellar|Dark|Leave|Jump", markup))) {
      browser.choose(1);
      assertThat(browser.text("h1, main h2")).isEqualTo(markup + "|" + markup);
      assertThat(browser.has("#ran")).isFalse();
      browser.click("#tab-Map");
      browser.await(".map svg", markup);
      assertThat(browser.has("#ran")).isFalse();
      browser.driver().get(served.url("/asset?story=cellar&name=dark.svg"));
      assertThat(browser.driver().getPageSource()).contains("<script").doesNotContain("id=\"ran");
    }
  }

  @Test
  void anotherSiteCannotAdvanceTheStory() throws Exception {
    Path script = Files.writeString(folder.resolve("one.ha"), "@A says \"First.\" END");
    try (Served served = Served.of(script)) {
      byte[] page =
          "<img src='API'><iframe src='API'></iframe><a href='API'>link</a>"
              .replace("API", served.url("/happening"))
              .getBytes(UTF_8);
      HttpServer site = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
      site.createContext(
          "/",
          exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
          });
      site.start();
      try {
        for (String host : List.of("localhost", "127.0.0.1")) {
          browser.driver().get("http://" + host + ":" + site.getAddress().getPort() + "/");
          browser.click("a");
          browser.await("body", "only from the player's own page");
        }
      } finally {
        site.stop(0);
      }
      assertThat(served.get("/happening").get("content").asText()).isEqualTo("First.");
    }
  }
}
