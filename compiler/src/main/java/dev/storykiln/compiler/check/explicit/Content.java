package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.Finding;
import dev.storykiln.compiler.check.Report;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.machine.FlatCode;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps track of the text, choices, locations and endings that play has met, and that it may. */
final class Content {
  /** A piece of text or a choice, in a location or in none. */
  private record Piece(Landmark landmark, Span span, String place, @Nullable Choice choice) {}

  private final StoryIr story;

  private final boolean gathers;

  /** The locations, by the index of the variable that counts their visits. */
  private final Map<Integer, Landmark> arrivals = new HashMap<>();

  /** By address: the text that it prints, or the location that it enters. */
  private final @Nullable Landmark[] landmarks;

  /** A choice may stand in several locations. */
  private final List<Piece> pieces = new ArrayList<>();

  private final Set<Landmark> seen = new HashSet<>();
  private final BitSet seenAddresses = new BitSet();

  /** The source lines of whole lines of text, which count towards the share but are not sought. */
  private final Map<Integer, Span> wholeLines = new HashMap<>();

  /**
   * What was unseen and may be met, by every search that has held all states; null before the
   * first.
   */
  private @Nullable Set<Landmark> possible;

  Content(FlatCode code) {
    story = code.story;
    landmarks = new Landmark[code.size()];
    gathers = story.gathersScreens();
    for (EntryPoint place : story.entryPoints()) {
      if (place.kind() == EntryPoint.Kind.PLACE && place.visits() instanceof Value.Read counter) {
        arrivals.put(
            counter.variable().index(), new Landmark(Landmark.Kind.LOCATION, place.name()));
      }
    }
    for (int address = 0; address < landmarks.length; address++) {
      Statement statement = code.at(address);
      if (statement instanceof Statement.Print print
          && print.value() instanceof Value.Literal literal
          && literal.datum() instanceof Datum.Phrase phrase
          && !phrase.text().source().isBlank()) {
        Landmark text = new Landmark(Landmark.Kind.TEXT, print.span());
        landmarks[address] = text;
        pieces.add(new Piece(text, print.span(), phrase.text().place(), null));
      } else if (statement instanceof Statement.Say say) {
        wholeLines.put(address, say.text().span());
      } else if (gathers && statement instanceof Statement.Assign assign) {
        landmarks[address] = arrivals.get(assign.variable().index());
      }
    }
    story.menus().forEach(menu -> menu.choices().forEach(choice -> add(choice, menu.location())));
    story.offers().stream()
        .filter(offer -> !offer.fallback())
        .forEach(offer -> add(offer.choice(), offer.location()));
  }

  private void add(Choice choice, LocationSymbol location) {
    Landmark landmark = new Landmark(Landmark.Kind.CHOICE, choice.id());
    pieces.add(new Piece(landmark, choice.span(), location.id(), choice));
  }

  @Nullable Landmark unseenAt(int address) {
    Landmark text = landmarks[address];
    return text == null || seenAddresses.get(address) || seen.contains(text) ? null : text;
  }

  void seeAt(int address) {
    Landmark text = unseenAt(address);
    seenAddresses.set(address);
    if (text != null) {
      seen.add(text);
    }
  }

  void see(Landmark landmark) {
    seen.add(landmark);
  }

  int seenCount() {
    return seen.size();
  }

  boolean isSeen(Landmark landmark) {
    return seen.contains(landmark);
  }

  /** Takes a search that holds every state. */
  void narrow(StateSpace space) {
    if (possible == null) {
      possible =
          space.landmarks.keySet().stream()
              .filter(Landmark::isContent)
              .collect(Collectors.toCollection(LinkedHashSet::new));
    }
    possible.retainAll(space.landmarks.keySet());
  }

  boolean isRuledOut(Landmark landmark) {
    return landmark.isContent() && isUnreachable(landmark);
  }

  private boolean isUnreachable(Landmark landmark) {
    return possible != null && !possible.contains(landmark) && !seen.contains(landmark);
  }

  /** What is neither seen nor ruled out, once any search has held every state. */
  List<Landmark> undecided() {
    return possible == null
        ? List.of()
        : possible.stream().filter(landmark -> !seen.contains(landmark)).toList();
  }

  boolean isDecided() {
    return possible != null && undecided().isEmpty();
  }

  /** Names the line of something that is undecided. */
  String describe(Landmark landmark) {
    Piece piece =
        pieces.stream().filter(each -> each.landmark().equals(landmark)).findFirst().orElse(null);
    if (piece != null) {
      return (piece.choice() == null ? "the text" : "the choice") + FlatCode.at(piece.span());
    }
    return landmark.what() instanceof Integer menu
        ? "the ending" + FlatCode.at(story.menus().get(menu).span())
        : "the location " + Diagnostic.quote(landmark.what().toString());
  }

  void report(Evidence evidence) {
    Set<String> unreached = unreachedLocations();
    story.locations().stream()
        .filter(location -> unreached.contains(location.id()))
        .forEach(evidence::addUnreachable);
    Set<Landmark> listed = new HashSet<>();
    List<Piece> ordered =
        pieces.stream()
            .filter(piece -> !unreached.contains(piece.place()) && listed.add(piece.landmark()))
            .sorted(Comparator.comparing(Piece::span, Evidence.SOURCE_ORDER))
            .toList();
    for (int i = 0; i < ordered.size(); i++) {
      Piece first = ordered.get(i);
      if (isUnreachable(first.landmark())) {
        while (i + 1 < ordered.size() && continues(first, ordered.get(i + 1))) {
          i++;
        }
        report(first, ordered.get(i).span().line(), evidence);
      }
    }
    Map<String, Boolean> lines = new HashMap<>();
    wholeLines.forEach(
        (address, span) ->
            lines.merge(FlatCode.at(span), seenAddresses.get(address), Boolean::logicalOr));
    pieces.forEach(
        piece ->
            lines.merge(
                FlatCode.at(piece.span()), seen.contains(piece.landmark()), Boolean::logicalOr));
    evidence.setReach(new Report.Reach(Collections.frequency(lines.values(), true), lines.size()));
  }

  private boolean continues(Piece first, Piece next) {
    return next.choice() == null
        && isUnreachable(next.landmark())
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
    Stream<Landmark> places =
        gathers
            ? arrivals.values().stream()
            : story.menus().stream()
                .map(menu -> new Landmark(Landmark.Kind.LOCATION, menu.location().id()));
    return places
        .filter(this::isUnreachable)
        .map(place -> place.what().toString())
        .collect(Collectors.toSet());
  }
}
