package dev.storykiln.tools.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafetyTest {
  private static final String HOST = "Host: localhost:8";

  private static Served served;

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    Path images = Files.createDirectories(folder.resolve("tale/images"));
    Files.writeString(folder.resolve("private.png"), "not the story's");
    Files.writeString(images.resolve("é +.svg"), "<svg/>");
    Files.writeString(images.resolve("page.html"), "<p>");
    Files.createSymbolicLink(images.resolve("link.png"), folder.resolve("private.png"));
    served = Served.of(Files.writeString(images.resolveSibling("main.ha"), "@A says \"Hi\" END"));
  }

  @AfterAll
  static void stop() {
    served.close();
  }

  @Test
  void listensOnLoopback() {
    assertThat(served.server().address().getHost()).isEqualTo("127.0.0.1");
  }

  @ParameterizedTest
  @CsvSource({
    "Host: 127.0.0.1:20264, 200",
    "Host: LOCALHOST, 200",
    "Host: site.example:20264, 403",
    "Host: localhost.site.example, 403",
    "Accept: */*, 403",
  })
  void answersOnlyToItsOwnNames(String header, int status) throws Exception {
    assertThat(served.statusOf("/", header)).isEqualTo(status);
    assertThat(served.statusOf("/happening", header)).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "Origin: http://localhost:8, 200",
    "Sec-Fetch-Site: same-origin, 200",
    "Sec-Fetch-Mode: cors, 200",
    "Origin: http://localhost:9, 403",
    "Origin: null, 403",
    "Sec-Fetch-Site: same-site, 403",
    "Sec-Fetch-Site: cross-site, 403",
    "Sec-Fetch-Site: none, 403",
    "Referer: http://localhost:81/, 403",
    "Host: site.example, 403",
  })
  void theApiRefusesOtherSites(String header, int status) throws Exception {
    assertThat(served.statusOf("/happening", HOST, header)).isEqualTo(status);
  }

  @Test
  void anotherSiteMayLinkToThePlayerButNotFrameIt() throws Exception {
    String foreign = "Sec-Fetch-Site: cross-site";
    assertThat(served.statusOf("/", HOST, foreign, "Sec-Fetch-Dest: document")).isEqualTo(200);
    assertThat(served.statusOf("/", HOST, foreign, "Sec-Fetch-Dest: iframe")).isEqualTo(403);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/asset?story=tale&name=main.ha",
        "/asset?story=tale&name=../private.png",
        "/asset?story=tale&name=images/link.png",
        "/asset?story=..&name=private.png",
        "/web/../Gate.class",
        "/web/%2e%2e/Gate.class",
        "/web/",
      })
  void servesNothingButAssets(String path) throws Exception {
    assertThat(served.statusOf(path, HOST)).isEqualTo(404);
  }

  @ParameterizedTest
  @CsvSource({"%C3%A9+%2B.svg, image/svg+xml", "page.html, application/octet-stream"})
  void assetsAreInert(String name, String type) throws Exception {
    HttpResponse<String> asset = served.send("GET", "/asset?story=tale&name=images/" + name, "");
    assertThat(asset.headers().firstValue("Content-Type")).hasValue(type);
    assertThat(asset.headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("sandbox; default-src 'none'");
  }

  @Test
  void requestsAreBounded() throws Exception {
    String tooLarge = " ".repeat(Request.MAX_BYTES + 1);
    assertThat(served.send("POST", "/app/play", tooLarge).statusCode()).isEqualTo(413);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          null                                | 400
          {"story": "tale", "save": "?"}      | 400
          {"story": "tale", "moves": [null]}  | 400
          {"story": "tale", "moves": ["9"]}   | 400
          {}                                  | 404
          {"story": "tale", "save": "AAAA"}   | 422
          """)
  void aBadOrderIsExplained(String body, int status) throws Exception {
    HttpResponse<String> response = served.send("POST", "/app/play", body);
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.body()).startsWith("{\"error\":").doesNotContain("Exception");
  }
}
