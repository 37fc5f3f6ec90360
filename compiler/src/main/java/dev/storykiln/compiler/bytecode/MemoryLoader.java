package dev.storykiln.compiler.bytecode;

import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.runtime.Story;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Serves generated classes and their assets from memory, ahead of any on the class path. */
final class MemoryLoader extends ClassLoader {
  private final Map<String, byte[]> classes;
  private final Map<String, Asset> assets;

  MemoryLoader(Map<String, byte[]> classes, Map<String, Asset> assets) {
    super(Story.class.getClassLoader());
    this.classes = classes;
    this.assets = assets;
  }

  /** Has the JVM's own verifier check every class, without running any. */
  void verifyAll() {
    for (String name : classes.keySet()) {
      // Asking for a class's members links it, and linking verifies it.
      Objects.requireNonNull(define(name.replace('/', '.')).getDeclaredConstructors());
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return classes.containsKey(name.replace('.', '/'))
        ? define(name)
        : super.loadClass(name, resolve);
  }

  private synchronized Class<?> define(String name) {
    Class<?> loaded = findLoadedClass(name);
    byte[] bytes = Objects.requireNonNull(classes.get(name.replace('.', '/')));
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    Asset asset = assets.get(name);
    try {
      return asset == null ? null : new ByteArrayInputStream(asset.content().read());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
