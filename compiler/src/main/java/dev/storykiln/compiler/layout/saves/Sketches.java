package dev.storykiln.compiler.layout.saves;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;

/**
 * Boils text down to a few bytes, of which similar texts share many. Saves carry them, so what is
 * hashed, and how, belongs to the save format.
 */
final class Sketches {
  private static final int TRIGRAMS = 7;
  private static final long FNV_BASIS = 0xcbf29ce484222325L;

  private Sketches() {}

  /**
   * A byte for the whole text, then one for each of the trigrams with the least hashes. Case,
   * punctuation and spacing make no difference, unless the text is nothing else.
   */
  static String of(String text) {
    String plain = plain(text);
    return plain.isEmpty() ? "" : bytes(plain, 1) + leastTrigrams(plain, TRIGRAMS);
  }

  static String trigrams(String text, int most) {
    return leastTrigrams(plain(text), most);
  }

  private static String leastTrigrams(String plain, int most) {
    long[] least = new long[most + 1];
    int count = 0;
    char first = ' ';
    for (int at = 0; at < plain.length(); at++) {
      char second = plain.charAt(at);
      char third = at + 1 < plain.length() ? plain.charAt(at + 1) : ' ';
      long hash = mix(fold(fold(fold(FNV_BASIS, first), second), third));
      if (count < most || hash < least[most - 1]) {
        count = Math.min(most, insert(least, count, hash));
      }
      first = second;
    }
    char[] sketch = new char[count];
    for (int i = 0; i < count; i++) {
      sketch[i] = (char) (least[i] & 0xff);
    }
    return new String(sketch);
  }

  /** Adds to a sorted set that has room, and gives its new size. */
  private static int insert(long[] sorted, int size, long value) {
    int place = ~Arrays.binarySearch(sorted, 0, size, value);
    if (place < 0) {
      return size;
    }
    System.arraycopy(sorted, place, sorted, place + 1, size - place);
    sorted[place] = value;
    return size + 1;
  }

  private static String plain(String text) {
    String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    char[] plain = new char[folded.length()];
    int length = 0;
    boolean gap = false;
    for (int at = 0; at < folded.length(); ) {
      int character = folded.codePointAt(at);
      at += Character.charCount(character);
      if (Character.isLetterOrDigit(character)) {
        if (gap && length > 0) {
          plain[length++] = ' ';
        }
        length += Character.toChars(character, plain, length);
        gap = false;
      } else {
        gap |= Character.isWhitespace(character);
      }
    }
    return length == 0 ? folded.strip() : new String(plain, 0, length);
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
    return hash(FNV_BASIS, text);
  }

  /** FNV-1a over UTF-16 code units, and then a round of mixing. */
  static long hash(long start, String text) {
    long hash = start;
    for (int i = 0; i < text.length(); i++) {
      hash = fold(hash, text.charAt(i));
    }
    return mix(hash);
  }

  private static long fold(long hash, char unit) {
    return (hash ^ unit) * 0x100000001b3L;
  }

  private static long mix(long folded) {
    long hash = (folded ^ folded >>> 32) * 0x9e3779b97f4a7c15L;
    return hash ^ hash >>> 32;
  }
}
