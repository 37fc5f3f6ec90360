package dev.storykiln.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.tools.web.PlayerContract;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

class ServedPlayerTest extends PlayerContract {
  private Served served;

  /** Without its source a story has no check, which would only slow these tests. */
  @Override
  protected String publish(Path source) throws Exception {
    served =
        closing(
            source.startsWith(BUNDLED)
                ? Served.of(
                    Library.of(
                        List.of(
                            Engine.COMPILED.load(
                                Compilation.of(List.of(source)).stories().get(0)))))
                : Served.of(source));
    return served.url("/");
  }

  @Test
  void eachTabKeepsItsOwnGame() throws Exception {
    open(FIXTURES.resolve("cellar.json"));
    browser.choose(1);
    String first = browser.driver().getWindowHandle();
    browser.driver().switchTo().newWindow(WindowType.TAB).get(served.url("/"));
    browser.await("main h2", "Stairs");
    browser.driver().close();
    browser.driver().switchTo().window(first).navigate().refresh();
    browser.await("main h2", "Cellar");
  }

  @Test
  void aLongAdventureScreenKeepsAChoiceOnAPhoneAndOnlyNineChoicesHaveKeys() throws Exception {
    String choices = ",{\"id\": \"hall\", \"description\": \"Wait.\"}".repeat(11).substring(1);
    open(
        Files.writeString(
            folder.resolve("hall.json"),
            """
            {"location_id": "hall", "max_choices": 11,
             "locations": {"hall": {"title": "Hall", "description": "%s", "choices": [%s]}}}"""
                .formatted("A line.\\n".repeat(12), choices)));
    browser.resize(375, 667);
    assertThat(browser.isInView(".prose p")).as("text").isTrue();
    assertThat(browser.isInView(".choice")).as("a choice").isTrue();
    assertThat(
            browser.run(
                "return [...document.querySelectorAll('.choice')].map((each) => each.firstChild.textContent + each.ariaKeyShortcuts).join()"))
        .isEqualTo("11,22,33,44,55,66,77,88,99,null,null");
  }

  @Test
  void aLinkThatFailedWhileTheServerWasDownWorksOnceItIsUp() throws Exception {
    open(BUNDLED.resolve("cloak"));
    assertThat(browser.has("#author")).isFalse();
    int port = served.server().address().getPort();
    StoryServer server = served.server();
    for (String[] step : new String[][] {{"#home", ".card"}, {".card", "article"}}) {
      server.close();
      browser.click(step[0]);
      browser.await("#notice", "does not answer");
      server = closing(StoryServer.start(served.library(), port));
      browser.click(step[0]);
      browser.await(step[1]);
      assertThat(browser.text("#notice")).isEmpty();
    }
    assertThat(browser.isInView("#save")).isTrue();
  }

  @Test
  void neitherTheMapNorAPictureRunsScript() throws Exception {
    open(FIXTURES.resolve("markup/markup.json"));
    browser.click("#tab-Map");
    browser.await(".map svg", "<i id='ran'>");
    assertThat(browser.has("#ran")).isFalse();
    browser.driver().get(served.url("/asset?story=markup&name=dark.svg"));
    assertThat(browser.driver().getPageSource()).contains("<script").doesNotContain("id=\"ran");
  }

  @Test
  void anotherSiteCannotAdvanceTheStory() throws Exception {
    Path script = Files.writeString(folder.resolve("one.ha"), "@A says \"First.\" END");
    try (Served own = Served.of(script)) {
      byte[] page =
          "<img src='API'><iframe src='API'></iframe><a href='API'>link</a>"
              .replace("API", own.url("/happening"))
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
      assertThat(own.get("/happening").get("content").asText()).isEqualTo("First.");
    }
  }
}
