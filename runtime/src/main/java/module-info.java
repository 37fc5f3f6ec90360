import org.jspecify.annotations.NullMarked;

/** Plays compiled stories. */
@NullMarked
module dev.storykiln.runtime {
  requires static org.jspecify;

  exports dev.storykiln.runtime;
  exports dev.storykiln.runtime.spi;

  uses dev.storykiln.runtime.Story;
}
