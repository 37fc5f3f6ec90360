package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.machine.Causes;
import dev.storykiln.compiler.check.machine.FlatCode;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps track of the text, choices, locations and endings that play has met, and that it may. */
final class Content {
  /** A piece of text or a choice, in a location or in none. */
  private record Piece(Occurrence occurrence, Span span, String place, @Nullable Choice choice) {}

  private final StoryIr story;

  private final boolean gathers;

  /** The locations, by the index of the variable that counts their visits. */
  private final Map<Integer, Occurrence> arrivals = new HashMap<>();

  /** By address: the text that it prints, or the location that it enters. */
  private final @Nullable Occurrence[] occurrences;

  /** A choice may stand in several locations. */
  private final List<Piece> pieces = new ArrayList<>();

  private final Set<Occurrence> seen = new HashSet<>();

  /** The addresses that have an occurrence and have not been run. */
  private final BitSet unseenAddresses = new BitSet();

  private final BitSet seenAddresses = new BitSet();

  /** The source lines of whole lines of text, which count towards the share but are not sought. */
  private final Map<Integer, Span> wholeLines = new HashMap<>();

  /**
   * What was unseen and may be met, by every search that has held all states; null before the
   * first.
   */
  private @Nullable Set<Occurrence> possible;

  Content(FlatCode code) {
    story = code.story;
    occurrences = new Occurrence[code.size()];
    gathers = story.gathersScreens();
    for (EntryPoint place : story.entryPoints()) {
      if (place.kind() == EntryPoint.Kind.PLACE && place.visits() instanceof Value.Read counter) {
        arrivals.put(
            counter.variable().index(), new Occurrence(Occurrence.Kind.LOCATION, place.name()));
      }
    }
    for (int address = 0; address < occurrences.length; address++) {
      Statement statement = code.at(address);
      Text phrase = statement.printedPhrase();
      if (statement instanceof Statement.Print print
          && phrase != null
          && !phrase.source().isBlank()) {
        Occurrence text = new Occurrence(Occurrence.Kind.TEXT, print.span());
        occurrences[address] = text;
        pieces.add(new Piece(text, print.span(), phrase.place(), null));
      } else if (statement instanceof Statement.Say say) {
        wholeLines.put(address, say.text().span());
      } else if (gathers && statement instanceof Statement.Assign assign) {
        occurrences[address] = arrivals.get(assign.variable().index());
      }
      unseenAddresses.set(address, occurrences[address] != null);
    }
    story.menus().forEach(menu -> menu.choices().forEach(choice -> add(choice, menu.location())));
    story.offers().stream()
        .filter(offer -> !offer.fallback())
        .forEach(offer -> add(offer.choice(), offer.location()));
  }

  private void add(Choice choice, LocationSymbol location) {
    Occurrence occurrence = new Occurrence(Occurrence.Kind.CHOICE, choice.id());
    pieces.add(new Piece(occurrence, choice.span(), location.id(), choice));
  }

  @Nullable Occurrence unseenAt(int address) {
    Occurrence text = occurrences[address];
    return text == null || seenAddresses.get(address) || seen.contains(text) ? null : text;
  }

  List<Occurrence> unseenAmong(BitSet addresses) {
    return addresses.intersects(unseenAddresses)
        ? addresses.stream().mapToObj(this::unseenAt).filter(Objects::nonNull).toList()
        : List.of();
  }

  void seeAt(int address) {
    unseenAddresses.clear(address);
    Occurrence text = unseenAt(address);
    seenAddresses.set(address);
    if (text != null) {
      seen.add(text);
    }
  }

  void see(Occurrence occurrence) {
    seen.add(occurrence);
  }

  int seenCount() {
    return seen.size();
  }

  boolean isSeen(Occurrence occurrence) {
    return seen.contains(occurrence);
  }

  /** Takes a search that holds every state within its scope. */
  void narrow(StateSpace space) {
    if (possible == null && space.scope == null) {
      possible = space.met(Occurrence::isContent);
    }
    if (possible != null) {
      possible.removeIf(space::lacks);
    }
  }

  boolean isRuledOut(Occurrence occurrence) {
    return occurrence.isContent() && isUnreachable(occurrence);
  }

  private boolean isUnreachable(Occurrence occurrence) {
    return possible != null && !possible.contains(occurrence) && !seen.contains(occurrence);
  }

  /** What is neither seen nor ruled out, once any search has held every state. */
  List<Occurrence> undecided() {
    return possible == null
        ? List.of()
        : possible.stream().filter(occurrence -> !seen.contains(occurrence)).toList();
  }

  boolean isDecided() {
    return possible != null && undecided().isEmpty();
  }

  /** Names the line of something that is undecided. */
  String describe(Occurrence occurrence) {
    Piece piece =
        pieces.stream()
            .filter(each -> each.occurrence().equals(occurrence))
            .findFirst()
            .orElse(null);
    if (piece != null) {
      return (piece.choice() == null ? "the text" : "the choice") + Causes.where(piece.span());
    }
    return occurrence.what() instanceof Integer menu
        ? "the ending" + Causes.where(story.menus().get(menu).span())
        : "the location " + Diagnostic.quote(occurrence.what().toString());
  }

  void report(Evidence evidence) {
    Set<String> unreached = unreachedLocations();
    story.locations().stream()
        .filter(location -> unreached.contains(location.id()))
        .forEach(evidence::addUnreachable);
    Set<Occurrence> listed = new HashSet<>();
    List<Piece> ordered =
        pieces.stream()
            .filter(piece -> !unreached.contains(piece.place()) && listed.add(piece.occurrence()))
            .sorted(Comparator.comparing(Piece::span, Evidence.SOURCE_ORDER))
            .toList();
    for (int i = 0; i < ordered.size(); i++) {
      Piece first = ordered.get(i);
      if (isUnreachable(first.occurrence())) {
        while (i + 1 < ordered.size() && continues(first, ordered.get(i + 1))) {
          i++;
        }
        report(first, ordered.get(i).span().line(), evidence);
      }
    }
    Map<String, Boolean> lines = new HashMap<>();
    wholeLines.forEach(
        (address, span) ->
            lines.merge(Causes.where(span), seenAddresses.get(address), Boolean::logicalOr));
    pieces.forEach(
        piece ->
            lines.merge(
                Causes.where(piece.span()), seen.contains(piece.occurrence()), Boolean::logicalOr));
    evidence.setReach(new Report.Reach(Collections.frequency(lines.values(), true), lines.size()));
  }

  private boolean continues(Piece first, Piece next) {
    return next.choice() == null
        && isUnreachable(next.occurrence())
        && next.place().equals(first.place())
        && next.span().file().equals(first.span().file());
  }

  private static void report(Piece piece, int lastLine, Evidence evidence) {
    if (piece.choice() != null) {
      evidence.addHidden(piece.choice(), piece.place(), "");
    } else {
      String extent = lastLine > piece.span().line() ? ", up to line " + lastLine : "";
      evidence.add(
          new Finding(
              Finding.Kind.UNREACHABLE_TEXT,
              piece.place(),
              "",
              "no playthrough shows this text" + extent,
              piece.span(),
              null));
    }
  }

  private Set<String> unreachedLocations() {
    Stream<Occurrence> places =
        gathers
            ? arrivals.values().stream()
            : story.menus().stream()
                .map(menu -> new Occurrence(Occurrence.Kind.LOCATION, menu.location().id()));
    return places
        .filter(this::isUnreachable)
        .map(place -> place.what().toString())
        .collect(Collectors.toSet());
  }
}
