package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Spelling;
import java.util.regex.Pattern;

/**
 * What identifies a text, in a story or in a translation's file.
 *
 * @param family the key without the positions in it, which edits shift
 * @param source with single spaces, since tools wrap and indent it
 */
record TextIdentity(String key, String family, String source, String place, String speaker) {
  private static final Pattern POSITION = Pattern.compile("[/#]\\d++(?![^/#])");

  /** Any run of white space but a lone plain space. */
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}](?:[\\s\\p{Z}]++|(?<! ))");

  static TextIdentity of(Text text) {
    return of(text.key(), text.source(), text.place(), text.speaker());
  }

  static TextIdentity of(String key, String source, String place, String speaker) {
    return new TextIdentity(
        plain(key),
        POSITION.matcher(plain(key)).replaceAll(""),
        singleSpaced(source),
        plain(place),
        plain(speaker));
  }

  static String singleSpaced(String text) {
    return SPACES.matcher(plain(text)).replaceAll(" ").strip();
  }

  static long letters(String text) {
    return text.codePoints().filter(Character::isLetter).count();
  }

  private static String plain(String text) {
    return Spelling.composed(Xml.legal(text)).strip();
  }
}
