package dev.storykiln.compiler.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What a long game builds is freed, and what it still needs is not. */
@ParameterizedClass
@EnumSource(Engine.class)
class LongGamesTest {
  private static final String CHURN =
      """
      EXTERNAL note(text)
      LIST bag = a, b, c, d
      VAR kept = ""
      VAR visits = 0
      VAR junk = ""
      ~ kept = "kept {bag + d}"
      -> churn
      == churn
      ~ visits++
      ~ temp own = "own {visits}"
      ~ temp set = bag + a + c
      Before {own}.
      ~ waste(150)
      ~ note(own + "!")
      After {own} {set}.
      + [Again {own}] {waste(90)}{own} {set} {kept} -> churn
      == function waste(n)
      ~ junk = "junk {n} {bag + bag(n % 4 + 1)}"
      {n > 0:
        ~ waste(n - 1)
      }
      """;

  private static final String STAIRS =
      """
      -> floor(0) -> END
      == floor(n)
      ~ temp name = "floor {n}"
      - (top) At {name}.
      + [Down] -> floor(n + 1) -> top
      + [Up] ->->
      + [Wait] -> top
      """;

  @Parameter Engine engine;
  @TempDir Path folder;

  private Story load(String source) {
    return engine.load(Fixtures.read(Fixtures.write(folder.resolve("long.ink"), source)));
  }

  private static String read(Playthrough play) {
    StringBuilder text = new StringBuilder(play.text());
    while (play.nextLine()) {
      text.append('\n').append(play.text());
    }
    return text.toString();
  }

  private static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  @Test
  void valuesInLocalsLinesChoicesAndOtherConversationsOutlastCollections() {
    Story story = load(CHURN);
    for (boolean lineByLine : List.of(false, true)) {
      Setup setup =
          new Setup()
              .action("note", arguments -> arguments.playthrough().call("waste", 50).value());
      Playthrough play = story.start(lineByLine ? setup.lineByLine() : setup);
      Playthrough aside = play.conversations().open("aside");
      read(play);
      for (int visit = 1; visit < 60; visit += 2) {
        aside.goTo("churn");
        assertThat(play.choiceText(0)).isEqualTo("Again own " + visit);
        play.choose(0);
        assertThat(read(play))
            .isEqualTo("own %d a, c kept d Before own %d.\nAfter own %2$d a, c.", visit, visit + 2);
        assertThat(read(aside)).isEqualTo("Before own %d.\nAfter own %1$d a, c.", visit + 1);
      }
    }
  }

  @Test
  void whatIsDroppedIsFreed() {
    Playthrough play = load(CHURN).start(1);
    for (int step = 0; step < 500; step++) {
      play.choose(0);
      play.globals().set("junk", "written " + step);
    }
    assertThat(allocatedBy(play::copy)).isLessThan(50_000);
  }

  @Test
  void aDeepStackCostsAStepNothingAndUnwindsWhole() {
    Story story = load(STAIRS);
    for (Setup setup : List.of(new Setup(), new Setup().lineByLine())) {
      Playthrough play = story.start(setup);
      for (int floor = 0; floor < 20_000; floor++) {
        read(play);
        play.choose(0);
      }
      read(play);
      Runnable step =
          () -> {
            play.choose(2);
            read(play);
          };
      assertThat(allocatedBy(step)).isLessThan(10_000);
      Playthrough copy = play.copy();
      for (int floor = 19_999; floor >= 0; floor--) {
        play.choose(1);
        assertThat(read(play)).isEqualTo("At floor " + floor + ".");
      }
      copy.choose(1);
      assertThat(read(copy)).isEqualTo("At floor 19999.");
    }
  }

  @Test
  void longStringsAreFreedAsALoopDropsThem() {
    String source =
        """
        VAR log = "0123456789"
        - (grow)
        ~ log += log
        {grow < 13: -> grow}
        - (append)
        ~ log += "x"
        {append < 900: -> append}
        """;
    Playthrough play = load(source).start(new Setup());
    assertThat(play.globals().get("log")).isEqualTo("0123456789".repeat(8_192) + "x".repeat(900));
    play.copy();
    // A copy has a cell for each string that was ever held at one time.
    assertThat(allocatedBy(play::copy)).isLessThan(15_000);
  }

  @Test
  void closedConversationsTakeNoRoomInAMove() {
    Playthrough play = load(STAIRS).start();
    for (int i = 0; i < 500; i++) {
      play.conversations().open("talk " + i).goTo("floor", i);
      play.conversations().close("talk " + i);
    }
    play.choose(2);
    assertThat(allocatedBy(() -> play.choose(2))).isLessThan(15_000);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLineThatGlueJoinsForEverEndsInTheLimitOnJumps() {
    Story story = load("~ temp word = 1\n- (again)\n{word}\n<> and -> again\n");
    assertThatThrownBy(() -> read(story.start(new Setup().lineByLine())))
        .hasMessageEndingWith("a million jumps without a decision");
  }
}
