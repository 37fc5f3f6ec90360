package dev.storykiln.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.storykiln.tools.web.Json;
import dev.storykiln.tools.web.Waiting;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** A server on a free port, and a plain client for it. */
record Served(Library library, StoryServer server) implements AutoCloseable {
  static final Path BUNDLED = Path.of("../stories/src/main/stories");

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  static Served of(Library library) throws IOException {
    return new Served(library, StoryServer.start(library, 0));
  }

  static Served of(Path source) throws IOException {
    Library library = Library.watching(source, null, diagnostics -> {});
    assertThat(library.ids()).as("%s", library.diagnostics()).isNotEmpty();
    return of(library);
  }

  /** Saves a file as careful editors do, and waits until the server has read it. */
  void edit(Path file, String text) throws Exception {
    long before = library.revision();
    Path draft = Files.writeString(file.resolveSibling(".draft"), text);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    Waiting.until("a reload", () -> library.revision() != before);
  }

  String url(String path) {
    return server.address() + path.substring(1);
  }

  HttpResponse<String> send(String method, String path, String body) throws Exception {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url(path)));
    return CLIENT.send(
        request.method(method, BodyPublishers.ofString(body)).build(), BodyHandlers.ofString());
  }

  JsonNode get(String path) throws Exception {
    return ok(send("GET", path, ""));
  }

  JsonNode post(String path, Object body) throws Exception {
    return ok(send("POST", path, Json.MAPPER.writeValueAsString(body)));
  }

  JsonNode play(Map<String, Object> order) throws Exception {
    return post("/app/play", order);
  }

  private static JsonNode ok(HttpResponse<String> response) throws IOException {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.MAPPER.readTree(response.body());
  }

  /** The status of a GET with exactly these headers, some of which a client would not send. */
  int statusOf(String path, String... headers) throws IOException {
    try (Socket socket = new Socket(server.address().getHost(), server.address().getPort())) {
      String head = "GET " + path + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
      socket.getOutputStream().write(head.getBytes(UTF_8));
      return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8), 9, 12, 10);
    }
  }

  @Override
  public void close() {
    server.close();
    library.close();
  }
}
