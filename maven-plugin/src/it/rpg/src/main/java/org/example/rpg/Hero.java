package org.example.rpg;

import java.util.Map;

/** The character sheet, which the story can only ask about. */
final class Hero {
  final String name;
  private final Map<String, Integer> stats = Map.of("climb", 12);

  Hero(String name) {
    this.name = name;
  }

  /** A heavy purse is a hindrance. */
  long test(String stat, long gold) {
    return stats.get(stat) - gold;
  }
}
