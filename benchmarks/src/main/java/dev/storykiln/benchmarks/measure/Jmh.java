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
import org.openjdk.jmh.profile.CompilerProfiler;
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
  private static final int WARM_UPS = 2;
  private static final int ITERATIONS = 5;
  private static final double TOLERANCE = 0.2;

  /**
   * Medians for one operation.
   *
   * @param steady whether the iterations agreed, and the JIT compiler left them in peace
   */
  public record Score(double nanos, double bytes, boolean steady) {}

  public Score step(Sample sample, Contender engine, boolean readsText) throws IOException {
    workspace.walk(sample);
    engine.prepare(workspace, sample);
    return run(
        options(StepBenchmark.class, sample)
            .param("engine", engine.name())
            .param("readsText", String.valueOf(readsText)));
  }

  public Score wander(Sample sample, Contender engine, WanderBenchmark.Work work)
      throws IOException {
    engine.prepare(workspace, sample);
    return run(
        options(WanderBenchmark.class, sample)
            .param("engine", engine.name())
            .param("work", work.name()));
  }

  public Score call(Sample sample, SaveBenchmark.TimedCall call) throws IOException {
    Contender.COMPILED.prepare(workspace, sample);
    // These calls allocate so fast that the heap goes on growing after the JIT has finished.
    return run(
        options(SaveBenchmark.class, sample)
            .param("call", call.name())
            .warmupIterations(6 * WARM_UPS));
  }

  private ChainedOptionsBuilder options(Class<?> type, Sample sample) {
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis());
    return new OptionsBuilder()
        .include(Pattern.quote(type.getName() + "."))
        .param("workspace", workspace.address())
        .param("story", sample.address())
        .param("warmUpMillis", String.valueOf(effort.warmUpMillis()))
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .forks(effort.forks())
        .jvmArgs(jvmOptions.toArray(String[]::new))
        .warmupIterations(WARM_UPS)
        .warmupTime(iteration)
        .measurementIterations(ITERATIONS)
        .measurementTime(iteration)
        .addProfiler(GCProfiler.class)
        .addProfiler(CompilerProfiler.class)
        .shouldFailOnError(true);
  }

  private Score run(ChainedOptionsBuilder options) throws IOException {
    try {
      RunResult result =
          new Runner(
                  options.build(),
                  OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
              .runSingle();
      Statistics time = result.getPrimaryResult().getStatistics();
      double median = time.getPercentile(50);
      double spread = (time.getPercentile(75) - time.getPercentile(25)) / median;
      double compiling =
          secondary(result, "compiler.time.profiled").getSum()
              / (time.getN() * effort.iterationMillis());
      double bytes = secondary(result, "gc.alloc.rate.norm").getPercentile(50);
      return new Score(median, bytes, spread < TOLERANCE && compiling < TOLERANCE);
    } catch (RunnerException e) {
      throw new IOException("a benchmark failed", e);
    }
  }

  private static Statistics secondary(RunResult result, String name) {
    return Objects.requireNonNull(result.getSecondaryResults().get(name), name).getStatistics();
  }
}
