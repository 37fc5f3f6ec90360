package dev.storykiln.compiler.patch;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.List;

/**
 * What an edit does to the saves of the version before it.
 *
 * @param diagnostics errors first; each has the kind of its finding for its code
 * @param exhausted whether the search ended by meeting nothing new, rather than for want of time
 */
public record PatchReport(
    String story,
    int saves,
    int refused,
    int noted,
    boolean exhausted,
    List<Diagnostic> diagnostics) {
  public boolean failed() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  public String summary() {
    return DiagnosticRenderer.printable(
        "%s: of %d saves from the old version, %d open as they were, %d with notes, and %d not at all%s"
            .formatted(
                story,
                saves,
                saves - refused - noted,
                noted,
                refused,
                exhausted ? "" : "; the time ran out before all places were tried"));
  }

  /** The form that {@code check --json} prints under {@code since}. */
  public ObjectNode toJson() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("saves", saves).put("refused", refused).put("noted", noted);
    ArrayNode findings = json.put("exhausted", exhausted).putArray("findings");
    for (Diagnostic each : diagnostics) {
      findings
          .addObject()
          .put("kind", each.code())
          .put("message", each.message())
          .put("file", each.span().file().path())
          .put("line", each.span().line())
          .put("help", each.help());
    }
    return json;
  }
}
