package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.front.FrontEnd;
import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.Companions;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads ink sources and zips of them, and knows ink's compiled JSON so as to pass it over. */
public final class InkFrontEnd implements FrontEnd {
  /** How inklecate's output starts, and Inky's export for the web. */
  private static final Pattern COMPILED =
      Pattern.compile("\uFEFF?\\s*(var storyContent = )?\uFEFF?\\{\\s*\"inkVersion\"");

  private static final int COMPILED_PREFIX_BYTES = 64;

  static boolean isSource(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".ink");
  }

  @Override
  public List<String> extensions() {
    return List.of("ink");
  }

  @Override
  public boolean claims(Path file) {
    return switch (FileNames.extension(file)) {
      case "ink" -> true;
      case "zip" -> holdsInk(file);
      case "json", "js" -> isSource(FileNames.baseName(file)) || isCompiled(file);
      default -> false;
    };
  }

  /** A zip that cannot be opened is left to the format that reports that. */
  private static boolean holdsInk(Path zip) {
    try (Archive archive = new Archive(zip)) {
      Set<String> names = archive.entries().keySet();
      return names.stream().anyMatch(InkFrontEnd::isSource)
          && names.stream().noneMatch(name -> name.toLowerCase(Locale.ROOT).endsWith(".ha"));
    } catch (IOException | IllegalArgumentException | SyntaxError e) {
      return false;
    }
  }

  private static boolean isCompiled(Path file) {
    try (InputStream content = Files.newInputStream(file)) {
      byte[] start = content.readNBytes(COMPILED_PREFIX_BYTES);
      return COMPILED.matcher(new String(start, StandardCharsets.UTF_8)).lookingAt();
    } catch (IOException e) {
      return false;
    }
  }

  @Override
  public List<Path> includes(Path file) {
    return isSource(FileNames.of(file))
        ? List.copyOf(new InkProject(new DiskTree()).includedBy(file))
        : List.of();
  }

  @Override
  public void read(List<Path> claimed, Reading reading) {
    List<Path> sources = claimed.stream().filter(file -> isSource(FileNames.of(file))).toList();
    Set<Path> folders = new HashSet<>();
    sources.forEach(file -> folders.add(Companions.identity(Companions.parent(file))));
    new InkProject(new DiskTree()).read(sources, reading);
    for (Path file : claimed) {
      if (FileNames.extension(file).equals("zip")) {
        readZip(file, reading);
      } else if (!folders.contains(Companions.identity(Companions.parent(file)))) {
        reading
            .diagnostics()
            .add(
                Diagnostic.error(
                        Span.ofFile(file.toString()), "this is compiled ink, not its source")
                    .withHelp("Storykiln compiles the .ink files that it was made from"));
      }
    }
  }

  private static void readZip(Path zip, Reading reading) {
    try (Archive archive = new Archive(zip)) {
      ZipTree tree = new ZipTree(zip, archive);
      new InkProject(tree).read(tree.files(), reading);
    } catch (SyntaxError e) {
      reading.diagnostics().add(e.diagnostic());
    } catch (IOException | IllegalArgumentException e) {
      reading
          .diagnostics()
          .add(
              Diagnostic.error(Span.ofFile(zip.toString()), "this zip is damaged")
                  .withHelp(Objects.toString(e.getMessage(), "")));
    }
  }
}
