package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.table.Landmark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Landmark} while its facts are being gathered. Its fields mean what that one's do. */
final class LandmarkDraft {
  /** The kind of what stands for the start of a block, and is never listed. */
  static final int JOINT = -1;

  int kind;
  String words;
  String deeds = "";
  String stamp = "";
  @Nullable Span span;
  int index = Landmark.NONE;
  int entry = Landmark.NONE;
  int behind = Landmark.NONE;
  int slot = Landmark.NONE;
  int types;
  boolean joins;
  @Nullable LandmarkDraft previous;
  @Nullable LandmarkDraft next;
  @Nullable LandmarkDraft heading;
  List<Long> bounds = List.of();
  List<Integer> kin = List.of();
  List<Long> captures = List.of();
  List<VariableSymbol> locals = List.of();

  LandmarkDraft(int kind, String words, @Nullable Span span) {
    this.kind = kind;
    this.words = words;
    this.span = span;
  }

  boolean isChoice() {
    return kind == Landmark.CHOICE || kind == Landmark.OFFER;
  }

  /** The part that saves carry. */
  ByteWriter description(int site) {
    ByteWriter out = new ByteWriter().number(kind);
    (kind <= Landmark.HEADING ? out.text(words) : out.blob(words)).blob(deeds);
    if (isChoice() || kind == Landmark.SEQUENCE) {
      out.blob(stamp);
    }
    if (kind >= Landmark.HEADING) {
      boolean comesFrom = previous != null && previous.index >= 0 && previous.index < index;
      out.number(site)
          .number(
              (comesFrom && previous != null ? 2L * (index - previous.index) : 0)
                  + (joins ? 1 : 0));
      long ahead = next == null || next.index < 0 ? 0 : next.index - index;
      out.number(ahead << 1 ^ ahead >> 63);
    }
    return out;
  }
}
