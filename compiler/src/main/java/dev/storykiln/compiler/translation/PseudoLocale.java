package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A generated translation that its author can read. Plain letters show text that escapes
 * translation, a lost bracket text that is cut short, and brackets in a row text that is pieced
 * together.
 */
public final class PseudoLocale {
  /** The tag that Android and Chromium use for the same purpose. */
  public static final Locale LOCALE = Locale.forLanguageTag("en-XA");

  private static final String PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

  /**
   * One letter, or else a value's name, a code or a game's markup tag, which must stay as they are.
   */
  private static final Pattern PIECE =
      Pattern.compile(
          "(?U)\\$\\{[\\w.]++}|(?<!\\\\)(?:\\\\\\\\)*+\\{[\\w.]++}|\\$\\w++(?:\\.\\w++)?|</?[a-zA-Z][^<>]*+>|(?<letter>[a-zA-Z])");

  private PseudoLocale() {}

  /** The story with this translation too, unless a file gives it one for the same locale. */
  public static StoryIr addTo(StoryIr story) {
    List<Translation> all = new ArrayList<>(story.translations());
    if (all.stream().anyMatch(each -> each.locale().equals(LOCALE))) {
      return story;
    }
    Map<Integer, String> texts = new TreeMap<>();
    for (Text text : Translatable.of(story, List.of())) {
      texts.put(text.index(), translate(text.source()));
    }
    all.add(new Translation(LOCALE, Collections.unmodifiableMap(texts)));
    all.sort(Comparator.comparing(each -> each.locale().toLanguageTag()));
    return story.withTranslations(List.copyOf(all));
  }

  /** Adds a third to the letters, as many languages do, in words that a layout can wrap. */
  static String translate(String source) {
    String words = source.strip();
    StringBuilder out = new StringBuilder();
    int start = source.length() - source.stripLeading().length();
    out.append(source, 0, start).append('[');
    Matcher piece = PIECE.matcher(words);
    while (piece.find()) {
      String letter = piece.group("letter");
      piece.appendReplacement(
          out, letter == null ? "$0" : String.valueOf(ACCENTED.charAt(PLAIN.indexOf(letter))));
    }
    piece.appendTail(out);
    for (long i = 0, added = (TextIdentity.letters(words) + 2) / 3; i < added; i++) {
      out.append(i % 6 == 0 ? " ·" : "·");
    }
    return out.append(']').append(source.substring(start + words.length())).toString();
  }
}
