package dev.storykiln.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.FileNames;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.files.AtomicFile;
import dev.storykiln.tools.web.Labels;
import dev.storykiln.tools.web.MediaTypes;
import dev.storykiln.tools.web.StoryInfo;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/** A story as a static site: {@code index.html}, and its pictures and sounds in {@code media}. */
public final class StaticSite {
  private static final String MEDIA = "media";

  /** A file is named after its content, so no cache keeps an old one and any host can spell it. */
  private static final Pattern OWN_FILE = Pattern.compile("kiln-[0-9a-f]{32}\\.[a-z0-9]+");

  /** Makes the script that plays the story, which takes seconds. */
  interface EngineScript {
    String make() throws IOException, ExportException;
  }

  private StaticSite() {}

  /**
   * Replaces an earlier export and no other file. That one plays on until the new one is whole.
   *
   * @return the page
   */
  public static Path write(StoryIr story, Path folder, TeaVm teaVm)
      throws IOException, ExportException {
    return write(story, folder, () -> teaVm.translate(story));
  }

  static Path write(StoryIr story, Path folder, EngineScript script)
      throws IOException, ExportException {
    Path page = folder.resolve("index.html");
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new ExportException(folder + " is a file, not a folder");
    }
    if (Files.exists(page)
        && !new String(Files.readAllBytes(page), UTF_8).contains(IndexPage.MARK)) {
      throw new ExportException(page + " is not from an export; move it, or pick another folder");
    }
    ObjectNode info = describe(story);
    String engine = script.make();
    Map<String, String> files = new TreeMap<>();
    for (Asset asset : story.assets()) {
      if (MediaTypes.isKnown(asset.name())) {
        files.put(asset.name(), copy(asset, folder));
      }
    }
    info.putPOJO("assets", files.keySet());
    AtomicFile.write(page, IndexPage.of(info, files, engine).getBytes(UTF_8));
    deleteUnused(folder.resolve(MEDIA), new HashSet<>(files.values()));
    return page;
  }

  private static ObjectNode describe(StoryIr ir) throws IOException, ExportException {
    for (ExternalFunction function : ir.externalFunctions()) {
      if (function.required()) {
        throw new ExportException(
            (function.span() + ": no game answers " + Diagnostic.quote(function.name()))
                + " in a page, so the story needs a fallback of its own");
      }
    }
    try {
      Story story = Engine.INTERPRETED.load(ir);
      story.start(0);
      return StoryInfo.of(story, Labels.of(ir));
    } catch (StoryException e) {
      throw new ExportException(ir.id() + " cannot start in a page: " + e.getMessage());
    } catch (IllegalArgumentException e) {
      throw new ExportException(String.valueOf(e.getMessage()));
    }
  }

  private static String copy(Asset asset, Path folder) throws IOException, ExportException {
    byte[] content;
    try {
      content = asset.content().read();
    } catch (IOException e) {
      throw new ExportException(
          asset.name() + ": " + Diagnostic.unreadable(asset.name(), e).message());
    }
    String digest = UUID.nameUUIDFromBytes(content).toString().replace("-", "");
    String address = MEDIA + "/kiln-" + digest + "." + FileNames.extension(asset.name());
    if (!Files.exists(folder.resolve(address))) {
      AtomicFile.write(folder.resolve(address), content);
    }
    return address;
  }

  private static void deleteUnused(Path media, Set<String> used) throws IOException {
    if (!Files.isDirectory(media)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(media)) {
      for (Path file : files) {
        String name = String.valueOf(file.getFileName());
        if (OWN_FILE.matcher(name).matches() && !used.contains(MEDIA + "/" + name)) {
          Files.delete(file);
        }
      }
    }
  }
}
