package dev.storykiln.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.tools.web.InBrowser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExportCommandTest extends InBrowser {
  @Test
  void writesASiteThatPlaysFromADisk() throws Exception {
    Path site = folder.resolve("my site");
    Run several = Run.of("export", BUNDLED, "-o", site);
    assertThat(several.exitCode()).isEqualTo(2);
    assertThat(several.err()).contains("pick a story with --story");

    Run run = Run.of("export", BUNDLED, "--story", "cloak", "-o", site);
    assertThat(run.exitCode()).as(run.err()).isZero();
    browser.driver().get(site.resolve("index.html").toUri().toString());
    browser.await("h1", "Cloak of Darkness");
    browser.run("return document.querySelector('.picture img').decode()");
    browser.choose(1);
    assertThat(browser.has("#undo:enabled")).isTrue();
    assertThat(browser.complaints()).isEmpty();
  }
}
