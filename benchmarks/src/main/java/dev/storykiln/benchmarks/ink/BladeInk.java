package dev.storykiln.benchmarks.ink;

import com.bladecoder.ink.compiler.Compiler;
import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.Story;
import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** blade-ink, called as its own documentation shows. */
public final class BladeInk implements Peer {
  /** Compiles the ink file that is named first to the JSON file that is named second. */
  public static void main(String[] files) throws IOException {
    Files.writeString(
        Path.of(files[1]), new BladeInk().compile(Files.readString(Path.of(files[0]))));
  }

  @Override
  public String compile(String ink) {
    Compiler.Options options = new Compiler.Options();
    options.countAllVisits = false;
    try {
      return new Compiler(ink, options).compile().toJson();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Player load(String json) {
    try {
      return new InkPlayer(new Story(json));
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static final class InkPlayer implements Player {
    private final Story story;
    private final List<String> lines = new ArrayList<>();
    private List<Choice> choices = List.of();

    InkPlayer(Story story) throws Exception {
      this.story = story;
      advance();
    }

    @Override
    public void start() {
      try {
        story.resetState();
        advance();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void choose(int index) {
      try {
        story.chooseChoiceIndex(index);
        advance();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }

    private void advance() throws Exception {
      lines.clear();
      while (story.canContinue()) {
        lines.add(story.Continue());
      }
      choices = story.getCurrentChoices();
    }

    @Override
    public int choiceCount() {
      return choices.size();
    }

    @Override
    public String choiceText(int index) {
      return choices.get(index).getText();
    }

    @Override
    public int lineCount() {
      return lines.size();
    }

    @Override
    public String lineText(int index) {
      return lines.get(index);
    }
  }
}
