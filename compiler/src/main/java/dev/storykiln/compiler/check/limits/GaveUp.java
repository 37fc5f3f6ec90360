package dev.storykiln.compiler.check.limits;

/** Ends an attempt at a proof. The message finishes the sentence "not proved: ...". */
public final class GaveUp extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public GaveUp(String reason) {
    super(reason, null, false, false);
  }
}
