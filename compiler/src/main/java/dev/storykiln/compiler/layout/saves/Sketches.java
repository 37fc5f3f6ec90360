package dev.storykiln.compiler.layout.saves;

import java.text.Normalizer;
import java.util.Locale;
import java.util.TreeSet;

/**
 * Boils text down to a few bytes, of which similar texts share many. Saves carry them, so what is
 * hashed, and how, belongs to the save format.
 */
final class Sketches {
  private static final int TRIGRAMS = 7;

  private Sketches() {}

  /**
   * A byte for the whole text, then one for each of the trigrams with the least hashes. Case,
   * punctuation and spacing make no difference, unless the text is nothing else.
   */
  static String of(String text) {
    String plain = plain(text);
    return plain.isEmpty() ? "" : bytes(plain, 1) + trigrams(text, TRIGRAMS);
  }

  static String trigrams(String text, int most) {
    String padded = " " + plain(text) + " ";
    TreeSet<Long> least = new TreeSet<>();
    for (int at = 0; at + 3 <= padded.length(); at++) {
      least.add(hash(padded.substring(at, at + 3)));
      if (least.size() > most) {
        least.pollLast();
      }
    }
    StringBuilder sketch = new StringBuilder();
    least.forEach(hash -> sketch.append((char) (hash & 0xff)));
    return sketch.toString();
  }

  private static String plain(String text) {
    StringBuilder plain = new StringBuilder();
    boolean gap = false;
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    for (int character : folded.codePoints().toArray()) {
      if (Character.isLetterOrDigit(character)) {
        plain.append(gap && !plain.isEmpty() ? " " : "").appendCodePoint(character);
      }
      gap = Character.isWhitespace(character) || (gap && !Character.isLetterOrDigit(character));
    }
    return plain.isEmpty() ? folded.strip() : plain.toString();
  }

  /** So many bytes of a text's hash. */
  static String bytes(String text, int count) {
    long hash = hash(text);
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < count; i++) {
      bytes.append((char) (hash >>> (i * Byte.SIZE) & 0xff));
    }
    return bytes.toString();
  }

  static long hash(String text) {
    return hash(0xcbf29ce484222325L, text);
  }

  /** FNV-1a over UTF-16 code units, and then a round of mixing. */
  static long hash(long start, String text) {
    long hash = start;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    hash = (hash ^ hash >>> 32) * 0x9e3779b97f4a7c15L;
    return hash ^ hash >>> 32;
  }
}
