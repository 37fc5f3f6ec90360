package dev.storykiln.benchmarks.ink;

import com.bladecoder.ink.runtime.Choice;
import com.bladecoder.ink.runtime.Story;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.storykiln.benchmarks.play.Wanderer;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.StoryException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plays the same games on blade-ink and on Storykiln, and compares every character. For that, and
 * never for timing, blade-ink's dice are replaced by functions that note their results, which
 * Storykiln is then given.
 */
final class Proofreader {
  /** The dice are written in ink, so that looking ahead takes their rolls back. */
  static final String DICE =
      """

      VAR proofSeed = 1
      VAR proofRolls = ""
      === function proof_rnd(proofLow, proofHigh)
      ~ proofSeed = (proofSeed * 75 + 74) % 65537
      ~ temp proofRoll = proofLow + proofSeed % (proofHigh - proofLow + 1)
      ~ proofRolls = proofRolls + " " + proofRoll
      ~ return proofRoll
      === function proof_seq(proofVisits, proofCount)
      ~ return proof_rnd(1, proofCount) - 1
      === function proof_lrnd(proofList)
      {not proofList:
        ~ return ()
      }
      ~ return proofItem(proofList, proof_rnd(1, LIST_COUNT(proofList)))
      === function proofItem(proofList, proofPlace)
      {proofPlace > 1:
        ~ return proofItem(proofList - LIST_MIN(proofList), proofPlace - 1)
      }
      ~ return LIST_MIN(proofList)
      """;

  private static final Set<String> COMMANDS = Set.of("rnd", "seq", "lrnd");

  private final Story theirs;
  private final Random random = new Random(1);
  private long[] rolls = {};

  /** Takes a story that was compiled with the {@link #DICE}. */
  Proofreader(String json) throws Exception {
    JsonNode tree = new ObjectMapper().readTree(json);
    replaceDice(tree);
    theirs = BladeInk.open(tree.toString());
  }

  private static void replaceDice(JsonNode node) {
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      String command = node.get(i).asText();
      if (COMMANDS.contains(command)) {
        ArrayNode commands = (ArrayNode) node;
        commands.set(i, commands.objectNode().put("f()", "proof_" + command));
      }
    }
    node.forEach(Proofreader::replaceDice);
  }

  /** Gives the share of so many screens that are the same. A game ends at its first difference. */
  double compare(dev.storykiln.runtime.Story story, int screens) throws Exception {
    int same = 0;
    int turn = 0;
    Playthrough ours = story.start();
    for (int screen = 0; screen < screens; screen++) {
      int pick =
          turn % Wanderer.LONGEST_GAME == 0 || ours.ended()
              ? -1
              : random.nextInt(ours.choiceCount());
      if (pick < 0) {
        theirs.resetState();
        theirs.getVariablesState().set("proofSeed", random.nextInt(65_536));
      } else {
        theirs.chooseChoiceIndex(pick);
      }
      List<String> expected = theirScreen();
      boolean agree;
      try {
        ours = pick < 0 ? story.start(0, rolls) : choose(ours, pick);
        agree = expected.equals(screen(ours));
      } catch (StoryException error) {
        agree = false;
      }
      same += agree ? 1 : 0;
      turn = agree ? (pick < 0 ? 1 : turn + 1) : 0;
    }
    return same / (double) screens;
  }

  private Playthrough choose(Playthrough ours, int pick) {
    Arrays.stream(rolls).forEach(ours::fixRoll);
    ours.choose(pick);
    return ours;
  }

  private List<String> theirScreen() throws Exception {
    theirs.getVariablesState().set("proofRolls", "");
    List<String> screen = new ArrayList<>();
    while (theirs.canContinue()) {
      add(screen, theirs.Continue().replaceFirst("\n$", ""), theirs.getCurrentTags());
    }
    for (Choice choice : theirs.getCurrentChoices()) {
      add(screen, "* " + choice.getText(), Objects.requireNonNullElse(choice.getTags(), List.of()));
    }
    rolls =
        Stream.of(((String) theirs.getVariablesState().get("proofRolls")).split(" ", -1))
            .skip(1)
            .mapToLong(Long::parseLong)
            .toArray();
    return screen;
  }

  private static void add(List<String> screen, String text, List<String> tags) {
    if (!text.isEmpty() || !tags.isEmpty()) {
      screen.add(text + " " + tags);
    }
  }

  private static List<String> screen(Playthrough ours) {
    List<String> screen = new ArrayList<>();
    for (int i = 0; i < ours.lineCount(); i++) {
      add(screen, ours.lineText(i), ours.lineTags(i));
    }
    for (int i = 0; i < ours.choiceCount(); i++) {
      add(screen, "* " + ours.choiceText(i), ours.choiceTags(i));
    }
    return screen;
  }
}
