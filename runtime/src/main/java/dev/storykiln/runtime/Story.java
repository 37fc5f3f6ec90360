package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.table.FunctionRow;
import dev.storykiln.runtime.table.StateRow;
import dev.storykiln.runtime.table.Symbols;
import dev.storykiln.runtime.table.Tables;
import dev.storykiln.runtime.table.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  private volatile @Nullable LoadedStory loaded;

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
  protected abstract @Nullable InputStream open(String resource) throws IOException;

  /** For generated code: the one instance that the entry class and the catalogue share. */
  protected Story canonical() {
    return this;
  }

  /** For engines: a copy of a game's main conversation, which must be one of this runtime's. */
  protected static Machine inspect(Playthrough play) {
    return new Memory(((Game) play).memory()).main;
  }

  /** For engines: writes a word of a game's state, as {@link Globals} would. */
  protected static void overwrite(Playthrough play, int word, long value) {
    Game game = (Game) play;
    game.write(game.before(), word, value);
  }

  private LoadedStory loaded() {
    LoadedStory known = loaded;
    if (known == null) {
      // Racing threads may each load one; any of them serves.
      known = new LoadedStory(this, load());
      loaded = known;
    }
    return known;
  }

  private Symbols symbols() {
    return loaded().tables.symbols();
  }

  static Locale localeOf(String tag) {
    return tag.isEmpty() ? Locale.ROOT : Locale.forLanguageTag(tag);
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

  /** The title in the nearest translation. This loads the story. */
  public final String title(Locale locale) {
    Texts texts = loaded().tables.nearest(locale.toLanguageTag());
    return texts.language.isEmpty() ? title : texts.title();
  }

  /** The description in the nearest translation. This loads the story. */
  public final String description(Locale locale) {
    Texts texts = loaded().tables.nearest(locale.toLanguageTag());
    return texts.language.isEmpty() ? description : texts.description();
  }

  /** Starts a game with a fresh seed. */
  public final Playthrough start() {
    return start(ThreadLocalRandom.current().nextLong());
  }

  /** Starts a game. The same seed and choices give the same game on every engine and JVM. */
  public final Playthrough start(long seed) {
    return loaded().start(seed);
  }

  /** Starts a game whose first rolls are fixed, as by {@link Playthrough#fixRoll}. */
  public final Playthrough start(long seed, long... fixedRolls) {
    return start(new Setup().seed(seed).fixRolls(fixedRolls));
  }

  /** Starts a game with the game's functions and first values. */
  public final Playthrough start(Setup setup) {
    return loaded().start(setup);
  }

  /**
   * Goes on with a saved game, even if the story has been edited since.
   *
   * @throws SaveException if that is not possible
   */
  public final Playthrough restore(byte[] save) {
    return SaveOpener.open(loaded(), save, null, null);
  }

  /** As {@link #restore(byte[])}, and reports whatever edits to the story dropped or moved. */
  public final Playthrough restore(byte[] save, Consumer<SaveNote> report) {
    return SaveOpener.open(loaded(), save, null, report);
  }

  /** As {@link #restore(byte[])}, with the game's functions and its way of reading. */
  public final Playthrough restore(byte[] save, Setup setup) {
    return SaveOpener.open(loaded(), save, setup, null);
  }

  /** The same, and reports whatever edits to the story dropped or moved. */
  public final Playthrough restore(byte[] save, Setup setup, Consumer<SaveNote> report) {
    return SaveOpener.open(loaded(), save, setup, report);
  }

  /**
   * The format it was written in: {@code ink}, {@code adventure}, {@code game-world} or {@code
   * happening}.
   */
  public final String format() {
    return loaded().tables.header.format();
  }

  /** The names of the author's flags. */
  public final List<String> flags() {
    List<String> names = new ArrayList<>(symbols().flags.keySet());
    for (StateRow variable : symbols().variables.values()) {
      if (Globals.isBoolean(variable)) {
        names.add(variable.name);
      }
    }
    return Collections.unmodifiableList(names);
  }

  /**
   * The names of the author's integers, without their {@code $}. {@link Globals} has the others
   * too.
   */
  public final List<String> variables() {
    List<String> names = new ArrayList<>();
    for (StateRow variable : symbols().variables.values()) {
      if (Globals.isInteger(variable)) {
        names.add(variable.name);
      }
    }
    return Collections.unmodifiableList(names);
  }

  /** The names that {@link Playthrough#goTo} takes. */
  public final List<String> places() {
    Tables tables = loaded().tables;
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Integer> entry : tables.entryPoints().entrySet()) {
      if (!tables.entryPoint(entry.getValue()).isFunction) {
        names.add(entry.getKey());
      }
    }
    return Collections.unmodifiableList(names);
  }

  /** The tags at the very top of the story, such as {@code author: Ada}. */
  public final List<String> tags() {
    return symbols().tags;
  }

  /** The tags at the top of a place. */
  public final List<String> tags(String place) {
    return loaded().place(place).tags;
  }

  /** The names of the functions that the story asks of the game. */
  public final List<String> gameFunctions() {
    List<String> names = new ArrayList<>();
    for (FunctionRow function : symbols().functions) {
      names.add(function.name);
    }
    return Collections.unmodifiableList(names);
  }

  /** The ids of the objects that can be carried. */
  public final List<String> objects() {
    return Collections.unmodifiableList(new ArrayList<>(symbols().items.keySet()));
  }

  /** The ids of the events that can be active. */
  public final List<String> events() {
    return Collections.unmodifiableList(new ArrayList<>(symbols().events.keySet()));
  }

  /** Whether it has characters, a backdrop or a camera. */
  public final boolean hasStage() {
    return !characters().isEmpty() || !Symbols.find(symbols().stage, "stage", "").isEmpty();
  }

  /** The ids of the characters that have a place on the stage. */
  public final List<String> characters() {
    return symbols().characters;
  }

  /** The number of treasures that the author says there are. */
  public final OptionalLong treasureTotal() {
    return loaded().tables.header.treasureTotal();
  }

  /** The locales that it is translated into. */
  public final List<Locale> locales() {
    List<Locale> locales = new ArrayList<>();
    for (String tag : loaded().tables.languages()) {
      locales.add(localeOf(tag));
    }
    return Collections.unmodifiableList(locales);
  }

  /** The names of the packed pictures and other files. */
  public final List<String> assets() {
    return Collections.unmodifiableList(new ArrayList<>(symbols().assets.keySet()));
  }

  /** The content of a packed file. */
  public final Optional<byte[]> asset(String name) {
    String resource = symbols().assets.get(name);
    if (resource == null) {
      return Optional.empty();
    }
    try (InputStream content = open(resource)) {
      if (content == null) {
        throw new StoryException(
            "the asset "
                + name
                + " of the story "
                + id
                + " is not beside its classes; a shrinker or packager may have left it out");
      }
      return Optional.of(Streams.read(content, Integer.MAX_VALUE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public final String toString() {
    return id;
  }
}
