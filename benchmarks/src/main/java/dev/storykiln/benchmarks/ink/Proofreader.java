package dev.storykiln.benchmarks.ink;

import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.InkList;
import com.bladecoder.ink.runtime.InkListItem;
import com.bladecoder.ink.runtime.Story;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.storykiln.benchmarks.play.Wanderer;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * Plays the same games on blade-ink and on Storykiln, and compares every character. For that, and
 * never for timing, blade-ink's dice are replaced by calls whose results Storykiln is then given.
 */
final class Proofreader {
  /** Counts the rolls of a screen. It is the story's own, so that looking ahead takes it back. */
  static final String DECLARATION = "\nVAR proofreadersRolls = 0\n";

  private static final String COUNTER = "proofreadersRolls";
  private static final Map<String, Integer> ARGUMENTS = Map.of("rnd", 2, "seq", 2, "lrnd", 1);

  private final Story theirs;
  private final Random random = new Random(1);
  private final List<Long> rolls = new ArrayList<>();

  /** Takes a story that was compiled with the {@link #DECLARATION}. */
  Proofreader(String json) throws Exception {
    JsonNode tree = new ObjectMapper().readTree(json);
    replaceDice(tree);
    theirs = BladeInk.open(tree.toString());
    theirs.bindExternalFunction("rnd", ends -> roll((Integer) ends[0], (Integer) ends[1]));
    theirs.bindExternalFunction("seq", shuffle -> roll(1, (Integer) shuffle[1]) - 1);
    theirs.bindExternalFunction("lrnd", list -> pick((InkList) list[0]));
  }

  private static void replaceDice(JsonNode node) {
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      String command = node.get(i).asText();
      if (ARGUMENTS.containsKey(command)) {
        ArrayNode commands = (ArrayNode) node;
        commands.set(
            i, commands.objectNode().put("x()", command).put("exArgs", ARGUMENTS.get(command)));
      }
    }
    node.forEach(Proofreader::replaceDice);
  }

  private int roll(int low, int high) throws Exception {
    int count = (Integer) theirs.getVariablesState().get(COUNTER);
    theirs.getVariablesState().set(COUNTER, count + 1);
    int result = random.nextInt(low, high + 1);
    rolls.subList(count, rolls.size()).clear();
    rolls.add((long) result);
    return result;
  }

  private InkList pick(InkList list) throws Exception {
    if (list.isEmpty()) {
      return new InkList();
    }
    List<Map.Entry<InkListItem, Integer>> items = new ArrayList<>(list.entrySet());
    items.sort(
        Map.Entry.<InkListItem, Integer>comparingByValue()
            .thenComparing(item -> item.getKey().getOriginName()));
    return new InkList(items.get(roll(1, items.size()) - 1));
  }

  void compare(dev.storykiln.runtime.Story story, int steps) throws Exception {
    int step = 0;
    while (step++ < steps) {
      theirs.resetState();
      List<String> expected = theirScreen();
      Playthrough ours = story.start(0, rolls.stream().mapToLong(Long::longValue).toArray());
      expect(expected, ours);
      for (int turn = 1; turn < Wanderer.LONGEST_GAME && step++ < steps && !ours.ended(); turn++) {
        int pick = random.nextInt(ours.choiceCount());
        theirs.chooseChoiceIndex(pick);
        expected = theirScreen();
        rolls.forEach(ours::fixRoll);
        try {
          ours.choose(pick);
        } catch (StoryException error) {
          if (theirs.getCurrentChoices().isEmpty()) {
            break;
          }
          throw error;
        }
        expect(expected, ours);
      }
    }
  }

  private List<String> theirScreen() throws Exception {
    theirs.getVariablesState().set(COUNTER, 0);
    List<String> screen = new ArrayList<>();
    while (theirs.canContinue()) {
      add(screen, theirs.Continue().replaceFirst("\n$", ""), theirs.getCurrentTags());
    }
    for (Choice choice : theirs.getCurrentChoices()) {
      add(screen, "* " + choice.getText(), Objects.requireNonNullElse(choice.getTags(), List.of()));
    }
    rolls.subList((Integer) theirs.getVariablesState().get(COUNTER), rolls.size()).clear();
    return screen;
  }

  private static void add(List<String> screen, String text, List<String> tags) {
    if (!text.isEmpty() || !tags.isEmpty()) {
      screen.add(text + " " + tags);
    }
  }

  private static void expect(List<String> expected, Playthrough ours) {
    List<String> screen = new ArrayList<>();
    for (int i = 0; i < ours.lineCount(); i++) {
      add(screen, ours.lineText(i), ours.lineTags(i));
    }
    for (int i = 0; i < ours.choiceCount(); i++) {
      add(screen, "* " + ours.choiceText(i), ours.choiceTags(i));
    }
    if (!screen.equals(expected)) {
      throw new IllegalStateException("the engines disagree:\n" + expected + "\n" + screen);
    }
  }
}
