package dev.storykiln.tools.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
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
import org.openqa.selenium.interactions.Actions;

/** The machine's own Chromium, headless. Nothing is downloaded. */
public record Browser(ChromeDriver driver) implements AutoCloseable {
  /** It warns of a missing DevTools library, which these tests do not use. */
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  /** Skips the tests if there is no browser, unless {@code -Dbrowser.required} is set. */
  static Browser start() {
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
        "--mute-audio",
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

  @Override
  public void close() {
    driver.quit();
  }

  void reset(Path downloads) {
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", "" + downloads));
    complaints();
  }

  public void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Opens the page again as a newcomer would, if it has seen a game before. */
  void forget() throws Exception {
    String clear =
        """
        if (document.querySelector('#undo:disabled') && document.documentElement.lang === 'en'
            && !document.querySelector('.back:enabled')) return false;
        sessionStorage.clear();
        localStorage.clear();
        return true;
        """;
    if (run(clear).equals(true)) {
      driver.navigate().refresh();
      await("article");
    }
  }

  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** The text of all that matches, read in one go so that the page cannot change meanwhile. */
  public String text(String selector) {
    return (String)
        run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')",
            selector);
  }

  public boolean has(String selector) {
    return run("return !!document.querySelector(arguments[0])", selector).equals(true);
  }

  /** Whether the top of the first match is on the screen, and nothing covers it. */
  public boolean isInView(String selector) {
    String script =
        """
        const element = document.querySelector(arguments[0]);
        const {x, y} = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 16, y + 16));
        """;
    return run(script, selector).equals(true);
  }

  public void await(String selector) throws Exception {
    Waiting.until(selector, () -> has(selector));
  }

  public void await(String selector, String text) throws Exception {
    Waiting.until(text + " in " + selector, () -> text(selector).contains(text));
  }

  /** Waits until the page has done all that it was asked. */
  public Browser settled() throws Exception {
    await("#bar:not(.waiting)");
    return this;
  }

  public void click(String selector) throws Exception {
    await(selector);
    driver.findElement(By.cssSelector(selector)).click();
  }

  /**
   * Clicks again and again where an element was at first. The page catches up after each click, but
   * by the clicks' own times they come at the given pace, however busy the machine is.
   */
  void clickRepeatedly(String selector, int times, int milliseconds) throws Exception {
    List<?> spot =
        (List<?>)
            run(
                """
                const box = document.querySelector(arguments[0]).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
                """,
                selector);
    long start = System.currentTimeMillis() - (long) times * milliseconds;
    for (int i = 0; i < times; i++) {
      Map<String, Object> event =
          new HashMap<>(Map.of("x", spot.get(0), "y", spot.get(1), "button", "left"));
      event.put("clickCount", milliseconds < 500 ? i + 1 : 1);
      event.put("timestamp", (start + (long) i * milliseconds) / 1000.0);
      for (String type : List.of("mousePressed", "mouseReleased")) {
        event.put("type", type);
        driver.executeCdpCommand("Input.dispatchMouseEvent", event);
      }
      settled();
    }
  }

  public void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
  }

  void upload(Path file) {
    driver.findElement(By.cssSelector("[type=file]")).sendKeys(file.toString());
  }

  /** Loads a save into a game that has had no move yet. */
  void load(Path save) throws Exception {
    upload(save);
    await("#undo:enabled");
  }

  /** Takes a choice by its number, and waits for the next screen. */
  public void choose(int number) throws Exception {
    run(
        """
        document.querySelector('.skip:not([hidden])')?.click();
        document.querySelectorAll('.choice')[arguments[0] - 1].click();
        """,
        number);
    settled();
  }

  /** What the page has complained of since the last call: script errors and refused loads. */
  public List<String> complaints() {
    return driver.manage().logs().get("browser").getAll().stream().map(String::valueOf).toList();
  }
}
