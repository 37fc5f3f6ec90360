package dev.storykiln.compiler.ir;

/**
 * The types of values. Each fits in one 64-bit word, which says what type it has, so a variable
 * that may hold several needs no box and no conversion.
 */
public enum ValueType {
  /** An integer of 64 bits. It cannot share a variable with another type. */
  LONG,
  /** An integer of 32 bits. */
  INT,
  BOOLEAN,
  FLOAT,
  STRING,
  /** A set of {@link ListItem}s. */
  LIST,
  /** An {@link EntryPoint}. */
  TARGET,
  /** The {@link Value.Address} of a variable. */
  REFERENCE,
  NOTHING
}
