package dev.storykiln.benchmarks.measure;

/**
 * How long to measure.
 *
 * @param forks JVMs for each JMH figure; 0 runs in this one, which is only good for tests
 * @param iterationMillis the length of each JMH iteration
 * @param processes JVMs for each figure that is timed from a cold start
 * @param largestStory generated stories of more locations are left out, unless asked for by name
 */
public record Effort(int forks, int iterationMillis, int processes, int largestStory) {
  public static final Effort QUICK = new Effort(1, 60, 1, 300);
  public static final Effort NORMAL = new Effort(1, 130, 5, 30_000);
  public static final Effort THOROUGH = new Effort(3, 500, 11, 30_000);
}
