package dev.storykiln.compiler.check;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Some work on a thread of its own, which closing stops. */
final class Worker<T> implements AutoCloseable {
  /** Diagrams and the story's graph are walked by recursion, as deep as they are long. */
  private static final long STACK_BYTES = 1L << 30;

  private static final long POLL_MILLIS = 50;

  private final StoryIr story;
  private final FutureTask<T> task;
  private final Thread thread;

  Worker(StoryIr story, Callable<T> work) {
    this.story = story;
    task = new FutureTask<>(work);
    thread = new Thread(null, task, "storykiln-check", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }

  T result() throws InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("the check of " + story.id() + " broke down", e.getCause());
    }
  }

  /** Waits for as long as a budget allows. */
  void await(Budget budget) {
    try {
      for (thread.join(POLL_MILLIS); thread.isAlive(); thread.join(POLL_MILLIS)) {
        budget.check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Returns once the work has stopped, and throws if it had broken down. */
  void stop() throws InterruptedException {
    if (task.cancel(true)) {
      thread.join();
    } else {
      result();
    }
  }

  @Override
  public void close() {
    task.cancel(true);
  }
}
