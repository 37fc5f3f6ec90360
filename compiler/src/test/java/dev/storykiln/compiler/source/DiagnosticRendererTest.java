package dev.storykiln.compiler.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
  @Test
  void caretsLineUpAfterTabsAndWideCharacters() {
    SourceFile file = new SourceFile("a.json", "a.json", "\n\t大🏮 厅x");
    assertThat(DiagnosticRenderer.render(Diagnostic.error(file.span(6, 7), "wrong")))
        .isEqualTo(
            """
            error: wrong
              --> a.json:2:5
              |
            2 |  大🏮 厅x
              |       ^^
            """);
  }

  @Test
  void escapeCodesNeverReachTheTerminal() {
    String code = "\u001B[2J\u009B\u0007";
    Span span = new SourceFile(code, code, code).span(0, 1);
    Diagnostic fault = Diagnostic.error(span, code).withHelp(code).withNote(span, code);
    assertThat(DiagnosticRenderer.render(fault))
        .contains("[2J")
        .doesNotContain("\u001B", "\u009B", "\u0007");
  }
}
