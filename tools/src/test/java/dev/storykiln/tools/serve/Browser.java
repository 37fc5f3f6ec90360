package dev.storykiln.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The machine's own Chromium, headless. Nothing is downloaded. */
record Browser(ChromeDriver driver) {
  /** It warns of a missing DevTools library, which these tests do not use. */
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  /** Skips the tests if there is no browser, unless {@code -Dbrowser.required} is set. */
  static Browser start(Path downloads) {
    Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = onPath("chromedriver");
    if (browser.isEmpty() || driver.isEmpty()) {
      String missing = "the browser tests need chromium and chromedriver on the PATH";
      assertThat(Boolean.getBoolean("browser.required")).as(missing).isFalse();
      System.err.println("SKIPPED: " + missing);
      abort(missing);
    }
    SELENIUM_LOG.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(browser.orElseThrow());
    options.addArguments(
        "--headless",
        "--window-size=1280,900",
        "--force-prefers-reduced-motion",
        "--accept-lang=en",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption("prefs", Map.of("download.default_directory", "" + downloads));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build();
    return new Browser(new ChromeDriver(service, options));
  }

  private static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  /** The text of all that matches, read in one go so that the page cannot change meanwhile. */
  String text(String selector) {
    return (String)
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')",
            selector);
  }

  boolean has(String selector) {
    return !driver.findElements(By.cssSelector(selector)).isEmpty();
  }

  void await(String selector) throws Exception {
    Served.await(selector, () -> has(selector));
  }

  void await(String selector, String text) throws Exception {
    Served.await(text + " in " + selector, () -> text(selector).contains(text));
  }

  void click(String selector) throws Exception {
    await(selector);
    driver.findElement(By.cssSelector(selector)).click();
  }

  void press(CharSequence key) {
    driver.switchTo().activeElement().sendKeys(key);
  }

  /** Loads a save into a game that has had no move yet. */
  void load(Path save) throws Exception {
    driver.findElement(By.cssSelector("[type=file]")).sendKeys(save.toString());
    await("#undo:enabled");
  }

  /** Takes a choice by its number, and waits for the next screen. */
  void choose(int number) throws Exception {
    driver.executeAsyncScript(
        """
        const [number, done] = arguments;
        document.querySelector('.skip:not([hidden])')?.click();
        new MutationObserver(() => done()).observe(document.querySelector('main'),
            {childList: true, subtree: true});
        document.querySelectorAll('.choice')[number - 1].click();
        """,
        number);
  }

  /** What the page has complained of since the last call: script errors and refused loads. */
  List<String> complaints() {
    return driver.manage().logs().get("browser").getAll().stream().map(String::valueOf).toList();
  }
}
