package dev.storykiln.tools.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.sun.net.httpserver.HttpExchange;
import dev.storykiln.tools.web.Json;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Objects;

/** What a client sent. */
record Request(HttpExchange exchange) {
  static final int MAX_BYTES = 4 << 20;

  String method() {
    return exchange.getRequestMethod();
  }

  String path() {
    return Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
  }

  /** The path after its first folder. */
  String rest() {
    return path().substring(path().indexOf('/', 1) + 1);
  }

  /** A header's values, joined so that a second one cannot hide; empty if there is none. */
  String header(String name) {
    var values = exchange.getRequestHeaders().get(name);
    return values == null ? "" : String.join(", ", values);
  }

  String parameter(String name) {
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    for (String pair : query.split("&", -1)) {
      if (pair.startsWith(name + "=")) {
        return URLDecoder.decode(pair.substring(name.length() + 1), UTF_8);
      }
    }
    throw new HttpException(HttpException.BAD_REQUEST, "the address needs the parameter " + name);
  }

  /** The body as JSON, whatever its {@code Content-Type} says. */
  <T> T body(Class<T> type, String expected) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new HttpException(
          HttpException.TOO_LARGE, "a request may have " + (MAX_BYTES >> 20) + " MiB");
    }
    T body;
    try {
      body = Json.MAPPER.readValue(bytes, type);
    } catch (JsonProcessingException e) {
      body = null;
    }
    if (body == null) {
      throw new HttpException(HttpException.BAD_REQUEST, "the body must be " + expected);
    }
    return body;
  }
}
