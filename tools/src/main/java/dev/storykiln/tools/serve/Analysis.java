package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.map.StoryMap;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.web.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The map and the check of one version, worked out in the background. */
final class Analysis {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(Checker.DEFAULT_SECONDS);

  /** One check at a time, since each may want much memory. A map need not wait for any. */
  record Workers(ExecutorService checking, ExecutorService drawing) {
    Workers() {
      this(Executors.newSingleThreadExecutor(), Executors.newSingleThreadExecutor());
    }

    void stop() {
      checking.shutdownNow();
      drawing.shutdownNow();
    }
  }

  private final StoryIr ir;
  private final Workers workers;
  private final List<Future<?>> jobs = new ArrayList<>();

  private boolean cancelled;
  private int jobsDone;
  private String activity = "waiting its turn";
  private @Nullable ObjectNode report;
  private String map = "";
  private int mapsDrawn;

  Analysis(StoryIr ir, Workers workers) {
    this.ir = ir;
    this.workers = workers;
  }

  /** A check can take a minute, so a map without its findings comes first. */
  synchronized void start(Story story) {
    if (jobs.isEmpty()) {
      submit(workers.drawing(), () -> show(StoryMap.of(ir).svg()));
      submit(workers.checking(), () -> check(story));
    }
  }

  synchronized void cancel() {
    cancelled = true;
    jobs.forEach(job -> job.cancel(true));
  }

  private synchronized void submit(ExecutorService worker, Runnable job) {
    if (!cancelled) {
      jobs.add(worker.submit(() -> run(job)));
    }
  }

  private void run(Runnable job) {
    try {
      job.run();
    } catch (RuntimeException | OutOfMemoryError e) {
      tell("Storykiln could not check this: " + e);
    } finally {
      finishJob();
    }
  }

  private void check(Story story) {
    tell("starting");
    try {
      Report found = Checker.check(ir, story, TIME_LIMIT, this::tell);
      publish(found);
      submit(workers.drawing(), () -> show(StoryMap.of(found).svg()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void tell(String now) {
    activity = now;
  }

  private synchronized void show(String svg) {
    map = svg;
    mapsDrawn++;
  }

  private synchronized void publish(Report found) {
    ObjectNode json = found.toJson().put("summary", found.summary()).put("failed", found.failed());
    for (int i = 0; i < found.findings().size(); i++) {
      json.withObject("/findings/" + i).put("fails", found.findings().get(i).kind().fails());
    }
    report = json;
  }

  private synchronized void finishJob() {
    jobsDone++;
  }

  synchronized ObjectNode progress() {
    boolean done = !cancelled && jobsDone == jobs.size();
    ObjectNode json = Json.object().put("done", done).put("activity", activity);
    return json.put("mapsDrawn", mapsDrawn).set("report", report);
  }

  /** The latest map as SVG, or empty. */
  synchronized String map() {
    return map;
  }
}
