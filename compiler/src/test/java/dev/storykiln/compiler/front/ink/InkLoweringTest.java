package dev.storykiln.compiler.front.ink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.support.Fixtures;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InkLoweringTest {
  @TempDir Path folder;

  private StoryIr read(String source) {
    return Fixtures.read(Fixtures.write(folder.resolve("tale.ink"), source));
  }

  private static Set<ValueType> types(StoryIr story, String name) {
    return story.state().variables().stream()
        .filter(variable -> variable.name().equals(name))
        .findFirst()
        .orElseThrow()
        .types();
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void theGamesCallIsNoVisitAndSeesTheOpenDecision(Engine engine) {
    StoryIr story =
        read(
            """
            * Stay
            * Go
            - -> END
            === function probe
            ~ return READ_COUNT(-> probe) * 10 + CHOICE_COUNT()
            """);
    assertThat(engine.load(story).start(1).call("probe").value()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource(Engine.class)
  void bracesThatMayTagWaitForTheReader(Engine engine) {
    StoryIr story =
        read(
            """
            VAR loud = false
            Hello.
            {loud:# shout}
            * Leave
            - -> END
            """);
    Playthrough play = engine.load(story).start(new Setup().lineByLine());
    play.setFlag("loud", true);
    assertThat(play.nextLine()).isTrue();
    assertThat(play.lineTags(0)).containsExactly("shout");
  }

  @Test
  void booleansAndIntegersNeedNoBuiltIns() {
    StoryIr story =
        read(
            """
            VAR lit = false
            VAR oil = 3
            * (fill) {not lit && oil < 5} Fill
              ~ raise(oil)
            - {fill: {oil * 2}}
            ~ lit = oil > 3
            == function raise(ref x)
            ~ x++
            """);

    assertThat(story.state().flags())
        .map(FlagSymbol::name)
        .containsExactlyInAnyOrder("lit", "seen(fill)", "once(top-level/fill)");
    assertThat(types(story, "oil")).containsExactly(ValueType.INT);
    assertThat(Trees.expressions(story, Value.Apply.class))
        .as("only the body of raise, which the game may call")
        .hasSize(1);
  }

  @Test
  void typesFlowThroughReferencesResultsAndTargets() {
    StoryIr story =
        read(
            """
            VAR lent = 1
            VAR returned = 1
            VAR passed = 1
            VAR next = -> take
            ~ name(lent)
            ~ returned = half()
            -> next(true)
            == take(x)
            ~ passed = x
            -> END
            == function name(ref x)
            ~ x = "one"
            == function half
            ~ return 0.5
            """);

    assertThat(types(story, "lent")).containsExactly(ValueType.INT, ValueType.STRING);
    assertThat(types(story, "returned")).containsExactly(ValueType.INT, ValueType.FLOAT);
    assertThat(types(story, "passed")).containsExactly(ValueType.INT, ValueType.BOOLEAN);
  }

  @ParameterizedTest
  @EnumSource
  void theGameEntersFromOutsideAndTakesATurn(Engine engine) {
    StoryIr story = read("-> hut.loft\n== hut\n= loft\n{hut} {loft} {TURNS()}\n+ Wait -> loft");
    Playthrough play = engine.load(story).start(1);

    play.goTo("hut.loft");

    assertThat(play.lineText(0)).isEqualTo("2 2 1");
  }

  @ParameterizedTest
  @EnumSource
  void longChainsNeedNoDeepStack(Engine engine) {
    String clauses =
        IntStream.range(0, 3_000)
            .mapToObj(i -> "- " + i + ": n" + i + "\n")
            .collect(Collectors.joining());
    String source =
        ("VAR x = 2999\n{x" + " + x - x".repeat(3_000) + "}\n{x:\n" + clauses + "}\n")
            + ("- <>\n".repeat(10_000) + "* On\n-\n".repeat(3_000));

    Playthrough play = engine.load(read(source)).start(1);

    assertThat(List.of(play.lineText(0), play.lineText(1))).containsExactly("2999", "n2999");
    assertThat(play.choiceCount()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"'', '{true:'", "'~ temp x = ', (", "'~ temp x = ', 'not '", "'', *", "'', '{\"'"})
  void deepNestingIsRefused(String start, String opening) {
    Path file = Fixtures.write(folder.resolve("deep.ink"), start + opening.repeat(5_000));

    assertThat(Fixtures.rendered(Compilation.of(List.of(file)))).contains("200 levels of nesting");
  }
}
