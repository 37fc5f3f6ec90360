package dev.storykiln.runtime;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The catalogue of story jars. Listing stories loads neither their code nor their text. */
public final class Stories {
  private Stories() {}

  /** Every story on the class path, in order of id. */
  public static List<Story> all() {
    return list(ServiceLoader.load(Story.class));
  }

  public static Optional<Story> find(String id) {
    for (Story story : all()) {
      if (story.id().equals(id)) {
        return Optional.of(story);
      }
    }
    return Optional.empty();
  }

  /**
   * Every story that a class loader can see, in order of id.
   *
   * @throws StoryException if two have one id, or one needs another runtime
   */
  public static List<Story> from(ClassLoader loader) {
    return list(ServiceLoader.load(Story.class, loader));
  }

  private static List<Story> list(ServiceLoader<Story> found) {
    Map<String, Story> byId = new TreeMap<>();
    try {
      for (Story story : found) {
        Story twin = byId.put(story.id(), story.canonical());
        if (twin != null) {
          throw new StoryException(
              "two stories have the id "
                  + story.id()
                  + ": "
                  + twin.getClass().getName()
                  + " and "
                  + story.getClass().getName());
        }
      }
    } catch (ServiceConfigurationError e) {
      if (e.getCause() instanceof StoryException) {
        throw (StoryException) e.getCause();
      }
      throw e;
    }
    return List.copyOf(byId.values());
  }
}
