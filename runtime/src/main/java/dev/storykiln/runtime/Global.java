package dev.storykiln.runtime;

/**
 * Names a variable that is not an integer. A story's facade has a constant for each.
 *
 * @param <T> the type in which {@link Globals} gives its value
 */
@SuppressWarnings("UnusedTypeParameter")
public final class Global<T> extends Name {
  public Global(String name) {
    super(name);
  }
}
