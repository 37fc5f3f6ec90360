package dev.storykiln.compiler.check.domain;

import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.layout.Literals;
import dev.storykiln.runtime.spi.Word;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands for one value or for many. */
public sealed interface AbstractValue
    permits Interval,
        AbstractValue.Known,
        AbstractValue.Unknown,
        AbstractValue.SizedList,
        AbstractValue.Reference,
        AbstractValue.Stamp {
  /** A bit for each {@linkplain Word#kind kind} that it may have. */
  int kinds();

  default boolean isExact() {
    return true;
  }

  default Blame blame() {
    return Blame.NONE;
  }

  /** The same values, with other causes of the doubt among them. */
  default AbstractValue blamedOn(Blame causes) {
    return this;
  }

  /** The integers that it may be. */
  default Interval number() {
    return Interval.between(Integer.MIN_VALUE, Integer.MAX_VALUE, blame());
  }

  /**
   * One value that is not an integer.
   *
   * @param content a string's text, a list's {@link BitSet}, or else the word
   */
  record Known(int kind, Object content) implements AbstractValue {
    public static final Known TRUE = new Known(Word.BOOLEAN, Word.TRUE);
    public static final Known FALSE = new Known(Word.BOOLEAN, Word.FALSE);
    public static final Known NOTHING = new Known(Word.NOTHING, Word.NONE);

    @Override
    public int kinds() {
      return 1 << kind;
    }
  }

  /** Any value of some kinds. */
  record Unknown(int kinds, Blame blame) implements AbstractValue {
    @Override
    public boolean isExact() {
      return false;
    }

    @Override
    public AbstractValue blamedOn(Blame causes) {
      return new Unknown(kinds, causes);
    }
  }

  /**
   * Any list with so many items.
   *
   * @param overlap a known list with which it has an item in common
   */
  record SizedList(int fewest, int most, @Nullable AbstractValue overlap, Blame blame)
      implements AbstractValue {
    @Override
    public int kinds() {
      return 1 << Word.LIST;
    }

    @Override
    public boolean isExact() {
      return false;
    }

    @Override
    public AbstractValue blamedOn(Blame causes) {
      return new SizedList(fewest, most, overlap, causes);
    }
  }

  /**
   * The address of a variable.
   *
   * @param depth for a local, the number of frames below its own
   */
  record Reference(int variable, int depth) implements AbstractValue {
    public static final int GLOBAL = -1;

    @Override
    public int kinds() {
      return 1 << Word.REFERENCE;
    }
  }

  /** A turn that is known only by how long ago it was, which stays small while the turns go on. */
  record Stamp(Interval age) implements AbstractValue {
    @Override
    public int kinds() {
      return 1 << Word.INT;
    }

    @Override
    public boolean isExact() {
      return false;
    }

    @Override
    public Blame blame() {
      return age.blame();
    }

    @Override
    public AbstractValue blamedOn(Blame causes) {
      return new Stamp(age.blamedOn(causes));
    }

    @Override
    public Interval number() {
      return Interval.between(0, Integer.MAX_VALUE, blame());
    }
  }

  /** Any value of some types. */
  static AbstractValue anyOf(Set<ValueType> types, Blame blame) {
    if (types.contains(ValueType.LONG)) {
      return Interval.between(Long.MIN_VALUE, Long.MAX_VALUE, blame);
    }
    return anyOf(Literals.mask(types), blame);
  }

  static AbstractValue anyOf(int kinds, Blame blame) {
    Unknown any = new Unknown(kinds, blame);
    return kinds == 1 << Word.INT ? any.number() : any;
  }
}
