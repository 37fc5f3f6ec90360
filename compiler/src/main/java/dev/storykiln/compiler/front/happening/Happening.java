package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.lower.Header;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads a Happening story from a folder, a zip or a lone script. */
public final class Happening {
  static final List<String> EXTENSIONS = List.of("ha", "zip");

  private final Path origin;
  private final String id;
  private final Reading reading;
  private final Diagnostics diagnostics;

  private Happening(Path origin, String id, Reading reading) {
    this.origin = origin;
    this.id = id;
    this.reading = reading;
    this.diagnostics = reading.diagnostics();
  }

  /** Whether it is named as a script or a zip is. */
  public static boolean accepts(Path file) {
    return EXTENSIONS.contains(FileNames.extension(file));
  }

  static void readFolder(Path folder, Reading reading) throws IOException {
    new Happening(folder, FileNames.of(folder), reading)
        .read(ScriptFolder.list(folder, reading.diagnostics()));
  }

  /** Reads a zip, or else a lone script. */
  static void readFile(Path file, Reading reading) throws IOException {
    Happening story = new Happening(file, FileNames.baseName(file), reading);
    if (FileNames.extension(file).equals("zip")) {
      StoryZip.read(file, reading.diagnostics(), story::read);
    } else {
      story.compile(StoryFile.of(file, FileNames.of(file)), List.of());
    }
  }

  private void read(List<StoryFile> files) {
    // By name, so main.ha comes before story.ha, and the order is the same on every system.
    List<StoryFile> others = new ArrayList<>(files);
    others.sort(Comparator.comparing(StoryFile::name, String.CASE_INSENSITIVE_ORDER));
    for (int i = 0; i < others.size(); i++) {
      if (others.get(i).role() == StoryFile.Role.MAIN) {
        compile(others.remove(i), others);
        return;
      }
    }
    diagnostics.add(
        Diagnostic.error(Span.ofFile(origin.toString()), "this story has no main.ha or story.ha")
            .withHelp("play starts at the top of that file, which stands beside about.json")
            .withCode(FaultCodes.NO_MAIN_SCRIPT));
  }

  private void compile(StoryFile main, List<StoryFile> others) {
    reading.lower(run -> new Happening(origin, id, run).lower(main, others));
  }

  private void lower(StoryFile main, List<StoryFile> others) {
    Optional<SourceFile> first =
        FaultCodes.applying(FaultCodes.NO_MAIN_SCRIPT, diagnostics, main.text());
    if (first.isEmpty()) {
      return;
    }
    StoryBuilder story = new StoryBuilder(reading, id, "happening", origin, first.get().span(0, 0));
    Cast cast = new Cast(story, diagnostics);
    List<Optional<SourceFile>> sources = new ArrayList<>(List.of(first));
    for (StoryFile file : others) {
      switch (file.role()) {
        case MAIN, SCRIPT -> sources.add(file.text().apply(diagnostics));
        case ABOUT -> readAbout(file, story);
        case CHARACTERS -> cast.read(file);
        case ASSET -> story.addAsset(new Asset(file.name(), file.bytes()));
        case OTHER -> warnIfData(file);
      }
    }
    List<Syntax.File> scripts = new ArrayList<>();
    for (Optional<SourceFile> source : sources) {
      source.flatMap(file -> ScriptParser.parse(file, diagnostics)).ifPresent(scripts::add);
    }
    // With a whole script missing, every jump into it would be a second message.
    if (scripts.size() == sources.size()) {
      Reachability.check(scripts, diagnostics);
      ScriptLowering.lower(scripts, story, cast, diagnostics);
    }
  }

  private void readAbout(StoryFile file, StoryBuilder story) {
    Optional<Fields> about =
        file.json(diagnostics).flatMap(root -> Fields.of(root, "about.json", diagnostics));
    if (about.isPresent()) {
      about.get().warnOfOthersThan(Header.fieldsWith());
      story.header().read(about.get());
    }
  }

  /** It may be misspelt, or be another story that the author expects to be built. */
  private void warnIfData(StoryFile file) {
    if (FileNames.extension(file.name()).equals("json")) {
      String message = "this file is ignored: it is no part of the story " + Diagnostic.quote(id);
      diagnostics.add(
          Diagnostic.warning(Span.ofFile(file.path()), message)
              .withHelp(
                  diagnostics.suggest(file.name(), List.of("about.json", "characters.json"))));
    }
  }
}
