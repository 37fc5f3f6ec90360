package dev.storykiln.compiler.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.List;

/**
 * What a check found. Every path in it has been replayed.
 *
 * @param start the location of the first screen of one playthrough, or empty if that fails
 * @param findings gravest first, then in the order of the source
 * @param obstacle why the check could not finish, or empty if it did
 */
public record Report(
    StoryIr story, String start, List<Finding> findings, List<Ending> endings, String obstacle) {
  /** Whether every reachable state was considered, so that there are no further findings. */
  public boolean complete() {
    return obstacle.isEmpty();
  }

  public boolean failed() {
    return findings.stream().anyMatch(finding -> finding.kind().fails());
  }

  /** One for each finding, in order. */
  public List<Diagnostic> diagnostics() {
    return findings.stream().map(this::diagnostic).toList();
  }

  /** The verdict in one line, such as {@code altair: proved sound; 2 endings, 1 warning}. */
  public String summary() {
    long errors = findings.stream().filter(finding -> finding.kind().fails()).count();
    String verdict = complete() ? "proved sound" : "not proved, because " + obstacle;
    if (errors > 0) {
      verdict =
          count(errors, "error") + (complete() ? "" : ", and maybe more, because " + obstacle);
    }
    return DiagnosticRenderer.printable(
        (story.id() + ": " + verdict + "; " + count(endings.size(), "ending"))
            + (complete() ? "" : " found")
            + (findings.size() > errors ? ", " + count(findings.size() - errors, "warning") : ""));
  }

  /** The form that {@code check --json} prints. */
  public ObjectNode toJson() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("story", story.id()).put("complete", complete());
    if (!complete()) {
      json.put("reason", obstacle);
    }
    ArrayNode faults = json.putArray("findings");
    for (Finding finding : findings) {
      ObjectNode fault = faults.addObject().put("kind", finding.kind().id());
      fault.put("location", finding.location());
      if (finding.path() != null) {
        finding.path().addTo(fault);
      }
      if (!finding.choice().isEmpty()) {
        fault.put("choice", finding.choice());
      }
      fault.put("message", finding.message()).put("file", finding.span().file().path());
      fault.put("line", finding.span().line()).put("column", finding.span().column());
    }
    ArrayNode ends = json.putArray("endings");
    for (Ending ending : endings) {
      ObjectNode end = ends.addObject().put("location", ending.location());
      ending.path().addTo(end);
      end.put("wins", ending.wins());
    }
    return json;
  }

  private Diagnostic diagnostic(Finding finding) {
    String message = finding.kind().id() + ": " + finding.message();
    Diagnostic diagnostic =
        finding.kind().fails()
            ? Diagnostic.error(finding.span(), message)
            : Diagnostic.warning(finding.span(), message);
    if (finding.path() == null) {
      return diagnostic;
    }
    return diagnostic.withHelp(
        ("to see it: storykiln play " + Trace.shellWord(story.about().origin().toString()))
            + (" --story " + Trace.shellWord(story.id()) + " " + finding.path().options()));
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
