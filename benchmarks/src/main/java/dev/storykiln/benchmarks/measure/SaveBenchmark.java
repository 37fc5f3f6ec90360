package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** Saves, restores, starts and copies. It takes many games in turn, as a server would. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SaveBenchmark extends JmhParameters {
  private static final int GAMES = 256;
  private static final int STEPS_BETWEEN_GAMES = 1_000;

  /** The call that is timed. */
  public enum TimedCall {
    SAVE,
    RESTORE,
    START,
    COPY
  }

  @Param public TimedCall call;

  private Story tale;
  private Playthrough[] games;
  private byte[][] saves;
  private int turn;

  /** Games of a story without endings, each far from the start and from the others. */
  public static Playthrough[] midGames(Story story) {
    SplittableRandom random = new SplittableRandom(1);
    Playthrough game = story.start(1);
    Playthrough[] games = new Playthrough[GAMES];
    for (int i = 0; i < GAMES; i++) {
      for (int step = 0; step < STEPS_BETWEEN_GAMES; step++) {
        game.choose(random.nextInt(game.choiceCount()));
      }
      games[i] = game.copy();
    }
    return games;
  }

  @Setup
  public void open(Blackhole sink) throws IOException {
    tale = Workspace.at(workspace).compiled(Sample.named(story), true);
    games = midGames(tale);
    saves = Arrays.stream(games).map(Playthrough::save).toArray(byte[][]::new);
    for (int i = 0; i < GAMES; i++) {
      if (Crowd.digest(tale.restore(saves[i])) != Crowd.digest(games[i])) {
        throw new IllegalStateException("a restored game differs from the one that was saved");
      }
    }
    WarmUp.run(() -> sink.consume(make()), warmUpMillis);
  }

  @Benchmark
  public Object make() {
    int game = turn++ & (GAMES - 1);
    return switch (call) {
      case SAVE -> games[game].save();
      case RESTORE -> tale.restore(saves[game]);
      case START -> tale.start();
      case COPY -> games[game].copy();
    };
  }
}
