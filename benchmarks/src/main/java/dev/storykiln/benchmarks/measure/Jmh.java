package dev.storykiln.benchmarks.measure;

import dev.storykiln.benchmarks.play.Contender;
import dev.storykiln.benchmarks.play.Workspace;
import dev.storykiln.benchmarks.stories.Sample;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Runs one JMH body at a time.
 *
 * @param jvmOptions for the measured JVMs, which otherwise have default flags
 * @param log where JMH's own output goes
 */
public record Jmh(Workspace workspace, Effort effort, List<String> jvmOptions, PrintStream log) {
  private static final int ITERATIONS = 5;

  /**
   * Medians for one operation.
   *
   * @param spread the gap between the quartiles of the iterations, as a share of the median
   */
  public record Score(double nanos, double spread, double bytes) {}

  public Score step(Sample sample, Contender engine, boolean readsText) throws IOException {
    workspace.walk(sample);
    engine.prepare(workspace, sample);
    return run(
        options(StepBenchmark.class, readsText ? "stepAndRead" : "step", sample)
            .param("engine", engine.name()));
  }

  private ChainedOptionsBuilder options(Class<?> type, String method, Sample sample) {
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis());
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "." + method) + "$")
        .param("workspace", workspace.address())
        .param("story", sample.toString())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .forks(effort.forks())
        .jvmArgs(jvmOptions.toArray(String[]::new))
        .warmupIterations(warmups(sample))
        .warmupTime(iteration)
        .measurementIterations(ITERATIONS)
        .measurementTime(iteration)
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true);
  }

  /** A larger story has more code for the JIT compiler to get through. */
  private static int warmups(Sample sample) {
    return 5 + (int) Math.sqrt(sample.size() / 60.0);
  }

  private Score run(ChainedOptionsBuilder options) throws IOException {
    try {
      RunResult result =
          new Runner(
                  options.build(),
                  OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
              .runSingle();
      Statistics time = result.getPrimaryResult().getStatistics();
      Statistics bytes =
          Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getStatistics();
      double median = time.getPercentile(50);
      double spread = (time.getPercentile(75) - time.getPercentile(25)) / median;
      return new Score(median, spread, bytes.getPercentile(50));
    } catch (RunnerException e) {
      throw new IOException("a benchmark failed", e);
    }
  }
}
