package dev.storykiln.compiler.bytecode.classfile;

import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Type;

/** Collects the classes of one story, whose names all start alike. */
public final class ClassFiles {
  private final String stem;
  private final Map<String, byte[]> files = new TreeMap<>();

  /**
   * Starts an empty set.
   *
   * @param stem the entry class's internal name, such as {@code game/Lighthouse}
   */
  public ClassFiles(String stem) {
    this.stem = stem;
  }

  /** The internal name of one of the story's classes. Entry classes have no underscore. */
  public String name(String part) {
    return part.isEmpty() ? stem : stem + "_" + part;
  }

  /** Starts a class that {@link ClassBuilder#finish} adds here. */
  public ClassBuilder start(String part, int access, Class<?> parent) {
    return new ClassBuilder(name(part), access, Type.getInternalName(parent), files);
  }

  /** By internal name. */
  public Map<String, byte[]> files() {
    return files;
  }
}
