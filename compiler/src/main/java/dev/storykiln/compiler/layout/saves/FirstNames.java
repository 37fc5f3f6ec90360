package dev.storykiln.compiler.layout.saves;

import java.util.HashMap;
import java.util.Map;

/** What things were called before all renames. Hashes use these, since no save could rename one. */
final class FirstNames {
  private final Map<String, String> former = new HashMap<>();

  FirstNames(Map<String, String> renamed) {
    renamed.forEach((from, to) -> former.putIfAbsent(bare(to), bare(from)));
  }

  /** A variable may be renamed with or without its {@code $}. */
  static String bare(String name) {
    return name.startsWith("$") ? name.substring(1) : name;
  }

  String of(String name) {
    if (former.isEmpty()) {
      return name;
    }
    String first = name;
    for (int hops = 0; hops < former.size() && former.containsKey(first); hops++) {
      first = former.get(first);
    }
    int dot = first.lastIndexOf('.');
    return dot > 0 && first.equals(name)
        ? of(first.substring(0, dot)) + "." + of(first.substring(dot + 1))
        : first;
  }
}
