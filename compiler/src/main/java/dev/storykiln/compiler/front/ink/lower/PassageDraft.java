package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** A {@link Passage} whose phrases are still being lowered. */
final class PassageDraft {
  /** A phrase or a value. */
  record Slot(PassageDraft draft, Part part, int position) {}

  final Span span;
  final List<Passage.PlacedPhrase> phrases = new ArrayList<>();
  final List<Passage.Code> codes = new ArrayList<>();
  final List<String> tags = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  String before = "";
  String source = "";
  String after = "";
  int stamp;
  boolean hasValues;

  PassageDraft(Span span) {
    this.span = span;
  }
}
