package dev.storykiln.tools.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.check.Checker;
import dev.storykiln.compiler.check.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.map.StoryMap;
import dev.storykiln.runtime.Story;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The map and the check of one edition, worked out in the background. */
final class Analysis {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(Checker.DEFAULT_SECONDS);

  private final StoryIr ir;
  private final ExecutorService analyst;

  private @Nullable Future<?> work;
  private String activity = "waiting";
  private @Nullable ObjectNode report;
  private String map = "";
  private int mapsDrawn;
  private boolean done;

  Analysis(StoryIr ir, ExecutorService analyst) {
    this.ir = ir;
    this.analyst = analyst;
  }

  synchronized void start(Story story) {
    if (work == null) {
      work = analyst.submit(() -> run(story));
    }
  }

  synchronized void cancel() {
    if (work == null) {
      work = CompletableFuture.completedFuture("never started");
    }
    work.cancel(true);
  }

  /** A check can take a minute, so a map without its findings comes first. */
  private void run(Story story) {
    try {
      tell("drawing the map");
      show(StoryMap.of(ir).svg());
      Report found = Checker.check(ir, story, TIME_LIMIT, this::tell);
      publish(found);
      show(StoryMap.of(found).svg());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException e) {
      tell("this is a fault in Storykiln: " + e);
    } finally {
      finish();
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
    // JavaScript would round a seed that is a number.
    for (JsonNode seeded : json.findParents("seed")) {
      ((ObjectNode) seeded).put("seed", seeded.get("seed").asText());
    }
    report = json;
  }

  private synchronized void finish() {
    done = true;
  }

  synchronized ObjectNode progress() {
    ObjectNode json = Json.object().put("done", done).put("activity", activity);
    return json.put("mapsDrawn", mapsDrawn).set("report", report);
  }

  /** The latest map as SVG, or empty. */
  synchronized String map() {
    return map;
  }
}
