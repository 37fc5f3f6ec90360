package dev.storykiln.benchmarks.measure;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.StoryJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Holds many playthroughs of one story in a small heap, and steps them from several threads. */
public final class Crowd {
  public static final int HEAP_MEGABYTES = 384;
  public static final int THREADS = 4;

  private static final int ROUNDS = 4;
  private static final int STEPS_PER_ROUND = 10;
  public static final int STEPS = ROUNDS * STEPS_PER_ROUND;

  /** Times are for stepping the whole crowd, loading and warm-up included. */
  public record Figures(double bytesEach, double sharedSeconds, double aloneSeconds) {}

  private final Playthrough[] games;

  private Crowd(int size) {
    games = new Playthrough[size];
  }

  /** Runs in a JVM of its own, and fails if the threads' results differ from one thread's. */
  public static Figures measure(Path jar, int size) throws IOException {
    double[] figures =
        Launch.java(
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-cp",
                Launch.OWN_CLASS_PATH,
                Crowd.class.getName(),
                jar,
                size)
            .figures();
    return new Figures(figures[0], figures[1] / 1e9, figures[2] / 1e9);
  }

  public static void main(String[] arguments)
      throws IOException, InterruptedException, ExecutionException {
    Story story = StoryJar.open(Path.of(arguments[0])).get(0);
    Crowd crowd = new Crowd(Integer.parseInt(arguments[1]));
    // The threads go first, so that they also race to load the story's code and text.
    long shared = crowd.play(story, THREADS);
    int[] results = crowd.digests();
    long full = Footprint.usedHeap();
    Arrays.fill(crowd.games, null);
    double bytesEach = (full - Footprint.usedHeap()) / (double) crowd.games.length;
    long alone = crowd.play(story, 1);
    if (!Arrays.equals(results, crowd.digests())) {
      throw new IllegalStateException("several threads and one thread got different results");
    }
    System.out.println(bytesEach + " " + shared + " " + alone);
  }

  private long play(Story story, int threads) throws InterruptedException, ExecutionException {
    Arrays.setAll(games, story::start);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      long start = System.nanoTime();
      for (int round = 0; round < ROUNDS; round++) {
        for (Future<Object> share : pool.invokeAll(shares(round, threads))) {
          share.get();
        }
      }
      return System.nanoTime() - start;
    } finally {
      pool.shutdown();
    }
  }

  private List<Callable<Object>> shares(int round, int count) {
    List<Callable<Object>> shares = new ArrayList<>();
    for (int share = 0; share < count; share++) {
      int from = games.length * share / count;
      int to = games.length * (share + 1) / count;
      shares.add(Executors.callable(() -> step(from, to, round)));
    }
    return shares;
  }

  private void step(int from, int to, int round) {
    for (int player = from; player < to; player++) {
      SplittableRandom random = new SplittableRandom((long) player * ROUNDS + round);
      Playthrough game = games[player];
      for (int step = 0; step < STEPS_PER_ROUND; step++) {
        game.choose(((random.nextInt() >>> 16) * game.choiceCount()) >>> 16);
      }
    }
  }

  private int[] digests() {
    return Arrays.stream(games).mapToInt(Crowd::digest).toArray();
  }

  /** A hash of a game's whole state, and of what it shows. */
  static int digest(Playthrough game) {
    return Arrays.hashCode(game.save()) * 31 + game.lineText(0).hashCode() + game.choiceCount();
  }
}
