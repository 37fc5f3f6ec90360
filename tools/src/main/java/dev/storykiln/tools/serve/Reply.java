package dev.storykiln.tools.serve;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.tools.web.Json;
import dev.storykiln.tools.web.MediaTypes;
import java.io.IOException;
import java.util.Map;

/** An answer, with the headers that tell a browser how little it may do with it. */
final class Reply {
  private static final int OK = 200;

  private static final String PAGE_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " media-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  /** Even opened in a tab of its own, a story's file runs no script and fetches nothing. */
  private static final String INERT_POLICY =
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

  private static final String JSON = "application/json";

  private static final Map<String, String> PAGE_TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8");

  private final int status;
  private final String type;
  private final byte[] body;
  private final String policy;
  private final String caching;

  private Reply(int status, String type, byte[] body, String policy, String caching) {
    this.status = status;
    this.type = type;
    this.body = body;
    this.policy = policy;
    this.caching = caching;
  }

  static Reply json(Object value) throws IOException {
    return json(OK, value);
  }

  static Reply error(int status, String message) throws IOException {
    return json(status, Map.of("error", message));
  }

  private static Reply json(int status, Object value) throws IOException {
    return new Reply(status, JSON, Json.MAPPER.writeValueAsBytes(value), INERT_POLICY, "no-store");
  }

  /** One of the player's own files. */
  static Reply page(String name, byte[] content) {
    return new Reply(
        OK,
        PAGE_TYPES.getOrDefault(FileNames.extension(name), MediaTypes.of(name)),
        content,
        PAGE_POLICY,
        "no-store");
  }

  /** A file that a story's author controls. Its address must change whenever it does. */
  static Reply asset(String name, byte[] content) {
    return new Reply(OK, MediaTypes.of(name), content, INERT_POLICY, "private, max-age=3600");
  }

  void send(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type);
    headers.set("Content-Security-Policy", policy);
    headers.set("Cache-Control", caching);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    if (body.length == 0 || exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
