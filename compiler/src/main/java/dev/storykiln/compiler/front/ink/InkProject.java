package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.ink.lower.InkLowering;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.resolve.Resolver;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.InkParser;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The ink files of one disk or zip, and the stories that they make up. */
final class InkProject {
  private final FileTree tree;
  private final IncludePaths paths;
  private final Map<Path, List<Snippet>> includes = new HashMap<>();

  /** One object for each, so that a fault in a shared file is reported once. */
  private final Map<List<Object>, Optional<SourceFile>> sources = new HashMap<>();

  /** Takes the faults met in looking for main files, which their own stories report later. */
  private final Diagnostics unheard = new Diagnostics();

  private boolean lacksFile;

  InkProject(FileTree tree) {
    this.tree = tree;
    this.paths = new IncludePaths(tree);
  }

  /** Compiles each of the files that no other includes. */
  void read(List<Path> files, Reading reading) {
    Set<Path> included = new HashSet<>();
    for (Path file : files) {
      if (!included.contains(tree.identity(file))) {
        Set<Path> own = files.size() > 1 ? includedBy(file) : new HashSet<>();
        // In a cycle, the first file is the story that reports it.
        own.remove(tree.identity(file));
        included.addAll(own);
      }
    }
    for (Path file : files) {
      if (!included.contains(tree.identity(file))) {
        compile(file, reading);
      }
    }
  }

  /** The identities of all that a file includes, if it is taken for a main file. */
  Set<Path> includedBy(Path main) {
    Set<Path> found = new LinkedHashSet<>();
    Deque<Path> waiting = new ArrayDeque<>(List.of(main));
    while (!waiting.isEmpty()) {
      for (Snippet written : includesOf(waiting.remove())) {
        locate(main, written)
            .filter(file -> found.add(tree.identity(file)))
            .ifPresent(waiting::add);
      }
    }
    return found;
  }

  private List<Snippet> includesOf(Path file) {
    return includes.computeIfAbsent(
        tree.identity(file),
        key -> tree.read(file, "", unheard).map(InkParser::includes).orElse(List.of()));
  }

  private Optional<Path> locate(Path main, Snippet written) {
    try {
      return Optional.of(paths.find(main, written, unheard));
    } catch (SyntaxError missing) {
      return Optional.empty();
    }
  }

  private void compile(Path main, Reading reading) {
    Diagnostics diagnostics = reading.diagnostics();
    SourceFile source = source(main, main, diagnostics).orElse(null);
    if (source == null) {
      return;
    }
    int errors = diagnostics.errorCount();
    StoryBuilder story =
        new StoryBuilder(reading, id(main), "ink", tree.origin(main), source.span(0, 0));
    lacksFile = false;
    Manuscript manuscript =
        InkParser.parse(source, written -> open(main, written, diagnostics), diagnostics);
    // With a whole file missing, every use of its names would be a second message.
    if (lacksFile) {
      return;
    } else if (diagnostics.errorCount() > errors) {
      Resolver.resolve(manuscript, null, diagnostics);
      return;
    }
    Expr goal = InkParser.condition(story.goal(), diagnostics);
    Diagnostics ofNames = diagnostics.draft();
    ResolvedStory resolved = Resolver.resolve(manuscript, goal, ofNames);
    Optional<Path> whole = ofNames.errorCount() == 0 ? Optional.empty() : includer(main);
    if (whole.isPresent()) {
      diagnostics.add(
          Diagnostic.error(source.span(0, 0), "this file is only a part of a story")
              .withHelp(whole.get() + " includes it, so give that file or its folder"));
      return;
    }
    ofNames.sorted().forEach(diagnostics::add);
    if (ofNames.errorCount() == 0) {
      TaggedFiles.pack(manuscript, tree, main, story, diagnostics);
      InkLowering.lower(resolved, goal, story, diagnostics);
    }
  }

  /** The outermost file that includes another, from beside it or from the folder above. */
  private Optional<Path> includer(Path part) {
    Path folder = Companions.parent(part);
    Path identity = tree.identity(part);
    return includedBy(part).contains(identity)
        ? Optional.empty()
        : Stream.of(folder, folder.resolve("..").normalize())
            .flatMap(each -> tree.children(each).stream())
            .filter(file -> InkFrontEnd.isSource(FileNames.of(file)))
            .filter(file -> includedBy(file).contains(identity))
            .max(Comparator.comparingInt(file -> includedBy(file).size()));
  }

  private String id(Path main) {
    String name = FileNames.baseName(main);
    if (!name.equalsIgnoreCase("main") && !name.equalsIgnoreCase("story")) {
      return name;
    }
    Path folder = Companions.parent(main);
    String folderName =
        folder.equals(tree.origin(main)) ? FileNames.baseName(folder) : FileNames.of(folder);
    return folderName.isEmpty() ? name : folderName;
  }

  private Optional<SourceFile> open(Path main, Snippet written, Diagnostics diagnostics) {
    Optional<SourceFile> file = Optional.empty();
    try {
      file = source(main, paths.find(main, written, diagnostics), diagnostics);
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    }
    lacksFile |= file.isEmpty();
    return file;
  }

  private Optional<SourceFile> source(Path main, Path file, Diagnostics diagnostics) {
    Path home = Companions.parent(main.toAbsolutePath());
    String name = home.relativize(file.toAbsolutePath().normalize()).toString().replace('\\', '/');
    return sources.computeIfAbsent(
        List.of(tree.identity(home), tree.identity(file)),
        key -> tree.read(file, name, diagnostics));
  }
}
