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
    String whole = plain(written.isEmpty() ? id : written);
    boolean fits = whole.codePointCount(0, whole.length()) <= MAX_TITLE;
    title = fits ? whole : whole.substring(0, whole.offsetByCodePoints(0, MAX_TITLE - 3)) + "...";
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
