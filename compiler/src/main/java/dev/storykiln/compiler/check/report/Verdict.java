package dev.storykiln.compiler.check.report;

import java.util.Locale;

/**
 * What a check knows about one kind of fault.
 *
 * @param found whether there is a finding
 * @param obstacle why there may be findings that were missed, or empty if there are none
 */
public record Verdict(Topic topic, boolean found, String obstacle) {
  /** The questions that a check asks, gravest first. */
  public enum Topic {
    RUNTIME_ERROR("story errors"),
    STUCK("stuck screens"),
    TRAP("traps"),
    UNWINNABLE("unwinnable games"),
    UNREACHABLE("unreachable parts"),
    TREASURE("faults in its treasure");

    private final String faults;

    Topic(String faults) {
      this.faults = faults;
    }

    /** Its faults in words, such as {@code story errors}. */
    public String faults() {
      return faults;
    }

    /** Whether its faults fail the check. The others warn. */
    public boolean fails() {
      return compareTo(TRAP) <= 0;
    }

    /** Its name in reports, such as {@code runtime-error}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * {@code proved} if there is no such fault, {@code found} if there is, or else {@code undecided}.
   */
  public String status() {
    return found ? "found" : obstacle.isEmpty() ? "proved" : "undecided";
  }

  @Override
  public String toString() {
    String state = found ? "found" : obstacle.isEmpty() ? "none" : "undecided";
    return topic.faults()
        + ": "
        + state
        + (obstacle.isEmpty() ? "" : (found ? ", and maybe more," : ",") + " because " + obstacle);
  }
}
