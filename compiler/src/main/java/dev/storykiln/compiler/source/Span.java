package dev.storykiln.compiler.source;

/** A stretch of a file's text, from {@code start} up to but not including {@code end}. */
public record Span(SourceFile file, int start, int end) {
  /** Stands for a whole file or folder, whose text is not at hand. */
  public static Span ofFile(String path) {
    return new Span(new SourceFile(path, path, ""), 0, 0);
  }

  public int line() {
    return file.lineAt(start);
  }

  /** Counts characters as a reader would, from 1. */
  public int column() {
    return file.columnAt(start);
  }

  public String text() {
    return file.text().substring(start, end);
  }

  /** From this span's start to the other's end. */
  public Span to(Span last) {
    return new Span(file, start, last.end);
  }

  @Override
  public String toString() {
    return file.path() + ":" + line() + ":" + column();
  }
}
