package dev.storykiln.compiler.check.explicit;

/** Something that a search says may happen, and that play can bear out. */
record Occurrence(Kind kind, Object what) {
  enum Kind {
    /** By its span. */
    ERROR,
    /** By its span. Play never bears it out: the call must be followed more closely. */
    UNFINISHED_CALL,
    /** By the address where play enters it. */
    LOOP,
    /** These three by their menu's index. */
    STUCK,
    WIN,
    LOSS,
    /** These two by their culprit's key. */
    TRAP,
    UNWINNABLE,
    /** By its span. */
    TEXT,
    /** These two by their id. */
    CHOICE,
    LOCATION
  }

  boolean isEnding() {
    return kind == Kind.WIN || kind == Kind.LOSS;
  }

  /** Whether it is a part of the story that an author expects play to reach. */
  boolean isContent() {
    return isEnding() || kind == Kind.TEXT || kind == Kind.CHOICE || kind == Kind.LOCATION;
  }
}
