package dev.storykiln.compiler;

import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.facade.Facade;
import dev.storykiln.compiler.facade.FacadeLink;
import dev.storykiln.compiler.facade.GeneratedMark;
import dev.storykiln.compiler.facade.JavaNames;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Compiled stories, as files to put in a jar or a folder. The same input gives the same bytes.
 *
 * @param files classes and their metadata, by relative path
 * @param assets by relative path, in the order in which they are read fastest; none is read yet
 * @param sources facades, by relative path
 * @param providers the classes to list in {@link #SERVICE_FILE}, or to provide from a module
 * @param entryClasses the qualified name of each story's entry class, by story id
 */
public record Output(
    SortedMap<String, byte[]> files,
    Map<String, Asset> assets,
    SortedMap<String, String> sources,
    List<String> providers,
    Map<String, String> entryClasses) {

  /** Where the catalogue looks for stories. */
  public static final String SERVICE_FILE = "META-INF/services/dev.storykiln.runtime.Story";

  /** Takes one file at a time. */
  public interface Sink {
    void accept(String path, byte[] content) throws IOException;
  }

  /** Tells a fault in reading an asset from one in writing it. */
  public static final class UnreadableAssetException extends IOException {
    private static final long serialVersionUID = 1L;

    UnreadableAssetException(Asset asset, IOException cause) {
      super(Diagnostic.unreadable(asset.name(), cause).message(), cause);
    }
  }

  /**
   * For a jar that no Java compiler will see.
   *
   * @throws IllegalArgumentException if the package's name is not valid
   */
  public static Output withEntryClasses(List<StoryIr> stories, String packageName) {
    return of(stories, packageName, false);
  }

  /** As {@link #withEntryClasses}, but each entry class is a source with typed constants. */
  public static Output withFacades(List<StoryIr> stories, String packageName) {
    return of(stories, packageName, true);
  }

  /** Joins parts such as a group and an artifact into a valid package's name. */
  public static String packageName(String... parts) {
    return JavaNames.packageName(parts);
  }

  /** Hands over the files and then the assets, of which only one is in memory at a time. */
  public void writeTo(Sink sink) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      sink.accept(file.getKey(), file.getValue());
    }
    for (Map.Entry<String, Asset> asset : assets.entrySet()) {
      sink.accept(asset.getKey(), read(asset.getValue()));
    }
  }

  private static byte[] read(Asset asset) throws UnreadableAssetException {
    try {
      return asset.content().read();
    } catch (IOException e) {
      throw new UnreadableAssetException(asset, e);
    }
  }

  private static Output of(List<StoryIr> stories, String packageName, boolean facades) {
    JavaNames.checkPackage(packageName);
    Output output =
        new Output(
            new TreeMap<>(),
            new LinkedHashMap<>(),
            new TreeMap<>(),
            new ArrayList<>(),
            new TreeMap<>());
    JavaNames names = new JavaNames();
    for (StoryIr story : stories) {
      output.add(story, packageName, names.className(story.id()), facades);
    }
    return output;
  }

  private void add(StoryIr story, String packageName, String className, boolean facade) {
    String entryClass = packageName + "." + className;
    String provider = StoryClasses.provider(entryClass);
    StoryClasses generated = new StoryClasses(story, entryClass, Tuning.DEFAULT);
    Map<String, byte[]> classes = new TreeMap<>(generated.classes());
    List<String> foundByName = new ArrayList<>(List.of(provider));
    if (facade) {
      String link = FacadeLink.name(entryClass);
      foundByName.add(link);
      classes.put(path(link), FacadeLink.classFile(entryClass, provider));
      classes.remove(path(entryClass));
      classes.replaceAll((name, bytes) -> GeneratedMark.add(bytes, entryClass));
      sources.put(path(entryClass) + ".java", Facade.source(story, packageName, className));
    }
    classes.forEach((name, bytes) -> files.put(name + ".class", bytes));
    Map<String, Asset> packed = generated.assets();
    // In order of name, in which a zip is read fastest.
    packed.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.comparing(Asset::name)))
        .forEachOrdered(asset -> assets.put(asset.getKey(), asset.getValue()));
    files.putAll(NativeImageMetadata.files(provider, foundByName, packed.keySet()));
    providers.add(provider);
    entryClasses.put(story.id(), entryClass);
  }

  private static String path(String className) {
    return className.replace('.', '/');
  }
}
