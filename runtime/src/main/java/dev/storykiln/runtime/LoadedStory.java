package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Host;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.table.EntryPointRow;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.SourceMap;
import dev.storykiln.runtime.table.Symbols;
import dev.storykiln.runtime.table.Tables;
import org.jspecify.annotations.Nullable;

/** A story with its code and tables at hand. As a host, it is a game that binds nothing. */
final class LoadedStory implements Host {
  final Story story;
  final Program program;
  final Tables tables;

  private @Nullable LandmarkTable landmarks;
  private @Nullable Format1Anchors format1Anchors;
  private Cue @Nullable [] cues;
  private volatile @Nullable Memory opening;

  LoadedStory(Story story, Program program) {
    this.story = story;
    this.program = program;
    this.tables = new Tables(program);
  }

  LandmarkTable landmarks() {
    LandmarkTable loaded = landmarks;
    if (loaded == null) {
      loaded = new LandmarkTable(tables);
      landmarks = loaded;
    }
    return loaded;
  }

  Format1Anchors format1Anchors() {
    Format1Anchors loaded = format1Anchors;
    if (loaded == null) {
      loaded = new Format1Anchors(tables);
      format1Anchors = loaded;
    }
    return loaded;
  }

  /**
   * Gives a game that has not started, and binds nothing, the state of a new game's first screen.
   */
  void showFirstScreen(Game game) {
    long dice = game.memory().dice.state;
    try {
      game.open();
      game.machine.close();
      game.memory().dice.state = dice;
    } catch (StoryException needsTheGame) {
      // The opening has been undone, so the declared values stand.
    }
  }

  /**
   * Without a setup, only the dice can make one opening differ from another. So one that does not
   * use them is run once, and copied.
   */
  Game start(long seed) {
    Memory first = opening;
    if (first != null) {
      Memory memory = new Memory(first);
      memory.dice.state = seed;
      return new Game(this, memory.main);
    }
    Game game = unstarted(seed);
    game.open();
    if (!game.memory().dice.isUsed()) {
      opening = new Memory(game.memory());
    }
    return game;
  }

  Game start(Setup setup) {
    Game game = unstarted(setup.seed());
    setup.connect(game);
    setup.prepare(game);
    game.open();
    return game;
  }

  /** A game with the starting state, which is nowhere yet. */
  Game unstarted(long seed) {
    return new Game(this, new Memory(program, tables, this, seed).main);
  }

  /** Cues are kept, so that reading a screen allocates nothing. */
  Cue cue(int entry) {
    Cue[] known = cues;
    if (known == null) {
      known = new Cue[tables.header.entryCount];
      cues = known;
    }
    Cue cue = known[entry];
    if (cue == null) {
      cue = new StageCue(tables.line(entry));
      known[entry] = cue;
    }
    return cue;
  }

  /** The entry of a place or a function. */
  int entryPoint(String name, boolean function) {
    Integer entry = tables.entryPoints().get(name);
    if (entry == null || tables.entryPoint(entry).isFunction != function) {
      throw new IllegalArgumentException(
          "the story has no " + (function ? "function" : "place") + " called " + name);
    }
    return entry;
  }

  /** The row of a place or a function. */
  EntryPointRow place(String name) {
    return tables.entryPoint(Symbols.find(tables.entryPoints(), "place", name));
  }

  @Override
  public boolean isBound(int function) {
    return false;
  }

  @Override
  public boolean isAction(int function) {
    return false;
  }

  @Override
  public long call(int function, Step step) {
    throw new IllegalStateException("no function is bound");
  }

  @Override
  public RuntimeException report(Fault fault, int site) {
    SourceMap map = tables.sourceMap();
    return new StoryException(
        map.file(site), map.line(site), String.valueOf(fault.getMessage()), fault.isUnfitRoll);
  }
}
