package dev.storykiln.benchmarks.measure;

/**
 * How long to measure.
 *
 * @param forks JVMs for each JMH figure; 0 runs in this one, which is only good for tests
 * @param warmUpMillis the longest wait for the JIT compiler
 * @param iterationMillis the length of each JMH iteration
 * @param processes JVMs for each figure that is timed from a cold start
 * @param largestStory generated stories of more locations are left out, unless asked for by name
 * @param largestInkStory blade-ink leaves out larger mazes, which it is slow to compile
 * @param crowd playthroughs held at once
 */
public record Effort(
    int forks,
    int warmUpMillis,
    int iterationMillis,
    int processes,
    int largestStory,
    int largestInkStory,
    int crowd) {
  public static final Effort QUICK = new Effort(1, 3_000, 40, 1, 300, 300, 100_000);
  public static final Effort NORMAL = new Effort(1, 7_000, 200, 5, 30_000, 3_000, 1_000_000);
  public static final Effort THOROUGH = new Effort(3, 60_000, 500, 11, 30_000, 30_000, 1_000_000);
}
