package dev.storykiln.compiler;

import dev.storykiln.compiler.bytecode.StoryClasses;
import dev.storykiln.compiler.bytecode.Tuning;
import dev.storykiln.compiler.facade.Facade;
import dev.storykiln.compiler.facade.JavaNames;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Compiled stories, as files to put in a jar or a folder. The same input gives the same bytes.
 *
 * @param files classes and assets, by relative path
 * @param sources facades, by relative path
 * @param providers the classes to list in {@link #SERVICE_FILE}, or to provide from a module
 * @param entryClasses the qualified name of each story's entry class, by story id
 */
public record Output(
    SortedMap<String, byte[]> files,
    SortedMap<String, String> sources,
    List<String> providers,
    Map<String, String> entryClasses) {

  /** Where the catalogue looks for stories. */
  public static final String SERVICE_FILE = "META-INF/services/dev.storykiln.runtime.Story";

  /**
   * For a jar that no Java compiler will see.
   *
   * @throws IllegalArgumentException if the package's name is not valid
   * @throws IOException if an asset cannot be read
   */
  public static Output withEntryClasses(List<StoryIr> stories, String packageName)
      throws IOException {
    return of(stories, packageName, false);
  }

  /** As {@link #withEntryClasses}, but each entry class is a source with typed constants. */
  public static Output withFacades(List<StoryIr> stories, String packageName) throws IOException {
    return of(stories, packageName, true);
  }

  /** Joins parts such as a group and an artifact into a valid package's name. */
  public static String packageName(String... parts) {
    return JavaNames.packageName(parts);
  }

  private static Output of(List<StoryIr> stories, String packageName, boolean facades)
      throws IOException {
    JavaNames.checkPackage(packageName);
    Output output =
        new Output(new TreeMap<>(), new TreeMap<>(), new ArrayList<>(), new TreeMap<>());
    JavaNames names = new JavaNames();
    for (StoryIr story : stories) {
      String className = names.className(story.id());
      String entryClass = packageName + "." + className;
      output.add(story, entryClass);
      if (facades) {
        String path = entryClass.replace('.', '/');
        output.files.remove(path + ".class");
        output.sources.put(
            path + ".java",
            Facade.source(story, packageName, className, StoryClasses.provider(className)));
      }
    }
    return output;
  }

  private void add(StoryIr story, String entryClass) throws IOException {
    StoryClasses generated = new StoryClasses(story, entryClass, Tuning.DEFAULT);
    for (Map.Entry<String, byte[]> type : generated.classes().entrySet()) {
      files.put(type.getKey() + ".class", type.getValue());
    }
    // In order of name, in which a zip is read fastest.
    List<Map.Entry<String, Asset>> assets = new ArrayList<>(generated.assets().entrySet());
    assets.sort(Map.Entry.comparingByValue(Comparator.comparing(Asset::name)));
    for (Map.Entry<String, Asset> asset : assets) {
      files.put(asset.getKey(), asset.getValue().content().read());
    }
    providers.add(StoryClasses.provider(entryClass));
    entryClasses.put(story.id(), entryClass);
  }
}
