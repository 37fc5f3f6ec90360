package dev.storykiln.compiler.translation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.storykiln.compiler.Compilation;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.support.Fixtures;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationFilesTest {
  private static final String SCRIPT = "tale:\n$n = 2\n@TIM says \"I have $n, not $many.\"\nEND";
  private static final String SOURCE = "<source>I have $n, not $many.</source>";

  @TempDir Path folder;

  private static String unit(String content) {
    return Desk.xliff("<trans-unit id=\"tale/1\">" + content + "</trans-unit>");
  }

  private static String saying(String target) {
    return unit(SOURCE + "<target>" + target + "</target>");
  }

  private Desk desk(String translation) {
    Fixtures.write(folder.resolve("tale.fr.xlf"), translation);
    return new Desk(Fixtures.write(folder.resolve("tale.ha"), SCRIPT));
  }

  private static String faults(Path source) {
    return Compilation.of(List.of(source)).diagnostics().stream()
        .map(each -> each.span().line() + ":" + each.span().column() + " " + each.message())
        .collect(Collectors.joining("\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<target>J'en ai $n.</target>",
        "<target>\r\n\t J&apos;en\r\n\t ai $n.\r\n</target>",
        "<target state='new'><![CDATA[J'en]]> ai<!-- hm --> &#36;n.</target>",
        "<target state='final'><mrk mtype='seg'><g id='1'>J'en</g> ai <ph id='2'>$n</ph>.</mrk></target>",
        "<target><bx id='1'/>J'en<ex id='1'/> ai <x id='2' equiv-text='$n'/>.</target>",
        "<target>J'en ai <mrk mtype='x-sdl-deleted'>eu </mrk>$n.</target>",
        "<seg-source>I</seg-source><target>J'en ai $n.</target><alt-trans><target>Non</target></alt-trans>"
      })
  void readsATargetHoweverAToolSavedIt(String target) {
    String declaration = "\uFEFF<?xml version='1.0' encoding='utf-8'?>\r\n";
    assertThat(desk(declaration + unit(SOURCE + target)).french()).isEqualTo("J'en ai 2.");
  }

  @Test
  void knowsASourceWhoseSpacesAToolChanged() {
    assertThat(desk(saying("Salut").replace("I have", "\u00A0I\u00A0\n have")).french())
        .isEqualTo("Salut");
  }

  @Test
  void takesAPlaceholderFromTheSource() {
    String source = SOURCE.replace("$n,", "<ph id='7'>$n</ph>,");
    assertThat(desk(unit(source + "<target><x id='7'/>, pas $many, $$x, $5</target>")).french())
        .isEqualTo("2, pas $many, $x, $5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "<target/>", "<target> </target>", "<target state='needs-l10n'>$x</target>"})
  void fallsBackFromWhatIsUnfinished(String target) {
    Desk desk = desk(unit(SOURCE + target));
    assertThat(desk.french()).isEqualTo("I have 2, not $many.");
    assertThat(Coverage.of(Fixtures.read(desk.story())))
        .containsExactly(new Coverage("tale", Locale.FRENCH, 0, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <target>~ ai $m</target>    | 3:5 this translation names the unknown variable "$m"
          <target>~$tim.age</target>  | 3:1 this translation names the unknown variable "$tim.age"
          <target>~a & b</target>     | 3:4 this is not well-formed XML
          <target>~&nbsp;</target>    | 3:7 this is not well-formed XML
          ~<target state=“new”/>      | 3:15 expected well-formed XML, but found the curly quote “
          <target/>~<target/>         | 3:1 duplicate element "target"
          <target/>Salut              | 2:1 the text "Salut" stands loose in this element
          <source/>                   | 2:1 a unit needs an id and one <source>
          </trans-unit>~<trans-unit id="tale/1"><source/> | 3:1 duplicate unit id "tale/1"
          """)
  void namesEachFaultAndItsPlace(String rest, String expected) {
    assertThat(faults(desk(unit(SOURCE + rest.replace('~', '\n'))).story())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~<target>J'en ai.</target>            | 3:1 this translation drops "$n", which its source shows
          ~<target>J'en ai $$n.</target>        | 3:1 this translation drops "$n", which its source shows
          ~<target>J'ai <x id='9'/>.</target>   | 3:1 this translation drops "$n", which its source shows
          <target>$n, oui, $n.</target>         | ''
          <target state='signed-off'>Peu</target> | ''
          <target state='needs-l10n'>Peu</target> | ''
          """)
  void namesADroppedValue(String rest, String expected) {
    assertThat(faults(desk(unit(SOURCE + rest.replace('~', '\n'))).story())).isEqualTo(expected);
  }

  @Test
  void takesAnyPrefixForXliffsNamespaceAndNoOther() throws IOException {
    String prefixed =
        saying("Salut $n")
            .replaceAll("<(/?)", "<$1x:")
            .replace(" version", " xmlns:x='urn:oasis:names:tc:xliff:document:1.2' version")
            .replace("</x:target>", "</x:target><x:target xmlns:x='urn:tool'>Non</x:target>");
    Desk desk = desk(prefixed);

    assertThat(desk.french()).isEqualTo("Salut 2");
    assertThat(desk.extract().content()).contains("<target>Salut $n</target>", ">Non</x:target>");
    assertThat(desk.french()).isEqualTo("Salut 2");
    assertThat(faults(desk(prefixed.replace("Salut $n", "\n$m")).story())).startsWith("3:1 ");
  }

  @Test
  void refusesOtherKindsOfFile() throws IOException {
    Path other = Fixtures.write(folder.resolve("other.txt"), "Salut");
    String entity = "<!DOCTYPE xliff [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>";
    assertThat(faults(desk(entity + saying("&e;")).story()))
        .isEqualTo("1:1 a translation cannot have a DOCTYPE");
    assertThat(faults(desk("<xliff version='2.0'/>").story())).contains("not XLIFF 1.2");
    assertThat(faults(desk("<html/>").story())).contains("not XLIFF 1.2");
    assertThat(faults(desk(saying("<g>".repeat(300))).story())).contains("200 levels");
    Files.writeString(folder.resolve("tale.fr.xlf"), saying("é"), StandardCharsets.ISO_8859_1);
    assertThat(faults(folder)).contains("not valid UTF-8");
  }

  @Test
  void everyPrefixIsRefusedWithAMessage() {
    String whole = "<?xml version='1.0'?>" + saying("<![CDATA[a]]>&amp;<!--b-->");
    for (int length = 0; length < whole.length(); length++) {
      Diagnostics diagnostics = new Diagnostics();
      assertThat(Xliff.parse(new SourceFile("a", "a", whole.substring(0, length)), diagnostics))
          .isEmpty();
      assertThat(DiagnosticRenderer.render(diagnostics.sorted().get(0))).contains("well-formed");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tale/tale.pt_BR.xlf, pt-BR",
    "tale.PT-br.XLF, pt-BR",
    "tale.pt-rBR.xlf, pt-BR",
    "tale.es-r419.xlf, es-419",
    "tale.b+sr+Latn.xlf, sr-Latn",
    "tale.sr_RS@latin.xlf, sr-Latn-RS",
    "tale.zh-yue.xlf, yue",
    "tale/old name.zh-Hant.xliff, zh-Hant"
  })
  void findsAFolderStorysFileInsideItOrBesideIt(String name, String tag) {
    Fixtures.write(folder.resolve("tale/main.ha"), SCRIPT);
    Fixtures.write(folder.resolve(name), saying("Oi $n"));

    for (String source : List.of("", "tale", "tale/.", "tale/main.ha")) {
      assertThat(faults(folder.resolve(source))).isEmpty();
      assertThat(Coverage.of(Fixtures.read(folder.resolve(source))))
          .containsExactly(new Coverage("tale", Locale.forLanguageTag(tag), 1, 1));
    }
  }

  @Test
  void tellsABuildWhatToWatchOutsideItsSourceFolder() {
    desk(saying("Salut"));
    assertThat(Translations.beside(folder.resolve("tale")))
        .containsExactly(folder.resolve("tale.fr.xlf"));
  }

  @Test
  void reportsFilesThatItCannotPlace() {
    Desk desk = desk(saying("Salut $n"));
    Fixtures.write(folder.resolve("tale.fr-FRA.xlf"), "");
    Fixtures.write(folder.resolve("tael.de.xlf"), "");
    Fixtures.write(folder.resolve("tale.french.xlf"), "");
    assertThat(faults(folder).lines()).hasSize(3).allMatch(line -> line.contains("is ignored"));
    assertThat(faults(desk.story()).lines()).hasSize(2);

    Fixtures.write(folder.resolve("tale.pt_BR.xlf"), saying("Oi $n"));
    Fixtures.write(folder.resolve("tale.pt-BR.xlf"), saying("Olá"));
    assertThat(faults(folder)).contains("duplicate translation \"pt-BR\"");
  }

  @Test
  void readsOneInAZipAndExtractsBesideIt() throws IOException {
    Desk desk = new Desk(folder.resolve("tale.zip"));
    try (OutputStream file = Files.newOutputStream(desk.story());
        ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, String> entry :
          Map.of(
                  "t/main.ha",
                  SCRIPT,
                  "t/tale.fr.xlf",
                  saying("Salut"),
                  "__MACOSX/t/._tale.de.xlf",
                  "?")
              .entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    assertThat(desk.french()).isEqualTo("Salut");

    Extraction beside = desk.extract();
    Fixtures.write(folder.resolve("tale.fr.xlf"), beside.content().replace("Salut", "Bonjour"));
    assertThat(desk.french()).isEqualTo("Bonjour");
  }

  @Test
  void aStoryKnowsItsOwnLanguageFromItsTranslations() throws IOException {
    Desk desk = new Desk(folder.resolve("s.ha")).write("TIM Color.");
    desk.type("en-GB", source -> "Colour.");

    assertThat(desk.textIn("en-US")).isEqualTo("Color.");
    assertThat(desk.textIn("en-AU")).isEqualTo("Colour.");
  }
}
