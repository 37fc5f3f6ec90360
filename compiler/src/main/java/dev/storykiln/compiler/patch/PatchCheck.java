package dev.storykiln.compiler.patch;

import dev.storykiln.compiler.Engine;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.patch.EndingSearch.SearchResult;
import dev.storykiln.compiler.patch.OldSaves.SavedGame;
import dev.storykiln.compiler.play.Moves;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.SaveException;
import dev.storykiln.runtime.SaveNote;
import dev.storykiln.runtime.Story;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Makes saves all over the old version of a story, and opens each in the edited one. */
public final class PatchCheck {
  private final Story old;
  private final StoryIr written;
  private final Story edited;
  private final EndingSearch search;

  /** By message, each with the shortest way to a save that shows it. */
  private final Map<String, Diagnostic> findings = new LinkedHashMap<>();

  private final Map<String, Integer> lengths = new LinkedHashMap<>();
  private int saves;
  private int refused;
  private int noted;

  private PatchCheck(Story old, StoryIr written) {
    this.old = old;
    this.written = written;
    this.edited = Engine.INTERPRETED.load(written);
    this.search = new EndingSearch(written);
  }

  /** Takes two versions that have one id. */
  public static PatchReport check(Story old, StoryIr written, Duration timeLimit) {
    PatchCheck check = new PatchCheck(old, written);
    long start = System.nanoTime();
    boolean exhausted =
        new OldSaves(old, written)
            .make(check::open, () -> System.nanoTime() - start < timeLimit.toNanos());
    List<Diagnostic> sorted = new ArrayList<>(check.findings.values());
    sorted.sort(Comparator.comparing(Diagnostic::severity));
    return new PatchReport(
        written.id(), check.saves, check.refused, check.noted, exhausted, sorted);
  }

  /** What to say of an old story whose id no story has now. */
  public static String orphaned(Story old) {
    return ("no story is called " + Diagnostic.quote(old.id()) + " any more, so all its saves")
        + " would be refused; a story must keep its id";
  }

  private void open(SavedGame sample) {
    saves++;
    List<SaveNote> notes = new ArrayList<>();
    Playthrough play;
    try {
      play = edited.restore(sample.save(), notes::add);
    } catch (SaveException refusal) {
      refused++;
      add(Diagnostic.error(place(sample), "refused: " + refusal.getMessage()), "refused", sample);
      return;
    }
    noted += notes.isEmpty() ? 0 : 1;
    for (SaveNote note : notes) {
      String kind = note.kind().name().toLowerCase(Locale.ROOT);
      add(Diagnostic.warning(span(note), kind + ": " + note.problem()), kind, sample);
    }
    seekEnding(standIn(play), sample);
  }

  private Playthrough standIn(Playthrough play) {
    OldSaves.answers(play.story(), written).forEach(answer -> Moves.make(play, answer));
    return play;
  }

  /** A save that could not be finished before is not the edit's fault. */
  private void seekEnding(Playthrough play, SavedGame sample) {
    String saved = "a game saved at " + Diagnostic.quote(sample.location());
    String never = "stranded: " + saved + " can no longer reach an ending";
    if (findings.containsKey(never)) {
      return;
    }
    SearchResult verdict = search.from(play);
    if (verdict == SearchResult.REACHED
        || !EndingSearch.stumblesOnOne(standIn(old.restore(sample.save())), 40)) {
      return;
    }
    if (verdict == SearchResult.NEVER) {
      add(Diagnostic.error(place(sample), never), "stranded", sample);
    } else if (!EndingSearch.stumblesOnOne(play, 400)) {
      String doubt = "unsettled: " + saved + " could reach an ending, and now none has been found";
      add(Diagnostic.warning(place(sample), doubt), "unsettled", sample);
    }
  }

  private void add(Diagnostic finding, String kind, SavedGame sample) {
    if (sample.moves().size() < lengths.getOrDefault(finding.message(), Integer.MAX_VALUE)) {
      lengths.put(finding.message(), sample.moves().size());
      String help =
          ("to make such a save, play the old version with --seed " + sample.seed())
              + (" --choose '" + String.join(",", sample.moves()) + "' --save FILE");
      findings.put(finding.message(), finding.withCode(kind).withHelp(help));
    }
  }

  private Span place(SavedGame sample) {
    return written.locations().stream()
        .filter(location -> location.id().equals(sample.location()))
        .map(location -> location.span())
        .findFirst()
        .orElse(written.about().span());
  }

  private Span span(SaveNote note) {
    for (SourceFile file : written.files()) {
      if (file.name().equals(note.file()) && note.line() <= file.lineCount()) {
        return file.span(file.lineStart(note.line()), file.lineEnd(note.line()));
      }
    }
    return written.about().span();
  }
}
