package dev.storykiln.benchmarks.play;

import dev.storykiln.benchmarks.stories.Maze;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The method that the original Adventure engine describes, in Java: the true flags are a set of
 * names, and conditions and results are split at each step.
 */
final class NameSetPlayer implements Replayer {
  private static final Pattern AND = Pattern.compile("&&", Pattern.LITERAL);

  private record UnparsedRoom(String description, List<UnparsedChoice> choices) {}

  private record UnparsedChoice(
      String target,
      String text,
      String condition,
      String result,
      int treasures,
      String response) {}

  private final Map<String, UnparsedRoom> locations = new HashMap<>();
  private final Set<String> flags = new HashSet<>();
  private final List<String> lines = new ArrayList<>();
  private final List<UnparsedChoice> offered = new ArrayList<>();
  private final String first;

  @SuppressWarnings("UnusedVariable") // Keeping the score is part of a step.
  private long treasures;

  NameSetPlayer(Maze maze) {
    for (Maze.Room room : maze.rooms()) {
      List<UnparsedChoice> choices = new ArrayList<>();
      for (Maze.MazeChoice choice : room.choices()) {
        choices.add(
            new UnparsedChoice(
                maze.rooms().get(choice.target()).id(),
                choice.text(),
                Maze.expression(choice.condition()),
                Maze.expression(choice.result()),
                choice.treasures(),
                choice.response()));
      }
      locations.put(room.id(), new UnparsedRoom(room.description(), choices));
    }
    first = maze.rooms().get(0).id();
    start();
  }

  @Override
  public void start() {
    flags.clear();
    treasures = 0;
    enter(first, "");
  }

  @Override
  public void choose(int index) {
    UnparsedChoice choice = offered.get(index);
    for (String term : terms(choice.result())) {
      if (isNegated(term)) {
        flags.remove(name(term));
      } else {
        flags.add(name(term));
      }
    }
    treasures += choice.treasures();
    enter(choice.target(), choice.response());
  }

  private void enter(String id, String response) {
    UnparsedRoom location = Objects.requireNonNull(locations.get(id));
    lines.clear();
    if (!response.isEmpty()) {
      lines.add(response);
    }
    lines.add(location.description());
    offered.clear();
    for (UnparsedChoice choice : location.choices()) {
      if (offered.size() < Maze.OFFERED && holds(choice.condition())) {
        offered.add(choice);
      }
    }
  }

  private boolean holds(String condition) {
    for (String term : terms(condition)) {
      if (flags.contains(name(term)) == isNegated(term)) {
        return false;
      }
    }
    return true;
  }

  private static String[] terms(String expression) {
    return expression.isEmpty() ? new String[0] : AND.split(expression, -1);
  }

  private static boolean isNegated(String term) {
    return term.indexOf('!') >= 0;
  }

  private static String name(String term) {
    return term.substring(term.indexOf('!') + 1).trim();
  }

  @Override
  public int choiceCount() {
    return offered.size();
  }

  @Override
  public String choiceText(int index) {
    return offered.get(index).text();
  }

  @Override
  public int lineCount() {
    return lines.size();
  }

  @Override
  public String lineText(int index) {
    return lines.get(index);
  }
}
