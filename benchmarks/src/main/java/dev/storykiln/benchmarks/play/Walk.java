package dev.storykiln.benchmarks.play;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Random choices through a story, with checksums of the screens that they lead to. Replaying a
 * batch throws if the engine shows anything else.
 */
public final class Walk implements Serializable {
  /** Steps between two checksums. */
  public static final int BATCH = 1_000;

  /** The seed of the story's own dice. */
  public static final long DICE = 1;

  private static final long serialVersionUID = 1;
  private static final byte RESTART = -1;

  private final byte[] picks;
  private final long[] stepSums;
  private final long[] readSums;
  private long openingTextSum;
  private double visitedShare;

  private Walk(int batches) {
    picks = new byte[batches * BATCH];
    stepSums = new long[batches];
    readSums = new long[batches];
  }

  static Walk record(StoryPlayer player, int locations, int batches, long seed) {
    Walk walk = new Walk(batches);
    SplittableRandom random = new SplittableRandom(seed);
    Set<String> visited = new HashSet<>(Set.of(player.location()));
    for (int i = 0; i < walk.picks.length; i++) {
      int count = Math.min(player.choiceCount(), Byte.MAX_VALUE);
      walk.picks[i] = count == 0 ? RESTART : (byte) random.nextInt(count);
      move(player, walk.picks[i]);
      visited.add(player.location());
      int batch = i / BATCH;
      walk.stepSums[batch] = walk.stepSums[batch] * 31 + player.choiceCount();
      walk.readSums[batch] = walk.readSums[batch] * 31 + glance(player);
      if (batch == 0) {
        walk.openingTextSum = walk.openingTextSum * 31 + wholeText(player);
      }
    }
    walk.visitedShare = visited.size() / (double) locations;
    return walk;
  }

  static Walk read(Path file) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Walk) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  void write(Path file) throws IOException {
    try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
      out.writeObject(this);
    }
  }

  public int batches() {
    return stepSums.length;
  }

  /** The share of the story's locations at which the walk sees a screen, from 0 to 1. */
  public double visitedShare() {
    return visitedShare;
  }

  /** Takes a batch's choices, and reads only how many are offered. */
  public void step(Replayer player, int batch) {
    long sum = 0;
    for (int i = batch * BATCH; i < (batch + 1) * BATCH; i++) {
      move(player, picks[i]);
      sum = sum * 31 + player.choiceCount();
    }
    expect(stepSums[batch], sum, batch);
  }

  /** Takes a batch's choices, and fetches each screen's lines and choice texts. */
  public void stepAndRead(Replayer player, int batch) {
    long sum = 0;
    for (int i = batch * BATCH; i < (batch + 1) * BATCH; i++) {
      move(player, picks[i]);
      sum = sum * 31 + glance(player);
    }
    expect(readSums[batch], sum, batch);
  }

  /** Plays the first batch of a new game, and compares every character of its text. */
  public void proofread(Replayer player) {
    long sum = 0;
    for (int i = 0; i < BATCH; i++) {
      move(player, picks[i]);
      sum = sum * 31 + wholeText(player);
    }
    expect(openingTextSum, sum, 0);
  }

  private static void move(Replayer player, byte pick) {
    if (pick == RESTART) {
      player.restart();
    } else {
      player.choose(pick);
    }
  }

  /** Touches each string without scanning it, which would time this loop and not the engine. */
  private static int glance(Replayer player) {
    int sum = 0;
    int lines = player.lineCount();
    for (int i = 0; i < lines; i++) {
      String line = player.lineText(i);
      sum += line.isEmpty() ? 0 : line.charAt(0);
    }
    int choices = player.choiceCount();
    for (int i = 0; i < choices; i++) {
      sum += player.choiceText(i).length();
    }
    return sum;
  }

  private static int wholeText(Replayer player) {
    int sum = 0;
    for (int i = 0; i < player.lineCount(); i++) {
      sum = sum * 31 + player.lineText(i).stripTrailing().hashCode();
    }
    for (int i = 0; i < player.choiceCount(); i++) {
      sum = sum * 31 + player.choiceText(i).hashCode();
    }
    return sum;
  }

  private static void expect(long recorded, long sum, int batch) {
    if (sum != recorded) {
      throw new IllegalStateException("the engines disagree in batch " + batch + " of the walk");
    }
  }
}
