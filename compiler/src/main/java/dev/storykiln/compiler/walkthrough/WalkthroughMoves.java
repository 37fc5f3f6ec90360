package dev.storykiln.compiler.walkthrough;

import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.translation.LanguageTags;
import dev.storykiln.runtime.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A walkthrough's moves: those of {@link Moves}, a choice's text, a restart, and a locale. */
final class WalkthroughMoves {
  static final String RESTART = "restart";
  static final String LOCALE = "locale:";

  private WalkthroughMoves() {}

  /** As {@link Moves#make}. */
  static void make(Playthrough play, String move) {
    if (move.equals(RESTART)) {
      play.restart();
    } else if (move.startsWith(LOCALE)) {
      String tag = move.substring(LOCALE.length());
      play.setLocale(LanguageTags.parse(tag));
      if (play.locale().equals(Locale.ROOT)) {
        throw new IllegalArgumentException("the story has no " + tag + " translation");
      }
    } else {
      List<Integer> meant = choices(play, move);
      if (meant.size() > 1) {
        throw new IllegalArgumentException("several choices have this text, so use an id");
      } else if (meant.isEmpty()) {
        Moves.make(play, move);
      } else {
        play.choose(meant.get(0));
      }
    }
  }

  /** The choice on offer with this number or id, or else all with this text. */
  static List<Integer> choices(Playthrough play, String name) {
    List<Integer> byText = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      if (name.equals(Integer.toString(i + 1))
          || name.equals(Instruction.plain(play.choiceId(i)))) {
        return List.of(i);
      }
      if (name.equals(Instruction.plain(play.choiceText(i)))) {
        byText.add(i);
      }
    }
    return byText;
  }

  /** The name that best outlasts edits: the id, unless that is a position and the text will do. */
  static String lastingName(Playthrough play, int choice) {
    String id = Instruction.plain(play.choiceId(choice));
    String text = Instruction.plain(play.choiceText(choice));
    boolean byText =
        id.matches(".*/\\d+")
            && !text.matches("|" + RESTART + "|\\w+:\\S.*")
            && choices(play, text).equals(List.of(choice));
    return byText ? text : id;
  }
}
