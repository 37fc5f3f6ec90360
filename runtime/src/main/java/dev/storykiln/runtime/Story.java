package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A story, ready to play. It is immutable, and any number of threads may share it. Its code and
 * text load when they are first needed.
 */
public abstract class Story {
  private final String id;
  private final String title;
  private final String description;
  private volatile @Nullable Book book;

  /** For generated code. The signature never changes, so that a mismatch can be explained. */
  protected Story(int revision, String release, String id, String title, String description) {
    if (revision != Program.REVISION) {
      throw new StoryException(
          ("story " + id + " was compiled by Storykiln " + release + " (revision " + revision)
              + ("), but this runtime is " + Program.RELEASE + " (revision " + Program.REVISION)
              + "); compile it again, or use the matching runtime");
    }
    this.id = id;
    this.title = title;
    this.description = description;
  }

  /** For generated code: loads the story's program. */
  protected abstract Program load();

  /** For generated code: opens a packed file, which only its own module may do. */
  protected abstract InputStream open(String resource) throws IOException;

  /** For generated code: the one instance that the entry class and the catalogue share. */
  protected Story canonical() {
    return this;
  }

  final Book book() {
    Book loaded = book;
    if (loaded == null) {
      // Racing threads may each load one; any of them serves.
      loaded = new Book(this, load());
      book = loaded;
    }
    return loaded;
  }

  public final String id() {
    return id;
  }

  public final String title() {
    return title;
  }

  public final String description() {
    return description;
  }

  /** Starts a game with a fresh seed. */
  public final Playthrough start() {
    return start(ThreadLocalRandom.current().nextLong());
  }

  /** Starts a game. The same seed and choices give the same game on every engine and JVM. */
  public final Playthrough start(long seed) {
    return book().start(seed);
  }

  /** Starts a game whose first rolls are fixed, as by {@link Playthrough#fixRoll}. */
  public final Playthrough start(long seed, long... fixedRolls) {
    return Game.open(book(), seed, fixedRolls);
  }

  /**
   * Goes on with a saved game, even if the story has been edited since.
   *
   * @throws SaveException if that is not possible
   */
  public final Playthrough restore(byte[] save) {
    return new SaveReader(book(), save).restore(null);
  }

  /** As {@link #restore(byte[])}, and reports whatever edits to the story dropped or moved. */
  public final Playthrough restore(byte[] save, Consumer<SaveNote> report) {
    return new SaveReader(book(), save).restore(report);
  }

  /** The format it was written in: {@code adventure}, {@code game-world} or {@code happening}. */
  public final String format() {
    return book().format;
  }

  /** The names of the author's flags. */
  public final List<String> flags() {
    return book().symbols().flagNames;
  }

  /** The names of the author's variables, without their {@code $}. */
  public final List<String> variables() {
    return book().symbols().variableNames;
  }

  /** The ids of the characters that have a place on the stage. */
  public final List<String> characters() {
    return book().symbols().characters;
  }

  /** The number of treasures that the author says there are. */
  public final OptionalLong treasureTotal() {
    String total = book().treasureTotal;
    return total.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(total));
  }

  /** The locales that it is translated into. */
  public final List<Locale> locales() {
    return book().locales();
  }

  /** The names of the packed pictures and other files. */
  public final List<String> assets() {
    return List.copyOf(book().symbols().assets.keySet());
  }

  /** The content of a packed file. */
  public final Optional<byte[]> asset(String name) {
    String resource = book().symbols().assets.get(name);
    if (resource == null) {
      return Optional.empty();
    }
    try (InputStream content = open(resource)) {
      return Optional.of(content.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public final String toString() {
    return id;
  }
}
