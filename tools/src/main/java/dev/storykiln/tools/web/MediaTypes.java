package dev.storykiln.tools.web;

import static java.util.Map.entry;

import dev.storykiln.compiler.source.FileNames;
import java.util.Map;

/** The kinds of a story's files that the player shows or plays. */
public final class MediaTypes {
  private static final Map<String, String> BY_EXTENSION =
      Map.ofEntries(
          entry("svg", "image/svg+xml"),
          entry("png", "image/png"),
          entry("jpg", "image/jpeg"),
          entry("jpeg", "image/jpeg"),
          entry("webp", "image/webp"),
          entry("gif", "image/gif"),
          entry("avif", "image/avif"),
          entry("mp3", "audio/mpeg"),
          entry("ogg", "audio/ogg"),
          entry("oga", "audio/ogg"),
          entry("opus", "audio/ogg"),
          entry("wav", "audio/wav"),
          entry("m4a", "audio/mp4"),
          entry("aac", "audio/aac"),
          entry("flac", "audio/flac"),
          entry("webm", "audio/webm"));

  private MediaTypes() {}

  public static boolean isKnown(String name) {
    return BY_EXTENSION.containsKey(FileNames.extension(name));
  }

  public static String of(String name) {
    return BY_EXTENSION.getOrDefault(FileNames.extension(name), "application/octet-stream");
  }
}
