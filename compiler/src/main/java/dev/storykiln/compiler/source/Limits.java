package dev.storykiln.compiler.source;

/** The limits on input that every format shares. */
public final class Limits {
  public static final int FILE_BYTES = 256 << 20;

  /** More of a save is not read, so that naming a film by mistake is refused at once. */
  public static final int SAVE_BYTES = 64 << 20;

  public static final int NESTING = 200;
  public static final String TOO_DEEP = "this is over the limit of 200 levels of nesting";

  private Limits() {}
}
