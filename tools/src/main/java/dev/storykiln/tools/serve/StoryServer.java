package dev.storykiln.tools.serve;

import com.sun.net.httpserver.HttpServer;
import dev.storykiln.tools.web.PlayerFiles;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a library to browsers and to Happening front ends, on the loopback address only. */
public final class StoryServer implements AutoCloseable {
  public static final int DEFAULT_PORT = 20264;

  private static final int LAST_PORT = 65535;
  private static final int THREADS = 16;

  private final HttpServer http;
  private final ExecutorService workers = Executors.newFixedThreadPool(THREADS);

  private StoryServer(HttpServer http, Library library) {
    this.http = http;
    http.createContext("/", routes(library));
    http.setExecutor(workers);
    http.start();
  }

  /**
   * Starts to listen; port 0 picks a free one.
   *
   * @throws IOException with a message for the user, if the port cannot be had
   */
  public static StoryServer start(Library library, int port) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new IOException("a port is from 0 to " + LAST_PORT + ", not " + port);
    }
    // Headers and body are separate writes, and Nagle's algorithm would hold the second for 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    // A client that stalls must not keep its thread.
    System.setProperty("sun.net.httpserver.maxReqTime", "10");
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    try {
      return new StoryServer(HttpServer.create(new InetSocketAddress(loopback, port), 0), library);
    } catch (BindException e) {
      throw new IOException("cannot listen on port " + port + ": " + e.getMessage(), e);
    }
  }

  private static Router routes(Library library) {
    HappeningApi api = new HappeningApi(library);
    Catalogue catalogue = new Catalogue(library);
    Panel panel = new Panel(library);
    return new Router()
        .on("GET", "/", request -> ownFile("index.html"))
        .on("GET", "/web/*", request -> ownFile(request.rest()))
        .on("GET", "/asset", catalogue::asset)
        .on("GET", "/app/catalogue", request -> catalogue.list())
        .on("GET", "/app/story", catalogue::story)
        .on("POST", "/app/play", request -> ServedTurn.answer(library, request))
        .on("GET", "/app/status", request -> panel.status())
        .on("GET", "/app/errors", request -> panel.errors())
        .on("GET", "/app/warnings", panel::warnings)
        .on("GET", "/app/analysis", panel::analysis)
        .on("GET", "/app/map", panel::map)
        .on("GET", "/happening", request -> api.next())
        .on("POST", "/choice", api::choose)
        .on("POST", "/restart", request -> api.restart())
        .on("GET", "/character/*", request -> api.character(request.rest()));
  }

  private static Reply ownFile(String name) throws IOException {
    return Reply.page(
        name,
        PlayerFiles.read(name)
            .orElseThrow(
                () -> new HttpException(HttpException.NOT_FOUND, "the player has no such file")));
  }

  /** The address of the front page. */
  public URI address() {
    InetSocketAddress bound = http.getAddress();
    return URI.create("http://" + bound.getHostString() + ":" + bound.getPort() + "/");
  }

  /** Returns when this thread is interrupted, which it then no longer is. */
  public void runUntilInterrupted() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      close();
    }
  }

  @Override
  public void close() {
    http.stop(0);
    workers.shutdownNow();
  }
}
