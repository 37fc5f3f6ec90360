package dev.storykiln.compiler.map;

/** The choices that lead between two places, either way. {@code near} is nearer to the start. */
final class MapEdge {
  static final String INK = "#59636e";

  final MapNode near;
  final MapNode far;
  boolean outward;
  boolean inward;

  /** Whether one of the choices is a trap's point of no return. */
  boolean fatal;

  /** Whether no playthrough takes any of the choices. */
  boolean unused = true;

  MapEdge(MapNode near, MapNode far) {
    this.near = near;
    this.far = far;
  }

  String ink() {
    return fatal ? Badge.TRAP.ink : INK;
  }
}
