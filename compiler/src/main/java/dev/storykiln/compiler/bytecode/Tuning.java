package dev.storykiln.compiler.bytecode;

/**
 * The code generator's settings, which only tests and benchmarks have a reason to change.
 *
 * @param methodBytes the size at which code is cut; HotSpot never compiles a method over 8,000
 * @param shortcuts whether simple choices share table-driven code
 * @param sharedFrom the number of ops from which a story's places share their code
 */
public record Tuning(int methodBytes, boolean shortcuts, int sharedFrom) {
  public static final Tuning DEFAULT = new Tuning(7_990, true, 100_000);
}
