package dev.storykiln.compiler.check.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.DiagnosticRenderer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check found. Every path in it has been replayed.
 *
 * @param start the location of the first screen of one playthrough, or empty if that fails
 * @param findings gravest first, then in the order of the source
 * @param verdicts one for each topic that applies to the story
 * @param reach null if the story was decided without playing it
 */
public record Report(
    StoryIr story,
    String start,
    List<Finding> findings,
    List<Ending> endings,
    List<Verdict> verdicts,
    @Nullable Reach reach) {

  /** How many of the source's lines of text and choices the check has played. */
  public record Reach(int reached, int total) {}

  /** Why there may be further findings that fail the check, or empty if there are none. */
  public String obstacle() {
    return verdicts.stream()
        .filter(verdict -> verdict.topic().fails())
        .map(Verdict::obstacle)
        .filter(reason -> !reason.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** Whether every story error, stuck screen and trap has been found. */
  public boolean complete() {
    return obstacle().isEmpty();
  }

  /** If anything is undecided, a line for each verdict and one for the reach; otherwise none. */
  public List<String> details() {
    List<String> lines = new ArrayList<>();
    if (verdicts.stream().anyMatch(verdict -> !verdict.obstacle().isEmpty())) {
      verdicts.forEach(verdict -> lines.add(DiagnosticRenderer.printable(verdict.toString())));
      if (reach != null && reach.total() > 0) {
        lines.add(
            "reached "
                + reach.reached()
                + " of "
                + count(reach.total(), "line")
                + " ("
                + 100L * reach.reached() / reach.total()
                + "%)");
      }
    }
    return lines;
  }

  public boolean failed() {
    return findings.stream().anyMatch(finding -> finding.kind().fails());
  }

  /** One for each finding, in order. */
  public List<Diagnostic> diagnostics() {
    return findings.stream().map(finding -> diagnostic(finding, story)).toList();
  }

  /** The verdict in one line, such as {@code altair: proved sound; 2 endings, 1 warning}. */
  public String summary() {
    long errors = findings.stream().filter(finding -> finding.kind().fails()).count();
    String verdict = complete() ? "proved sound" : "not proved, because " + obstacle();
    if (errors > 0) {
      verdict =
          count(errors, "error") + (complete() ? "" : ", and maybe more, because " + obstacle());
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
      json.put("reason", obstacle());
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
    ObjectNode topics = json.putObject("verdicts");
    for (Verdict verdict : verdicts) {
      topics.put(verdict.topic().id(), verdict.status());
      if (!verdict.obstacle().isEmpty()) {
        json.withObjectProperty("reasons").put(verdict.topic().id(), verdict.obstacle());
      }
    }
    if (reach != null) {
      json.putObject("lines").put("reached", reach.reached()).put("total", reach.total());
    }
    return json;
  }

  /** A finding as a message, with the command that plays its path. */
  public static Diagnostic diagnostic(Finding finding, StoryIr story) {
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
