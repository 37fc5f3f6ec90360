package dev.storykiln.tools.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;

/** Waits for something that another thread or process brings about. */
public final class Waiting {
  private Waiting() {}

  public static void until(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("waiting for " + what).isLessThan(1500);
      Thread.sleep(10);
    }
  }
}
