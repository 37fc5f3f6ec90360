package dev.storykiln.compiler.check;

import static dev.storykiln.compiler.check.CheckerTest.lines;
import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.support.Fixtures;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What only a script can do between two decisions, on each engine. */
@ParameterizedClass
@EnumSource(Engine.class)
class JumpsAndCallsTest {
  @Parameter Engine engine;
  @TempDir Path folder;

  @Test
  void anEndlessLoopIsBlamedOnItsJump() throws Exception {
    Report report =
        check(
            """
            top: choice "Spin" { GOTO spin } or "Leave" { END }
            spin: $n += 1
            if ($n > 0) { GOTO spin }
            END
            """);
    assertThat(report.findings().get(0).message()).isEqualTo("a million jumps without a decision");
    assertThat(report.findings().get(0).span().line()).isEqualTo(3);
    assertThat(lines(report)).containsExactly("runtime-error top 1", "unreachable-location spin");
  }

  @Test
  void aLoopThatEndsOrThatTheDiceCanLeaveIsSound() throws Exception {
    Report report =
        check(
            """
            count: $n += 1
            if ($n < 500) { GOTO count }
            again: $die = random(1, 6)
            if ($die != 6) { GOTO again }
            END
            """);
    assertThat(report.summary()).isEqualTo("tale: proved sound; 1 ending");
    assertThat(report.endings().get(0).path().moves()).containsExactly("roll:6");
  }

  @Test
  void recursionWithoutADecisionFailsAtTheRuntimesLimit() throws Exception {
    String script = "CALL down\nEND\ndown: $n += 1\nif ($n < LIMIT) { CALL down }\nRETURN\n";
    assertThat(check(script.replace("LIMIT", "999")).summary()).contains("proved sound");
    assertThat(check(script.replace("LIMIT", "1000")).findings().get(0).message())
        .isEqualTo("1000 nested calls without a decision");
  }

  @Test
  void aRoutineReturnsOnlyToItsOwnCaller() throws Exception {
    Report report =
        check(
            """
            top: choice "Left" { CALL ask
              END } or "Right" { CALL ask }
            pit: choice "Shout" { GOTO pit }
            ask: choice "Sure" { RETURN }
            """);
    assertThat(lines(report)).containsExactly("trap ask 2");
  }

  @Test
  void aCallThatNeverReturnsIsAJump() throws Exception {
    Report report = check("top: choice \"Again\" { CALL top } or \"Stop\" { }\nEND\n");
    assertThat(report.summary()).isEqualTo("tale: proved sound; 1 ending");
  }

  @Test
  void endlessRecursionIsNotProvedButItsTrapsAreFound() throws Exception {
    Report report =
        check(
            """
            CALL fork
            END
            fork: choice "Left" { CALL fork } or "Right" { CALL fork } or "Back" { }
            or "Jump" { GOTO pit }
            RETURN
            pit: choice "Shout" { GOTO pit }
            """);
    assertThat(report.complete()).isFalse();
    assertThat(lines(report)).containsExactly("trap pit 4");
  }

  @Test
  void aFunctionOfTheGameMayGiveAnythingInItsRange() throws Exception {
    String script =
        "$roll = skill()\nif ($roll == 7) { GOTO pit }\nchoice \"Go\" { END }\npit: choice \"Shout\" { GOTO pit }\n";
    Fixtures.write(folder.resolve("game/main.ha"), script);
    for (int most : List.of(6, 7)) {
      Fixtures.write(
          folder.resolve("game/about.json"),
          "{\"external\": {\"skill()\": [0, %s]}}".formatted(most));
      StoryIr ir = Fixtures.read(folder.resolve("game"));
      assertThat(lines(Checker.check(ir, engine.load(ir), Duration.ofSeconds(60), progress -> {})))
          .containsExactly(most == 7 ? "trap pit answer:skill=7" : "unreachable-location pit");
    }
  }

  private Report check(String script) throws InterruptedException {
    StoryIr ir = Fixtures.read(Fixtures.write(folder.resolve("tale.ha"), script));
    return Checker.check(
        ir,
        engine.load(ir),
        Duration.ofSeconds(script.contains("CALL fork") ? 4 : 60),
        progress -> {});
  }
}
