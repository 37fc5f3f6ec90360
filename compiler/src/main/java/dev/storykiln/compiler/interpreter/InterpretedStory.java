package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Program;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A story that is played by walking its IR. */
public final class InterpretedStory extends Story {
  private final StoryIr story;

  public InterpretedStory(StoryIr story) {
    super(
        Program.REVISION,
        Program.RELEASE,
        story.id(),
        story.about().title(),
        story.about().description());
    this.story = story;
  }

  /** A copy of where a game stands, on either engine, for tools that explain it. */
  public static Machine copyOf(Playthrough play) {
    return inspect(play);
  }

  static void write(Playthrough play, int word, long value) {
    overwrite(play, word, value);
  }

  @Override
  protected Program load() {
    return new Interpreter(new Layout(story));
  }

  @Override
  protected InputStream open(String resource) throws IOException {
    int index = Integer.parseInt(resource.substring(0, resource.indexOf('-')));
    return new ByteArrayInputStream(story.assets().get(index).content().read());
  }
}
