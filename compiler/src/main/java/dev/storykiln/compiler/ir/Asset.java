package dev.storykiln.compiler.ir;

import java.io.IOException;

/**
 * A file to pack with the story.
 *
 * @param name how the host asks for it, with {@code /} between folders
 */
public record Asset(String name, Bytes content) {
  /** Reads the file when it is packed or asked for. */
  public interface Bytes {
    byte[] read() throws IOException;
  }
}
