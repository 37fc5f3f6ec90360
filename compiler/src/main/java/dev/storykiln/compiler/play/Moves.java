package dev.storykiln.compiler.play;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.runtime.Flag;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The moves of a scripted game, with values in the {@link Notation}.
 *
 * <ul>
 *   <li>A choice's number from 1, or its id.
 *   <li>{@code goto:PLACE} or {@code goto:PLACE(ARGUMENTS)}.
 *   <li>{@code set:NAME=VALUE} is a write by the game; {@code preset:} is one before the opening.
 *   <li>{@code roll:N} fixes the next roll.
 *   <li>{@code answer:FUNCTION=A|B} stands in for a function of the game, which from then on gives
 *       these answers in turn and repeats the last.
 * </ul>
 */
public final class Moves {
  private static final String ROLL = "roll:";
  private static final String SET = "set:";
  private static final String PRESET = "preset:";
  private static final String ANSWER = "answer:";
  private static final String GOTO = "goto:";

  private static final Pattern LISTED =
      Pattern.compile(
          ("\\s*+(?:(?:set|preset|answer):[^=,]*+=(?:[^,|\"(]*+\\||\\s*+VALUE\\s*+\\|?)++[^,]*+"
                  + "|goto:[^,(]*+\\((?:VALUE|[^()])*+\\)\\s*+(?=,|$))|[^,]*+")
              .replace("VALUE", Notation.ENCLOSED));

  /** What stands on each side of a move's {@code =}. */
  private record Equation(String name, String value) {
    static Equation of(String move) {
      int equals = move.indexOf('=');
      if (equals < 0) {
        throw new IllegalArgumentException(Diagnostic.quote(move) + " needs = and a value");
      }
      return new Equation(
          move.substring(move.indexOf(':') + 1, equals).strip(),
          move.substring(equals + 1).strip());
    }
  }

  private Moves() {}

  /** Splits a list at the commas that are not inside a value. */
  public static List<String> split(String list) {
    return Notation.split(list, LISTED);
  }

  /** How many moves lead the list that the opening may need, so that {@link #start} makes them. */
  public static int beforeOpening(List<String> moves) {
    return (int)
        moves.stream()
            .takeWhile(move -> Stream.of(ROLL, ANSWER, PRESET).anyMatch(move::startsWith))
            .count();
  }

  /** Starts a game with the moves that come {@linkplain #beforeOpening before its opening}. */
  public static Playthrough start(Story story, long seed, List<String> moves) {
    Setup setup = new Setup().seed(seed);
    List<Long> rolls = new ArrayList<>();
    for (String move : moves.subList(0, beforeOpening(moves))) {
      if (move.startsWith(ROLL)) {
        rolls.add(Notation.number(move.substring(ROLL.length())));
      } else if (move.startsWith(ANSWER)) {
        standIn(setup, story, move);
      } else {
        preset(setup, story, Equation.of(move));
      }
    }
    return story.start(setup.fixRolls(rolls.stream().mapToLong(Long::longValue).toArray()));
  }

  /** Starts a game and makes all the moves. */
  public static Playthrough replay(Story story, long seed, List<String> moves) {
    Playthrough play = start(story, seed, moves);
    for (String move : moves.subList(beforeOpening(moves), moves.size())) {
      make(play, move);
    }
    return play;
  }

  /**
   * Makes one move, and tells whether the screen may have changed, as it has unless for a roll or
   * an answer.
   *
   * @throws IllegalArgumentException with a message for the user, if the move is not possible
   */
  public static boolean make(Playthrough play, String move) {
    for (int i = 0; i < play.choiceCount(); i++) {
      if (move.equals(Integer.toString(i + 1)) || move.equals(play.choiceId(i))) {
        play.choose(i);
        return true;
      }
    }
    if (move.startsWith(ROLL)) {
      play.fixRoll(Notation.number(move.substring(ROLL.length())));
      return false;
    } else if (move.startsWith(ANSWER)) {
      play.bind(standIn(new Setup(), play.story(), move));
      return false;
    } else if (move.startsWith(SET)) {
      Equation write = Equation.of(move);
      suggesting(write.name().replace("$", ""), () -> stateNames(play), () -> set(play, write));
    } else if (move.startsWith(GOTO)) {
      String target = move.substring(GOTO.length()).strip();
      suggesting(
          target.replaceFirst("\\s*\\(.*", ""), play.story()::places, () -> goTo(play, target));
    } else if (move.startsWith(PRESET)) {
      throw new IllegalArgumentException("preset: must come before a new game's other moves");
    } else {
      throw notAChoice(play, move);
    }
    return true;
  }

  /** Adds the nearest name to the runtime's refusal of an unknown one. */
  private static void suggesting(String name, Supplier<List<String>> names, Runnable move) {
    try {
      move.run();
    } catch (IllegalArgumentException e) {
      List<String> known = names.get();
      String help = known.contains(name) ? "" : new Diagnostics().suggest(name, known);
      throw help.isEmpty() ? e : new IllegalArgumentException(e.getMessage() + "; " + help, e);
    }
  }

  private static List<String> stateNames(Playthrough play) {
    return Stream.concat(play.story().flags().stream(), play.globals().names().stream()).toList();
  }

  private static void set(Playthrough play, Equation write) {
    if (isOfFlag(play.story(), write)) {
      play.setFlag(write.name(), truth(write));
    } else {
      play.globals()
          .set(write.name(), Notation.read(write.value(), play.globals().get(write.name())));
    }
  }

  private static void preset(Setup setup, Story story, Equation write) {
    if (isOfFlag(story, write)) {
      setup.set(new Flag(write.name()), truth(write));
    } else {
      setup.set(write.name(), Notation.read(write.value()));
    }
  }

  /** A flag and an integer may have one name, and then the value tells them apart. */
  private static boolean isOfFlag(Story story, Equation write) {
    return story.flags().contains(write.name())
        && (Notation.isTruth(write.value()) || !story.variables().contains(write.name()));
  }

  private static boolean truth(Equation write) {
    String value = write.value();
    if (!Notation.isTruth(value) && !value.equals("1") && !value.equals("0")) {
      throw new IllegalArgumentException(write.name() + " is a flag, which is true or false");
    }
    return value.equalsIgnoreCase("true") || value.equals("1");
  }

  private static Setup standIn(Setup setup, Story story, String move) {
    Equation answer = Equation.of(move.contains("=") ? move : move + "=");
    if (!story.gameFunctions().contains(answer.name())) {
      throw new IllegalArgumentException(
          "the story asks the game for no function called " + answer.name());
    }
    Deque<Object> answers = new ArrayDeque<>(values(answer.value(), '|'));
    return setup.action(
        answer.name(), arguments -> answers.size() > 1 ? answers.remove() : answers.peek());
  }

  private static void goTo(Playthrough play, String target) {
    int open = target.indexOf('(');
    if (open < 0 || !target.endsWith(")") || play.story().places().contains(target)) {
      play.goTo(target);
    } else {
      String arguments = target.substring(open + 1, target.length() - 1);
      play.goTo(target.substring(0, open).strip(), values(arguments, ',').toArray());
    }
  }

  private static List<Object> values(String text, char separator) {
    return Notation.split(text, separator).stream().map(Notation::read).toList();
  }

  private static IllegalArgumentException notAChoice(Playthrough play, String move) {
    List<String> offered = new ArrayList<>();
    for (int i = 0; i < play.choiceCount(); i++) {
      offered.add(i + 1 + " (" + play.choiceId(i) + ")");
    }
    return new IllegalArgumentException(
        (Diagnostic.quote(move) + " is not a choice at " + play.location() + ", ")
            + (play.ended()
                ? "where the story has ended"
                : "which offers " + String.join(", ", offered)));
  }
}
