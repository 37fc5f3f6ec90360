package dev.storykiln.runtime;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** What a game gives a playthrough as it starts or is restored. One setup can serve many. */
public final class Setup {
  private final Map<String, GameFunction> functions = new LinkedHashMap<>();
  private final Set<String> actions = new HashSet<>();
  private final Map<String, Boolean> flags = new LinkedHashMap<>();
  private final Map<String, Object> values = new LinkedHashMap<>();
  private long[] rolls = {};
  private @Nullable Long seed;
  private boolean lineByLine;

  /** No functions, a fresh seed, and whole screens. */
  public Setup() {}

  /** Seeds a new game. A restored one has its own dice. */
  public Setup seed(long number) {
    seed = number;
    return this;
  }

  long seed() {
    return seed != null ? seed : ThreadLocalRandom.current().nextLong();
  }

  /** Fixes the first rolls of a new game. */
  public Setup fixRolls(long... results) {
    rolls = results.clone();
    return this;
  }

  /** Writes a flag or variable of a new game before its opening runs. */
  public Setup set(String name, Object value) {
    values.put(name, value);
    return this;
  }

  public Setup set(Flag flag, boolean value) {
    flags.put(flag.name(), value);
    return this;
  }

  public Setup set(Variable variable, long value) {
    return set(variable.name(), value);
  }

  public <T> Setup set(Global<T> global, T value) {
    return set(global.name(), Objects.requireNonNull(value));
  }

  /**
   * Binds a function that does something, such as playing a sound. It is called once each time that
   * play passes it, and in a game that reads line by line, only when the reader gets there.
   */
  public Setup action(String name, GameFunction function) {
    functions.put(name, function);
    actions.add(name);
    return this;
  }

  /**
   * Binds a function that only answers. In a game that reads line by line, it may be asked early
   * and again, to see whether glue follows a line.
   */
  public Setup query(String name, GameFunction function) {
    functions.put(name, function);
    actions.remove(name);
    return this;
  }

  /** Makes every move stop after one line, for {@link Playthrough#nextLine}. */
  public Setup lineByLine() {
    lineByLine = true;
    return this;
  }

  /** Gives a game what a save does not hold. */
  void connect(Game game) {
    game.memory().lineByLine = lineByLine;
    bind(game);
  }

  void bind(Game game) {
    if (!functions.isEmpty()) {
      game.memory().host = new Bindings(game).add(functions, actions);
    }
    game.updateHooks();
  }

  void prepare(Game game) {
    for (long roll : rolls) {
      game.fixRoll(roll);
    }
    preset(game);
  }

  /** Writes its values into a game that has not started, which keeps them for each restart. */
  void preset(Game game) {
    for (Map.Entry<String, Boolean> flag : flags.entrySet()) {
      game.setFlag(flag.getKey(), flag.getValue());
    }
    for (Map.Entry<String, Object> value : values.entrySet()) {
      game.globals().set(value.getKey(), value.getValue());
    }
    if (!flags.isEmpty() || !values.isEmpty()) {
      game.memory().presets = game.memory().words.clone();
    }
  }
}
