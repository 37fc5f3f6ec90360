package dev.storykiln.runtime.table;

import java.util.List;

/** Finds the file and line of a site, which is a line counted through all of a story's files. */
public final class SourceMap {
  public static final int FILES = 0;

  /** For each file, the number of lines in those before it. */
  public static final int LINES_BEFORE = 1;

  private final List<String> files;
  private final long[] linesBefore;

  SourceMap(Row row) {
    this(row.texts(FILES), row.numbers(LINES_BEFORE));
  }

  public SourceMap(List<String> files, long[] linesBefore) {
    this.files = files;
    this.linesBefore = linesBefore;
  }

  public String file(int site) {
    return files.get(fileIndex(site));
  }

  public int line(int site) {
    return site - (int) linesBefore[fileIndex(site)];
  }

  private int fileIndex(int site) {
    int file = files.size() - 1;
    while (file > 0 && linesBefore[file] >= site) {
      file--;
    }
    return file;
  }
}
