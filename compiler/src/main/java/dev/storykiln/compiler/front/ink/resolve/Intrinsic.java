package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.ir.Builtin;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** ink's built-in functions, each under its name there. */
public enum Intrinsic implements Referent {
  CHOICE_COUNT(0, Builtin.CHOICE_COUNT),
  TURNS(0, Builtin.LAST_TURN),
  TURNS_SINCE(1, Builtin.LAST_TURN),
  READ_COUNT(1, Builtin.VISITS),
  RANDOM(2, Builtin.REQUIRE_INT),
  SEED_RANDOM(1, Builtin.SEED_DICE),
  MIN(2, Builtin.MIN),
  MAX(2, Builtin.MAX),
  POW(2, Builtin.POWER),
  FLOOR(1, Builtin.FLOOR),
  CEILING(1, Builtin.CEILING),
  INT(1, Builtin.TO_INT),
  FLOAT(1, Builtin.TO_FLOAT),
  LIST_ALL(1, Builtin.LIST_ALL),
  LIST_INVERT(1, Builtin.LIST_INVERT),
  LIST_MIN(1, Builtin.LIST_MIN),
  LIST_MAX(1, Builtin.LIST_MAX),
  LIST_COUNT(1, Builtin.LIST_COUNT),
  LIST_VALUE(1, Builtin.LIST_VALUE),
  LIST_RANGE(3, Builtin.LIST_RANGE),
  LIST_RANDOM(1, Builtin.LIST_RANDOM);

  static final Map<String, Intrinsic> BY_NAME = byName();

  final int arity;
  private final Builtin builtin;

  Intrinsic(int arity, Builtin builtin) {
    this.arity = arity;
    this.builtin = builtin;
  }

  private static Map<String, Intrinsic> byName() {
    Map<String, Intrinsic> byName = new LinkedHashMap<>();
    for (Intrinsic each : values()) {
      byName.put(each.name(), each);
    }
    return Collections.unmodifiableMap(byName);
  }

  /** The operation that it is or is built on, and whose type its result has. */
  public Builtin builtin() {
    return builtin;
  }
}
