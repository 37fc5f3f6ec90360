package dev.storykiln.compiler.map;

/** What a map says about a place. The first that a place has gives it its colours. */
enum Badge {
  ERROR("story error", "#fde2e0", "#b3261e"),
  STUCK("stuck", "#fde2e0", "#b3261e"),
  TRAP("trap", "#fde2e0", "#b3261e"),
  UNREACHABLE("unreachable", "#f4f4f4", "#6b6b6b"),
  WIN("winning ending", "#dcf3e0", "#1e6b34"),
  UNWINNABLE("unwinnable", "#fff1cf", "#875a00"),
  LOSE("losing ending", "#e9e2f5", "#5b3f94"),
  START("start", "#dfecfb", "#1a5596");

  final String words;
  final String fill;
  final String ink;

  Badge(String words, String fill, String ink) {
    this.words = words;
    this.fill = fill;
    this.ink = ink;
  }
}
