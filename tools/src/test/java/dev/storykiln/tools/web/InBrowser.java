package dev.storykiln.tools.web;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A test that has the one browser which all such tests share. Without one, it is skipped. */
public abstract class InBrowser {
  public static final Path BUNDLED = Path.of("../stories/src/main/stories");
  public static final Path FIXTURES = Path.of("src/test/resources/player");

  protected Browser browser;
  @TempDir protected Path folder;

  @RegisterExtension
  private final BeforeEachCallback share =
      context ->
          browser =
              context
                  .getRoot()
                  .getStore(ExtensionContext.Namespace.GLOBAL)
                  .getOrComputeIfAbsent(Browser.class, key -> Browser.start(), Browser.class);

  private final List<AutoCloseable> servers = new ArrayList<>();

  @BeforeEach
  void startAfresh() throws Exception {
    browser.reset(Files.createDirectory(folder.resolve(".downloads")));
  }

  @AfterEach
  void stopServers() throws Exception {
    browser.driver().get("about:blank");
    for (AutoCloseable server : servers) {
      server.close();
    }
  }

  protected <T extends AutoCloseable> T closing(T server) {
    servers.add(server);
    return server;
  }

  /** Clicks Save, and waits for the file. */
  protected Path save(String id) throws Exception {
    Path save = folder.resolve(".downloads/" + id + ".save");
    Files.deleteIfExists(save);
    browser.click("#save");
    Waiting.until("the download", () -> Files.exists(save) && Files.size(save) > 0);
    return save;
  }
}
