package dev.storykiln.compiler.map;

import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One location on a map. */
final class MapNode {
  private static final int MAX_TITLE = 32;

  final String id;
  final String title;
  final Set<Badge> marks = EnumSet.noneOf(Badge.class);

  /** What the checker says about it. */
  final List<String> remarks = new ArrayList<>();

  MapNode(LocationSymbol location) {
    id = location.id();
    String written = location.title().source().strip();
    // The stitches of one knot differ only in how their ids end.
    title = written.isEmpty() ? shorten(plain(id), MAX_TITLE / 2) : shorten(plain(written), 0);
  }

  private static String shorten(String text, int keptAtEnd) {
    if (text.codePointCount(0, text.length()) <= MAX_TITLE) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, MAX_TITLE - 3 - keptAtEnd))
        + "..."
        + text.substring(text.offsetByCodePoints(text.length(), -keptAtEnd));
  }

  /** Story text on one line, without the characters that XML cannot hold. */
  static String plain(String text) {
    return DiagnosticRenderer.printable(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD");
  }

  /** Its marks in words, so that nothing is told by colour alone. */
  String caption() {
    return String.join(", ", marks.stream().map(mark -> mark.words).toList());
  }

  String tooltip() {
    return plain(id + remarks.stream().map(remark -> "; " + remark).collect(Collectors.joining()));
  }

  String fill() {
    return marks.isEmpty() ? "#ffffff" : marks.iterator().next().fill;
  }

  String ink() {
    return marks.isEmpty() ? MapEdge.INK : marks.iterator().next().ink;
  }

  boolean isUnreachable() {
    return marks.contains(Badge.UNREACHABLE);
  }
}
