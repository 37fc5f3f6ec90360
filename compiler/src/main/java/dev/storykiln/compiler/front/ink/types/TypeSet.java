package dev.storykiln.compiler.front.ink.types;

import dev.storykiln.compiler.ir.ValueType;
import java.util.EnumSet;
import java.util.Set;

/** A set of {@link ValueType}s, as a bit for each. */
public record TypeSet(int bits) {
  public static final TypeSet NONE = new TypeSet(0);
  public static final TypeSet INT = of(ValueType.INT);
  public static final TypeSet BOOLEAN = of(ValueType.BOOLEAN);
  public static final TypeSet FLOAT = of(ValueType.FLOAT);
  public static final TypeSet STRING = of(ValueType.STRING);
  public static final TypeSet LIST = of(ValueType.LIST);
  public static final TypeSet TARGET = of(ValueType.TARGET);
  public static final TypeSet REFERENCE = of(ValueType.REFERENCE);
  public static final TypeSet NOTHING = of(ValueType.NOTHING);
  public static final TypeSet INTEGRAL = INT.or(BOOLEAN);
  public static final TypeSet NUMERIC = INTEGRAL.or(FLOAT);

  /** What the game may pass as an argument. */
  public static final TypeSet ANY_VALUE = NUMERIC.or(STRING).or(LIST).or(TARGET);

  /** What an unknown function may return. */
  public static final TypeSet ANY_RESULT = ANY_VALUE.or(NOTHING);

  @SuppressWarnings("EnumOrdinal") // The bits never leave this type's own operations.
  static TypeSet of(ValueType type) {
    return new TypeSet(1 << type.ordinal());
  }

  public TypeSet or(TypeSet other) {
    return new TypeSet(bits | other.bits);
  }

  public boolean meets(TypeSet other) {
    return (bits & other.bits) != 0;
  }

  /** Whether it has a type, and none that the other lacks. */
  public boolean isWithin(TypeSet other) {
    return bits != 0 && (bits & ~other.bits) == 0;
  }

  /** For a variable. One that is never given a value holds 0. */
  public Set<ValueType> asSet() {
    Set<ValueType> types = EnumSet.noneOf(ValueType.class);
    for (ValueType type : ValueType.values()) {
      if (meets(of(type))) {
        types.add(type);
      }
    }
    return types.isEmpty() ? EnumSet.of(ValueType.INT) : types;
  }
}
