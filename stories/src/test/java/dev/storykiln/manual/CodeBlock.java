package dev.storykiln.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A fenced block of a page. A second word after the fence names its file; else that is empty. */
record CodeBlock(String language, String file, String text) {
  private static final Pattern FENCED =
      Pattern.compile("^```(\\w*) ?(\\S*)\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

  static List<CodeBlock> allIn(Path page) throws IOException {
    return FENCED
        .matcher(Files.readString(page).replace("\r\n", "\n"))
        .results()
        .map(found -> new CodeBlock(found.group(1), found.group(2), found.group(3)))
        .toList();
  }
}
