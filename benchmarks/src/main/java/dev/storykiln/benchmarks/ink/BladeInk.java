package dev.storykiln.benchmarks.ink;

import com.bladecoder.ink.compiler.Compiler;
import com.bladecoder.ink.compiler.IFileHandler;
import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.Error.ErrorType;
import com.bladecoder.ink.runtime.Story;
import dev.storykiln.benchmarks.play.Peer;
import dev.storykiln.benchmarks.play.Replayer;
import dev.storykiln.benchmarks.play.Wanderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** blade-ink, called as its own documentation shows. */
public final class BladeInk implements Peer {
  /** Compiles the ink file that is named first to the JSON file that is named second. */
  public static void main(String[] files) throws IOException {
    Files.writeString(Path.of(files[1]), new BladeInk().compile(Path.of(files[0])));
  }

  /** blade-ink's methods throw {@link Exception}. */
  static <T> T unchecked(Callable<T> call) {
    try {
      return call.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String compile(Path main) {
    return unchecked(() -> compile(main, ""));
  }

  private static String compile(Path main, String addition) throws Exception {
    Compiler.Options options = new Compiler.Options();
    options.countAllVisits = false;
    options.errorHandler =
        (message, type) -> {
          if (type == ErrorType.Error) {
            throw new IllegalStateException(message);
          }
        };
    options.fileHandler =
        new IFileHandler() {
          @Override
          public String resolveInkFilename(String name) {
            return main.resolveSibling(name).toString();
          }

          @Override
          public String loadInkFileContents(String path) throws IOException {
            return Files.readString(Path.of(path)).replace("\uFEFF", "");
          }
        };
    String ink = options.fileHandler.loadInkFileContents(main.toString());
    return new Compiler(ink + addition, options).compile().toJson();
  }

  /** A story error ends a game, as it leaves no choices. */
  static Story open(String json) throws Exception {
    Story story = new Story(json);
    story.setAllowExternalFunctionFallbacks(true);
    story.onError = (message, type) -> {};
    return story;
  }

  @Override
  public Replayer load(String json) {
    return unchecked(() -> new BladeReplayer(open(json)));
  }

  @Override
  public Wanderer wander(String json) {
    return unchecked(() -> new BladeWanderer(open(json)));
  }

  @Override
  public double proofread(Path main, dev.storykiln.runtime.Story ours, int screens) {
    return unchecked(() -> new Proofreader(compile(main, Proofreader.DICE)).compare(ours, screens));
  }

  private static final class BladeReplayer implements Replayer {
    private final Story story;
    private final List<String> lines = new ArrayList<>();
    private List<Choice> choices;

    BladeReplayer(Story story) throws Exception {
      this.story = story;
      choices = advance();
    }

    @Override
    public void start() {
      choices =
          unchecked(
              () -> {
                story.resetState();
                return advance();
              });
    }

    @Override
    public void choose(int index) {
      choices =
          unchecked(
              () -> {
                story.chooseChoiceIndex(index);
                return advance();
              });
    }

    private List<Choice> advance() throws Exception {
      lines.clear();
      while (story.canContinue()) {
        lines.add(story.Continue());
      }
      return story.getCurrentChoices();
    }

    @Override
    public int choiceCount() {
      return choices.size();
    }

    @Override
    public int lineCount() {
      return lines.size();
    }

    @Override
    public String choiceText(int index) {
      return choices.get(index).getText();
    }

    @Override
    public String lineText(int index) {
      return lines.get(index);
    }
  }
}
