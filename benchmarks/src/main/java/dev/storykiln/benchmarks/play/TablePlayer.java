package dev.storykiln.benchmarks.play;

import dev.storykiln.benchmarks.stories.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A table interpreter tuned for mazes and nothing else: flat arrays, a byte per flag, and no branch
 * that depends on a flag.
 */
final class TablePlayer implements Replayer {
  /** A choice's row: where it leads, what it does, and the bounds of the menu that follows. */
  private static final int FIRST_TEST = 0;

  private static final int END_OF_TESTS = 1;
  private static final int FIRST_CHOICE = 2;
  private static final int ALL_CHOICES = 3;
  private static final int TREASURES = 4;
  private static final int EFFECTS = 5;
  private static final int ROOM = 7;
  private static final int ROW = 8;

  /** For each set of open choices, four bytes: the places of the first three, and their number. */
  private static final int[] MENUS = IntStream.range(0, 256).map(TablePlayer::menu).toArray();

  /** Row 0 starts the game. */
  private final int[] rows;

  /** Each is {@code flag << 9 | wanted << 8 | the bit of its choice}. */
  private final int[] tests;

  /** The last is written by effects that a choice does not have. */
  private final byte[] flags;

  private final String[] descriptions;
  private final String[] texts;
  private final String[] responses;
  private int taken;
  private int firstChoice;
  private int menu;

  @SuppressWarnings("UnusedVariable") // Keeping the score is part of a step.
  private long treasures;

  TablePlayer(Maze maze) {
    List<Maze.MazeChoice> choices = new ArrayList<>();
    choices.add(new Maze.MazeChoice(0, "", List.of(), List.of(), 0, ""));
    List<Integer> allTests = new ArrayList<>();
    List<int[]> menus = new ArrayList<>();
    for (Maze.Room room : maze.rooms()) {
      int firstTest = allTests.size();
      int count = room.choices().size();
      for (int place = 0; place < count; place++) {
        for (Maze.FlagValue test : room.choices().get(place).condition()) {
          allTests.add(packed(test) << 8 | 1 << place);
        }
      }
      menus.add(new int[] {firstTest, allTests.size(), choices.size(), (1 << count) - 1});
      choices.addAll(room.choices());
    }
    rows = new int[choices.size() * ROW];
    for (int i = 0; i < choices.size(); i++) {
      Maze.MazeChoice choice = choices.get(i);
      System.arraycopy(menus.get(choice.target()), 0, rows, i * ROW, ALL_CHOICES + 1);
      rows[i * ROW + TREASURES] = choice.treasures();
      rows[i * ROW + ROOM] = choice.target();
      Arrays.fill(rows, i * ROW + EFFECTS, i * ROW + ROOM, maze.flagCount() << 1);
      for (int effect = 0; effect < choice.result().size(); effect++) {
        rows[i * ROW + EFFECTS + effect] = packed(choice.result().get(effect));
      }
    }
    tests = allTests.stream().mapToInt(Integer::intValue).toArray();
    flags = new byte[maze.flagCount() + 1];
    descriptions = maze.rooms().stream().map(Maze.Room::description).toArray(String[]::new);
    texts = choices.stream().map(Maze.MazeChoice::text).toArray(String[]::new);
    responses = choices.stream().map(Maze.MazeChoice::response).toArray(String[]::new);
    start();
  }

  private static int packed(Maze.FlagValue literal) {
    return literal.flag() << 1 | (literal.value() ? 1 : 0);
  }

  private static int menu(int open) {
    int count = Math.min(Maze.OFFERED, Integer.bitCount(open));
    int menu = count << 24;
    int rest = open;
    for (int i = 0; i < count; i++) {
      menu |= Integer.numberOfTrailingZeros(rest) << (8 * i);
      rest &= rest - 1;
    }
    return menu;
  }

  @Override
  public void start() {
    Arrays.fill(flags, (byte) 0);
    treasures = 0;
    take(0);
  }

  @Override
  public void choose(int index) {
    take(offered(index));
  }

  private int offered(int index) {
    return firstChoice + ((menu >>> (8 * Objects.checkIndex(index, choiceCount()))) & 0xff);
  }

  private void take(int choice) {
    int row = choice * ROW;
    int first = rows[row + EFFECTS];
    int second = rows[row + EFFECTS + 1];
    flags[first >>> 1] = (byte) (first & 1);
    flags[second >>> 1] = (byte) (second & 1);
    treasures += rows[row + TREASURES];
    int closed = 0;
    int end = rows[row + END_OF_TESTS];
    for (int i = rows[row + FIRST_TEST]; i < end; i++) {
      int test = tests[i];
      closed |= test & -((flags[test >>> 9] ^ (test >>> 8)) & 1);
    }
    taken = choice;
    firstChoice = rows[row + FIRST_CHOICE];
    menu = MENUS[rows[row + ALL_CHOICES] & ~closed];
  }

  @Override
  public int choiceCount() {
    return menu >>> 24;
  }

  @Override
  public String choiceText(int index) {
    return texts[offered(index)];
  }

  @Override
  public int lineCount() {
    return responses[taken].isEmpty() ? 1 : 2;
  }

  @Override
  public String lineText(int index) {
    return index + 1 < lineCount() ? responses[taken] : descriptions[rows[taken * ROW + ROOM]];
  }
}
