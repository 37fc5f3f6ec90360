package dev.storykiln.compiler.map;

import org.graphper.layout.FontSelector;

/**
 * Keeps the layout library from loading the system's fonts, which a server may lack. It lays out
 * boxes only. Public for the service loader.
 */
public final class NoFonts implements FontSelector {
  public NoFonts() {}

  @Override
  public String defaultFont() {
    return "sans-serif";
  }

  @Override
  public int order() {
    return -1;
  }

  @Override
  public boolean envSupport() {
    return true;
  }
}
