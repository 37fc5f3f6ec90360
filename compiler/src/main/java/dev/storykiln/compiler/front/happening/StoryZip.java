package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.files.Archive;
import dev.storykiln.compiler.front.shared.files.ZipAssets;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;

/** Lists the files of a story's zip, once they are known to be whole and within limits. */
final class StoryZip {
  private StoryZip() {}

  /** The files can be read as text only until the reader returns. Assets can be read later. */
  static void read(Path file, Diagnostics diagnostics, Consumer<List<StoryFile>> reader)
      throws IOException {
    Files.newByteChannel(file).close();
    try (Archive archive = new Archive(file)) {
      reader.accept(files(file, archive));
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    } catch (IOException | IllegalArgumentException e) {
      diagnostics.add(
          Diagnostic.error(Span.ofFile(file.toString()), "this is not a zip, or it is damaged")
              .withHelp(Objects.toString(e.getMessage(), ""))
              .withCode(FaultCodes.NOT_A_ZIP));
    }
  }

  private static List<StoryFile> files(Path file, Archive archive) throws IOException {
    Map<String, ZipEntry> entries = archive.entries();
    String wrapper = wrapper(entries.keySet());
    ZipAssets assets = new ZipAssets(file);
    List<StoryFile> files = new ArrayList<>();
    for (Map.Entry<String, ZipEntry> each : entries.entrySet()) {
      String name = each.getKey().substring(wrapper.length());
      String shown = file + "/" + each.getKey();
      ZipEntry entry = each.getValue();
      StoryFile.Role role = StoryFile.Role.of(name);
      archive.verify(entry, shown, role != StoryFile.Role.ASSET && role != StoryFile.Role.OTHER);
      files.add(
          new StoryFile(
              name,
              shown,
              diagnostics -> archive.text(entry, shown, name, diagnostics),
              assets.add(entry)));
    }
    return files;
  }

  /** The one folder that holds the main script, if the top of the zip has none. */
  private static String wrapper(Set<String> names) {
    Set<String> folders = new HashSet<>();
    for (String name : names) {
      int inner = name.indexOf('/') + 1;
      if (StoryFile.Role.of(name.substring(inner)) == StoryFile.Role.MAIN) {
        folders.add(name.substring(0, inner));
      }
    }
    String folder = folders.size() == 1 ? folders.iterator().next() : "";
    return names.stream().allMatch(name -> name.startsWith(folder)) ? folder : "";
  }
}
