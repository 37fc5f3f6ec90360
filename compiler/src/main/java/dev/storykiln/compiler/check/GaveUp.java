package dev.storykiln.compiler.check;

/** Ends an attempt at a proof. The message finishes the sentence "not proved: ...". */
final class GaveUp extends RuntimeException {
  private static final long serialVersionUID = 1L;

  GaveUp(String reason) {
    super(reason, null, false, false);
  }
}
