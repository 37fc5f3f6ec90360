package dev.storykiln.benchmarks.play;

import dev.storykiln.benchmarks.stories.Maze;
import dev.storykiln.benchmarks.stories.Sample;
import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.Output;
import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.runtime.Story;
import dev.storykiln.tools.files.StoryJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A folder of sources, jars and walks, each made on first use and shared by all JVMs of a run. */
public final class Workspace {
  /** The entry class of every jar here. */
  public static final String ENTRY_CLASS = "stories.Measured";

  private final Path folder;
  private final long seed;
  private final int batches;
  private final Map<Sample, StoryIr> parsed = new HashMap<>();

  /** Stories and walks follow from the seed, and a walk has this many {@link Walk#BATCH}es. */
  public Workspace(Path folder, long seed, int batches) {
    this.folder = folder;
    this.seed = seed;
    this.batches = batches;
  }

  /** The workspace that another JVM described with {@link #address}. */
  public static Workspace at(String address) {
    String[] parts = address.split(":", 3);
    return new Workspace(Path.of(parts[2]), Long.parseLong(parts[0]), Integer.parseInt(parts[1]));
  }

  public String address() {
    return seed + ":" + batches + ":" + folder;
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  public Path source(Sample sample) throws IOException {
    return sample.source(folder, seed);
  }

  public boolean isInk(Sample sample) throws IOException {
    return ir(sample).about().format().equals("ink");
  }

  Maze maze(Sample sample) {
    return sample.maze(seed);
  }

  StoryIr ir(Sample sample) throws IOException {
    StoryIr ir = parsed.get(sample);
    if (ir == null) {
      Compilation read = Compilation.of(List.of(source(sample)));
      if (read.failed()) {
        throw new IOException(
            sample + ": " + read.diagnostics().stream().filter(Diagnostic::isError).findFirst());
      }
      ir = read.stories().get(0);
      parsed.put(sample, ir);
    }
    return ir;
  }

  public Path jar(Sample sample, boolean shortcuts) throws IOException {
    Path jar = file(sample + (shortcuts ? ".jar" : "-no-shortcuts.jar"));
    if (!Files.exists(jar)) {
      Tuning tuning =
          new Tuning(Tuning.DEFAULT.methodBytes(), shortcuts, Tuning.DEFAULT.sharedFrom());
      SortedMap<String, byte[]> files = new TreeMap<>();
      new StoryClasses(ir(sample), ENTRY_CLASS, tuning)
          .classes()
          .forEach((name, bytes) -> files.put(name + ".class", bytes));
      List<String> providers = List.of(StoryClasses.provider(ENTRY_CLASS));
      StoryJar.write(new Output(files, Map.of(), new TreeMap<>(), providers, Map.of()), jar);
    }
    return jar;
  }

  public Story compiled(Sample sample, boolean shortcuts) throws IOException {
    return StoryJar.open(jar(sample, shortcuts)).get(0);
  }

  /** The main file of an ink story, or a maze written as ink. */
  public Path ink(Sample sample) throws IOException {
    if (!sample.isMaze()) {
      return Path.of(ir(sample).about().span().file().path());
    }
    Path ink = file(sample + ".ink");
    return Files.exists(ink) ? ink : Files.writeString(ink, maze(sample).ink());
  }

  public Path inkJson(Sample sample) throws IOException {
    Path json = file(sample + ".ink.json");
    return Files.exists(json) ? json : Files.writeString(json, Peer.get().compile(ink(sample)));
  }

  /** Recorded on the interpreter, against which every engine is thereby checked. */
  public Walk walk(Sample sample) throws IOException {
    Path file = file(sample + ".walk");
    if (!Files.exists(file)) {
      StoryIr ir = ir(sample);
      StoryPlayer oracle = new StoryPlayer(Engine.INTERPRETED.load(ir));
      Walk.record(oracle, ir.locations().size(), batches, seed).write(file);
    }
    return Walk.read(file);
  }
}
