package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.evidence.Evidence;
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
import java.util.LinkedHashSet;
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
  private record Piece(Waypoint waypoint, Span span, String place, @Nullable Choice choice) {}

  private final StoryIr story;

  private final boolean gathers;

  /** The locations, by the index of the variable that counts their visits. */
  private final Map<Integer, Waypoint> arrivals = new HashMap<>();

  /** By address: the text that it prints, or the location that it enters. */
  private final @Nullable Waypoint[] waypoints;

  /** A choice may stand in several locations. */
  private final List<Piece> pieces = new ArrayList<>();

  private final Set<Waypoint> seen = new HashSet<>();

  /** The addresses that have a waypoint and have not been run. */
  private final BitSet unseenAddresses = new BitSet();

  private final BitSet seenAddresses = new BitSet();

  /** The source lines of whole lines of text, which count towards the share but are not sought. */
  private final Map<Integer, Span> wholeLines = new HashMap<>();

  /**
   * What was unseen and may be met, by every search that has held all states; null before the
   * first.
   */
  private @Nullable Set<Waypoint> possible;

  Content(FlatCode code) {
    story = code.story;
    waypoints = new Waypoint[code.size()];
    gathers = story.gathersScreens();
    for (EntryPoint place : story.entryPoints()) {
      if (place.kind() == EntryPoint.Kind.PLACE && place.visits() instanceof Value.Read counter) {
        arrivals.put(
            counter.variable().index(), new Waypoint(Waypoint.Kind.LOCATION, place.name()));
      }
    }
    for (int address = 0; address < waypoints.length; address++) {
      Statement statement = code.at(address);
      Text phrase = statement.printedPhrase();
      if (statement instanceof Statement.Print print
          && phrase != null
          && !phrase.source().isBlank()) {
        Waypoint text = new Waypoint(Waypoint.Kind.TEXT, print.span());
        waypoints[address] = text;
        pieces.add(new Piece(text, print.span(), phrase.place(), null));
      } else if (statement instanceof Statement.Say say) {
        wholeLines.put(address, say.text().span());
      } else if (gathers && statement instanceof Statement.Assign assign) {
        waypoints[address] = arrivals.get(assign.variable().index());
      }
      unseenAddresses.set(address, waypoints[address] != null);
    }
    story.menus().forEach(menu -> menu.choices().forEach(choice -> add(choice, menu.location())));
    story.offers().stream()
        .filter(offer -> !offer.fallback())
        .forEach(offer -> add(offer.choice(), offer.location()));
  }

  private void add(Choice choice, LocationSymbol location) {
    Waypoint waypoint = new Waypoint(Waypoint.Kind.CHOICE, choice.id());
    pieces.add(new Piece(waypoint, choice.span(), location.id(), choice));
  }

  @Nullable Waypoint unseenAt(int address) {
    Waypoint text = waypoints[address];
    return text == null || seenAddresses.get(address) || seen.contains(text) ? null : text;
  }

  List<Waypoint> unseenAmong(BitSet addresses) {
    return addresses.intersects(unseenAddresses)
        ? addresses.stream().mapToObj(this::unseenAt).filter(Objects::nonNull).toList()
        : List.of();
  }

  void seeAt(int address) {
    unseenAddresses.clear(address);
    Waypoint text = unseenAt(address);
    seenAddresses.set(address);
    if (text != null) {
      seen.add(text);
    }
  }

  void see(Waypoint waypoint) {
    seen.add(waypoint);
  }

  int seenCount() {
    return seen.size();
  }

  boolean isSeen(Waypoint waypoint) {
    return seen.contains(waypoint);
  }

  /** Takes a search that holds every state. */
  void narrow(StateSpace space) {
    if (possible == null) {
      possible =
          space.waypoints.keySet().stream()
              .filter(Waypoint::isContent)
              .collect(Collectors.toCollection(LinkedHashSet::new));
    }
    possible.retainAll(space.waypoints.keySet());
  }

  boolean isRuledOut(Waypoint waypoint) {
    return waypoint.isContent() && isUnreachable(waypoint);
  }

  private boolean isUnreachable(Waypoint waypoint) {
    return possible != null && !possible.contains(waypoint) && !seen.contains(waypoint);
  }

  /** What is neither seen nor ruled out, once any search has held every state. */
  List<Waypoint> undecided() {
    return possible == null
        ? List.of()
        : possible.stream().filter(waypoint -> !seen.contains(waypoint)).toList();
  }

  boolean isDecided() {
    return possible != null && undecided().isEmpty();
  }

  /** Names the line of something that is undecided. */
  String describe(Waypoint waypoint) {
    Piece piece =
        pieces.stream().filter(each -> each.waypoint().equals(waypoint)).findFirst().orElse(null);
    if (piece != null) {
      return (piece.choice() == null ? "the text" : "the choice") + FlatCode.at(piece.span());
    }
    return waypoint.what() instanceof Integer menu
        ? "the ending" + FlatCode.at(story.menus().get(menu).span())
        : "the location " + Diagnostic.quote(waypoint.what().toString());
  }

  void report(Evidence evidence) {
    Set<String> unreached = unreachedLocations();
    story.locations().stream()
        .filter(location -> unreached.contains(location.id()))
        .forEach(evidence::addUnreachable);
    Set<Waypoint> listed = new HashSet<>();
    List<Piece> ordered =
        pieces.stream()
            .filter(piece -> !unreached.contains(piece.place()) && listed.add(piece.waypoint()))
            .sorted(Comparator.comparing(Piece::span, Evidence.SOURCE_ORDER))
            .toList();
    for (int i = 0; i < ordered.size(); i++) {
      Piece first = ordered.get(i);
      if (isUnreachable(first.waypoint())) {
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
                FlatCode.at(piece.span()), seen.contains(piece.waypoint()), Boolean::logicalOr));
    evidence.setReach(new Report.Reach(Collections.frequency(lines.values(), true), lines.size()));
  }

  private boolean continues(Piece first, Piece next) {
    return next.choice() == null
        && isUnreachable(next.waypoint())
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
    Stream<Waypoint> places =
        gathers
            ? arrivals.values().stream()
            : story.menus().stream()
                .map(menu -> new Waypoint(Waypoint.Kind.LOCATION, menu.location().id()));
    return places
        .filter(this::isUnreachable)
        .map(place -> place.what().toString())
        .collect(Collectors.toSet());
  }
}
