package dev.storykiln.tools.serve;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.storykiln.runtime.StoryException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Sends each admitted request to its endpoint, and turns every failure into a JSON error. */
final class Router implements HttpHandler {
  interface Endpoint {
    Reply answer(Request request) throws IOException;
  }

  private record Mapping(String method, Endpoint endpoint) {}

  private final Map<String, Mapping> routes = new HashMap<>();

  /** A path that ends in {@code /*} stands for all in that folder. */
  Router on(String method, String path, Endpoint endpoint) {
    routes.put(path, new Mapping(method, endpoint));
    return this;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      answer(new Request(exchange)).send(exchange);
    }
  }

  private Reply answer(Request request) throws IOException {
    try {
      OriginCheck.admit(request);
      return find(request).answer(request);
    } catch (HttpException e) {
      return Reply.error(e.status, String.valueOf(e.getMessage()));
    } catch (StoryException e) {
      return Reply.error(HttpException.STORY_AT_FAULT, String.valueOf(e.getMessage()));
    } catch (RuntimeException | LinkageError e) {
      return Reply.error(HttpException.BROKEN, "this is a fault in Storykiln: " + e);
    }
  }

  private Endpoint find(Request request) {
    String path = request.path();
    String folder = path.substring(0, path.indexOf('/', 1) + 1);
    Mapping route = routes.getOrDefault(path, routes.get(folder + "*"));
    if (route == null) {
      throw new HttpException(HttpException.NOT_FOUND, "there is nothing at this address");
    }
    if (!route.method().equals(request.method())) {
      request.exchange().getResponseHeaders().set("Allow", route.method());
      throw new HttpException(
          HttpException.WRONG_METHOD, "this address takes only " + route.method());
    }
    return route.endpoint();
  }
}
