package dev.storykiln.maven;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.tools.plugin.StoryFolder;
import dev.storykiln.tools.serve.Library;
import dev.storykiln.tools.serve.StoryServer;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Plays the stories in a browser, and reloads them as they are edited, until Ctrl+C. */
@Mojo(name = "serve", threadSafe = true)
public final class ServeMojo extends StoryMojo {
  /** The port on the loopback address; 0 picks a free one. */
  @Parameter(property = "storykiln.port", defaultValue = "" + StoryServer.DEFAULT_PORT)
  private int port;

  /** The id of the one story to serve. The Happening API needs it if there are several. */
  @Parameter(property = "storykiln.story")
  private @Nullable String story;

  @Override
  void run(StoryFolder folder) throws MojoFailureException {
    try (Library library = Library.watching(folder.path(), story, this::reloaded)) {
      library.diagnostics().forEach(log()::report);
      if (library.ids().isEmpty()) {
        throw new MojoFailureException("There is no story that can be served in " + folder.path());
      }
      try (StoryServer server = StoryServer.start(library, port)) {
        getLog().info("Serving at " + server.address() + " (Ctrl+C stops it)");
        server.runUntilInterrupted();
      } catch (IOException e) {
        throw new MojoFailureException(e.getMessage() + "; pick another with -Dstorykiln.port", e);
      }
    }
  }

  private void reloaded(List<Diagnostic> diagnostics) {
    diagnostics.forEach(log()::report);
    boolean failed = diagnostics.stream().anyMatch(Diagnostic::isError);
    getLog().info(failed ? "Still serving the last good version" : "Reloaded");
  }
}
