package dev.storykiln.tools.serve;

import static dev.storykiln.tools.serve.LiveEditingTest.CELLAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.tools.web.InBrowser;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The served player while its author edits the story and writes to its state. */
class AuthorPanelTest extends InBrowser {
  private static final String HUB =
      """
      $n = 0
      hub:
      choice "Ask" once { @A says "Asked." @A says "Twice." GOTO hub }
      or "Tip" if (rich) { @A says "Tipped." GOTO hub }
      or "Pay" { SET rich $n += 1 GOTO hub }
      or "Leave" { END }
      """;

  private Served served;
  private Path file;

  private void open(Path source) throws Exception {
    served = closing(Served.of(source));
    browser.driver().get(served.url("/"));
    browser.await("article");
  }

  private void open(String name, String text) throws Exception {
    file = Files.writeString(folder.resolve(name), text);
    open(file);
  }

  /** Waits until the page shows the new version, which gives it a new toolbar. */
  private void edit(String text) throws Exception {
    browser.run("document.querySelector('#save').className = 'old'");
    served.edit(file, text);
    browser.await("#save:not(.old)");
  }

  private WebElement type(String variable, CharSequence... keys) {
    WebElement input = browser.driver().findElement(By.name(variable));
    input.sendKeys(Keys.chord(Keys.CONTROL, "a"));
    input.sendKeys(keys);
    return input;
  }

  @Test
  void anAuthorSeesEditsErrorsAndFindings() throws Exception {
    open("cellar.json", CELLAR);
    browser.press("1");
    browser.await(".hidden-choice", "LeaveNeeds lamp");
    assertThat(browser.text(".hidden-choice .place")).endsWith("cellar.json:5");
    edit(CELLAR.replace("Dark.", "Damp."));
    assertThat(browser.text(".prose, .flag[aria-pressed=true]")).isEqualTo("Creak.Damp.|brave");

    browser.click("#tab-Check");
    served.edit(file, CELLAR.replace("\"id\": \"out\"", "\"id\": \"outt\""));
    browser.await("#errors", "outt");
    assertThat(browser.text(".prose, .verdict")).contains("Damp.", "Not checked");
    browser.click("#errors summary");
    served.edit(file, CELLAR.replace("\"id\": \"out\"", "\"id\": \"owt\""));
    browser.await("#errors details:not([open])", "owt");
    edit(CELLAR);
    browser.await("#errors[hidden]");

    browser.click("button.entry:has(.bad)");
    browser.await("main h2", "Pit");
    browser.click("#tab-Map");
    browser.await("[data-location=pit][aria-current]");
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void anEditNeverChangesWhichChoiceWasTakenOrWhichLineIsRead() throws Exception {
    open("hub.ha", HUB);
    browser.choose(1);
    browser.press(Keys.SPACE);
    edit(
        HUB.replace("choice \"Ask\"", "choice \"New\" once { @A says \"No.\" GOTO hub } or \"Ask\"")
            .replace("@A says \"Asked.\"", "@A says \"Well?\" @A says \"Asked.\""));
    assertThat(browser.text(".line, .count, .choice")).isEqualTo("Twice.|3 of 3|1New|2Pay|3Leave");
    browser.choose(2);
    assertThat(browser.text(".choice")).isEqualTo("1New|2Tip|3Pay|4Leave");
  }

  @Test
  void aClickAfterTypingCountsAndAWriteHidesNoNewLine() throws Exception {
    open("hub.ha", HUB);
    browser.choose(1);
    WebElement input = type("$n", "1", Keys.ENTER);
    browser.settled().press("0");
    assertThat(input.getDomProperty("value")).isEqualTo("10");
    slowClick(".flag[name=rich]");
    browser.await(".choice", "Tip");
    assertThat(input.getDomProperty("value")).isEqualTo("10");

    edit(HUB.replace("\"Twice.\"", "\"Twice.\" @A says \"Thrice.\""));
    assertThat(browser.text(".count")).endsWith("of 3");
    browser.run("document.querySelector('.skip').click()");
    type("$n", "20");
    slowClick("li:nth-child(2) > .choice");
    browser.await("[name='$n'][data-sent='21']");
  }

  /** The write that leaving a field sets off is answered before the button comes up. */
  private void slowClick(String selector) {
    new Actions(browser.driver())
        .clickAndHold(browser.driver().findElement(By.cssSelector(selector)))
        .pause(200)
        .release()
        .perform();
  }

  @Test
  void undoPassesOverAPlaceThatIsGone() throws Exception {
    open("cellar.json", CELLAR);
    browser.choose(1);
    browser.click("#tab-Check");
    browser.click("button.entry:has(.bad)");
    browser.await("main h2", "Pit");
    edit(CELLAR.replaceAll(",\\s*\\{\"id\": \"pit\".*?}|\"pit\": \\{.*", ""));
    browser.await("main h2", "Stairs");
    browser.click("#undo");
    browser.await("main h2", "Cellar");
    assertThat(browser.text("#notice")).contains("passed over");
  }

  @Test
  void aLongReplayLeavesTheAuthorsOwnGameInUndo() throws Exception {
    open(
        "long.ha",
        """
        choice "Look" { @A says "Mine." } or "Skip" { }
        top: choice "Count" { $n += 1 if ($n < 130) { GOTO top } }
        END
        """);
    browser.choose(1);
    browser.click("#tab-Check");
    browser.click("button.entry");
    browser.await(".ending");
    assertThat(browser.run("return JSON.parse(sessionStorage['storykiln long']).steps[1].kind"))
        .isEqualTo("move");
  }

  @Test
  void inksStateCanBeWrittenAndItsKnotsJumpedTo() throws Exception {
    open(FIXTURES.resolve("tale"));
    assertThat(browser.text(".hidden-choice .reasons")).isEqualTo("Needs bag ? rope");
    type("$bag", "rope, key", Keys.ENTER);
    browser.await("[name='$bag'][data-sent*=rope]");
    type("$name", "\"Bo\", 3", Keys.ENTER);
    type("$tide", "2.25", Keys.ENTER);
    type("$bag", "sword", Keys.ENTER);
    browser.await("#notice", "sword");
    browser.click("#jump");
    browser.await(".choice", "Climb");
    browser.choose(2);
    assertThat(browser.text(".prose:not(.earlier)")).endsWith("It rings at 2.25.");
    assertThat(browser.text(".prose em")).isEqualTo("Ada|\"Bo\", 3");
  }

  @Test
  void whatIsCarriedCanBeWritten() throws Exception {
    open(BUNDLED.resolve("weatherworks"));
    browser.click("[name='carried(umbrella)']");
    browser.await(".inventory", "umbrella");
  }

  @Test
  void aRenamedBackdropOrFolderLeavesALastingMessage() throws Exception {
    Path scenes = Files.createDirectories(folder.resolve("tale/scenes"));
    Files.writeString(scenes.resolve("inn.svg"), "<svg xmlns='http://www.w3.org/2000/svg'/>");
    String script =
        "SCENE inn @A says \"1\" choice \"On\" { @A says \"2\" } choice \"Off\" { END }";
    file = Files.writeString(folder.resolve("tale/main.ha"), script);
    open(folder);
    browser.choose(1);
    Files.move(scenes.resolve("inn.svg"), scenes.resolve("pub.svg"));
    served.edit(file, script.replace("inn", "pub"));
    browser.await(".stage .missing:not([hidden])", "Restart");
    browser.run("document.querySelector('#notice').replaceChildren()");
    edit(script.replace("inn", "pub") + "\n");
    assertThat(browser.text("#notice")).isEmpty();

    Files.move(folder.resolve("tale"), folder.resolve("yarn"));
    browser.await("main", "There is no story called");
    assertThat(browser.has("#panel[hidden]")).isTrue();
    browser.click("main a");
    browser.click(".card");
    browser.await(".scenery img");
  }
}
