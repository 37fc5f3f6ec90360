package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.support.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What translators' tools leave in a file, and what they need to find in one. */
class TargetStatesTest {
  private static final String TEXT = "It is late. The door is shut.";
  private static final String SOURCE = "<source>" + TEXT + "</source>";
  private static final String SEGMENTED =
      SOURCE + segments("<seg-source>[1It is late.] [2The door is shut.]</seg-source>");

  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() {
    desk = new Desk(folder.resolve("s.ha")).write("TIM " + TEXT);
  }

  private static String segments(String text) {
    return text.replaceAll("\\[(\\d)", "<mrk mtype='seg' mid='$1'>").replace("]", "</mrk>");
  }

  private static String unit(int number, String content) {
    return "<trans-unit id='s/" + number + "'>" + content + "</trans-unit>";
  }

  private void file(String tag, String units) {
    Fixtures.write(folder.resolve("s." + tag + ".xlf"), Desk.xliff(units));
  }

  private int translated() {
    return Coverage.of(Fixtures.read(desk.story())).get(0).translated();
  }

  @ParameterizedTest
  @CsvSource({
    // state, whether a translation counts, whether a copy of the source does
    "new, 1, 0",
    "needs-translation, 0, 0",
    "needs-adaptation, 0, 0",
    "needs-l10n, 0, 0",
    "needs-review-translation, 0, 0",
    "translated, 1, 1",
    "signed-off, 1, 1",
    "final, 1, 1"
  })
  void eachStateMeansTheSameBeforeAndAfterExtracting(String state, int own, int copy)
      throws IOException {
    for (String target : new String[] {"Tard.", TEXT, "\n " + TEXT.replace(" ", "\n")}) {
      file("fr", unit(1, SOURCE + "<target state='" + state + "'>" + target + "</target>"));
      int expected = target.equals("Tard.") ? own : copy;
      assertThat(translated()).isEqualTo(expected);
      assertThat(desk.extract().coverage().translated()).isEqualTo(expected);
      assertThat(translated()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "translated, [1Tard.] [2Close.], Tard. Close.",
    "translated, Tard et close., Tard et close.",
    "translated, [1Tard.] [2The door is shut.], Tard. The door is shut.",
    "translated, [1Tard.] [2],",
    "translated, [1Tard.],",
    "new, [1Tard.] [2The door is shut.],"
  })
  void aUnitIsFinishedOnlyIfEachSegmentIs(String state, String target, String shown)
      throws IOException {
    file(
        "fr",
        unit(1, SEGMENTED + "<target state='" + state + "'>" + segments(target) + "</target>"));

    assertThat(desk.french()).isEqualTo(shown == null ? TEXT : shown);
    desk.extract();
    assertThat(desk.french()).isEqualTo(shown == null ? TEXT : shown);
  }

  @ParameterizedTest
  @CsvSource({"It is late.  The door is shut.", "It is late. The door is open."})
  void segmentsGoWithTheirSourceAndAGapStillHoldsTheUnitBack(String edited) throws IOException {
    String proposal = "<alt-trans mid='2'><target>Close.</target></alt-trans>";
    file("fr", unit(1, SEGMENTED + segments("<target>[1Tard.] [2]</target>") + proposal));

    assertThat(desk.write("TIM " + edited).extract().content())
        .contains("<target state=\"needs-adaptation\">Tard. </target>", "Close.")
        .doesNotContain("seg", "mid=");
    assertThat(desk.french()).isEqualTo(edited);
  }

  @Test
  void aPlaceholderOutlivesTheSourceThatExplainedIt() throws IOException {
    Fixtures.write(desk.story(), "$n = 2\n@TIM says \"I have $n.\"\nEND");
    file(
        "fr", unit(1, "<source>I have <ph id='1'>$n</ph>. </source><target><x id='1'/>!</target>"));

    assertThat(desk.extract().content()).doesNotContain("<ph");
    assertThat(desk.french()).isEqualTo("2!");
  }

  @Test
  void unmarkedCopiesAreMissingOnlyInAFileThatAToolHasFilled() throws IOException {
    desk.write("TIM " + TEXT, "TIM Tim!");
    String name = unit(2, "<source>Tim!</source><target>Tim!</target>");
    file("fr", unit(1, SOURCE + "<target>Tard.</target>") + name);
    file("fr-CA", unit(1, SOURCE + "<target>" + TEXT + "</target>") + name);

    assertThat(Coverage.of(Fixtures.read(desk.story())))
        .extracting(Coverage::translated)
        .containsExactly(2, 0);
    assertThat(desk.textIn("fr-CA")).isEqualTo("Tard.\nTim!");

    file("fr", unit(1, SOURCE + "<target>" + TEXT + "</target>") + name);
    assertThat(desk.extract().content()).contains("<target state=\"new\">Tim!");
  }

  @Test
  void repairsAFileWithNamedGroupsAndLooseSegments() throws IOException {
    desk.write("TIM " + TEXT, "TIM Go.");
    String group =
        "<context-group name='storykiln'><context context-type='x-place'>s</context>"
            + "<context context-type='x-speaker'>tim</context></context-group>";
    file(
        "fr",
        unit(1, SOURCE + segments("<target>[1Tard.] [2Close.]</target>") + group)
            + unit(
                2,
                "<source>Go.</source><target state='needs-review-translation'>Va.</target>" + group)
            + unit(3, "<source>Removed</source><target>Parti</target>" + group));
    assertThat(desk.french()).isEqualTo("Tard. Close.\nGo.");

    assertThat(desk.extract().content())
        .contains("<target>Tard. Close.</target>", "\"needs-adaptation\">Va.", "Parti")
        .doesNotContain("name=");
    assertThat(desk.extract().changed()).isFalse();
    assertThat(desk.french()).isEqualTo("Tard. Close.\nGo.");
  }

  @Test
  void putsWhatToolsAddedWhereTheSchemaAllowsIt() throws IOException {
    Fixtures.write(
        folder.resolve("s.fr.xlf"),
        """
        <xliff version='1.2' xmlns:t='urn:t'>
          <file><header><skl/><phase-group><phase phase-name='a'/></phase-group><t:job/></header>
            <body><group>
              <context-group><context context-type='record'>Act I</context></context-group>
              <trans-unit id='s/1'><source>It is late.</source><target>Tard.</target><t:seen/></trans-unit>
              <bin-unit id='b'/>
            </group></body></file>
          <file><header><skl/><phase-group><phase phase-name='b'/></phase-group></header></file>
        </xliff>""");

    assertThat(desk.extract().content())
        .containsIgnoringWhitespaces(
            """
            <header><skl></skl>
              <phase-group><phase phase-name="a"></phase><phase phase-name="b"></phase></phase-group>
              <note>record: Act I</note><reference></reference><t:job></t:job></header>""")
        .containsIgnoringWhitespaces(
            "</note><t:seen></t:seen></trans-unit><bin-unit id=\"b\"></bin-unit></body>");
    assertThat(desk.extract().changed()).isFalse();
  }
}
