package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.table.Landmark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Landmark} while its facts are being gathered. Its fields mean what that one's do. */
final class LandmarkDraft {
  /** The kind of what stands for the start of a block, and is never listed. */
  static final int BLOCK_START = -1;

  int kind;
  String words;
  String deeds = "";
  String stamp = "";
  @Nullable Span span;
  int index = Landmark.NONE;
  int entry = Landmark.NONE;
  int after = Landmark.NONE;
  int slot = Landmark.NONE;
  int types;
  boolean joins;
  boolean isCommon;

  /** Whether {@link ScriptOrder} has given it a place. */
  boolean isListed;

  /** What {@link ScriptOrder} sorts by. */
  long rank;

  @Nullable LandmarkDraft previous;
  @Nullable LandmarkDraft next;
  @Nullable LandmarkDraft heading;
  List<Long> bounds = List.of();
  List<Integer> kin = List.of();
  List<Integer> sequel = List.of();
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
    boolean named = kind <= Landmark.HEADING;
    long ahead = next == null || next.index < 0 ? 0 : next.index - index;
    ByteWriter out = new ByteWriter().number(4L * kind + (ahead == 1 ? 2 : 0) + (isCommon ? 1 : 0));
    long lengths = (stamp.length() + 1L) / 2 * Landmark.DEEDS_LENGTHS + deeds.length();
    out.number(lengths * Landmark.WORDS_LENGTHS + (named ? 0 : words.length()));
    (named ? out.text(words) : out.raw(words)).raw(deeds).raw(stamp);
    if (kind >= Landmark.HEADING) {
      out.number(site);
    }
    if (!named) {
      int back = previous == null || previous.index < 0 ? 0 : Math.max(0, index - previous.index);
      out.number(2L * back + (joins ? 1 : 0));
    }
    return kind < Landmark.HEADING || ahead == 1 ? out : out.number(ahead << 1 ^ ahead >> 63);
  }
}
