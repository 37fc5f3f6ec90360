package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.evidence.Culprit;
import dev.storykiln.compiler.check.evidence.Evidence;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.ScreenRules;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.source.Span;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns what play meets into findings and endings, each with the shortest path that is known. */
final class Sightings {
  private final Inquiry inquiry;
  private final Evidence evidence;
  private final Map<Waypoint, Integer> shortest = new HashMap<>();

  /** Points of no return of which it is not known that they are the first on their way. */
  private final Map<Waypoint, Leg> provisional = new LinkedHashMap<>();

  Sightings(Inquiry inquiry) {
    this.inquiry = inquiry;
    this.evidence = inquiry.evidence;
  }

  boolean has(Waypoint waypoint) {
    return shortest.containsKey(waypoint) || inquiry.content.isSeen(waypoint);
  }

  int faultCount() {
    return (int) shortest.keySet().stream().filter(waypoint -> !waypoint.isEnding()).count();
  }

  boolean hasWin() {
    return shortest.keySet().stream().anyMatch(waypoint -> waypoint.kind() == Waypoint.Kind.WIN);
  }

  void note(Waypoint waypoint) {
    shortest.putIfAbsent(waypoint, 0);
  }

  /** A fault that hangs on a made-up answer may be none. */
  private boolean improves(Waypoint waypoint, Leg leg) {
    return leg.length() < shortest.getOrDefault(waypoint, Integer.MAX_VALUE)
        && (waypoint.isEnding() || !leg.guessed());
  }

  void arrive(Leg leg) {
    ScreenRules.Standing standing = leg.standing();
    Menu menu = standing.menu();
    inquiry.content.see(new Waypoint(Waypoint.Kind.LOCATION, leg.location()));
    leg.screen()
        .offers()
        .forEach(
            offer -> inquiry.content.see(new Waypoint(Waypoint.Kind.CHOICE, offer.choice.id())));
    if (standing.ends().isYes()) {
      Waypoint ending =
          new Waypoint(
              standing.wins().isYes() ? Waypoint.Kind.WIN : Waypoint.Kind.LOSS, menu.index());
      if (improves(ending, leg)) {
        evidence.addEnding(menu, standing.wins().isYes(), leg.trace());
        inquiry.content.see(ending);
        shortest.put(ending, leg.length());
      }
    } else if (leg.screen().offers().isEmpty()) {
      Waypoint stuck = new Waypoint(Waypoint.Kind.STUCK, menu.index());
      if (improves(stuck, leg) && isStuck(leg)) {
        evidence.addStuck(menu, leg.trace());
        shortest.put(stuck, leg.length());
      }
    }
  }

  private boolean isStuck(Leg leg) {
    State state = inquiry.model.story.state();
    return (state.externalFlags().isEmpty() && state.externalVariables().isEmpty())
        || inquiry.prospects.of(leg.screen(), Aim.CHOICE).isNo();
  }

  void fail(Leg leg, Span span) {
    Waypoint error = new Waypoint(Waypoint.Kind.ERROR, span);
    if (improves(error, leg)) {
      evidence.addError(span, leg.location(), leg.trace());
      shortest.put(error, leg.length());
    }
  }

  /** Tells whether the engine fails in a loop, which is blamed on the last of its jumps. */
  boolean runsAway(Leg leg, Set<Span> loop) {
    Span last = Collections.max(loop, Evidence.SOURCE_ORDER);
    Waypoint error = new Waypoint(Waypoint.Kind.ERROR, last);
    if (shortest.containsKey(error) || leg.guessed()) {
      return !leg.guessed();
    }
    boolean fails = evidence.addIfErrorIn(loop, last, leg.location(), leg.trace());
    if (fails) {
      shortest.put(error, leg.length());
    }
    return fails;
  }

  static Culprit culprit(Move move) {
    if (move instanceof Move.Choose choose) {
      return Culprit.of(choose.offer().choice);
    } else if (move instanceof Move.Enter enter) {
      return Culprit.of(enter.place());
    } else if (move instanceof Move.WriteFlag write) {
      return Culprit.of(write.flag());
    }
    return Culprit.of(((Move.WriteVariable) move).variable());
  }

  /**
   * @param move null for the opening
   */
  static Waypoint pointOfNoReturn(Aim aim, @Nullable Move move) {
    return new Waypoint(
        aim == Aim.WIN ? Waypoint.Kind.UNWINNABLE : Waypoint.Kind.TRAP,
        move == null ? "" : move instanceof Move.WriteAnything ? "?" : culprit(move).key());
  }

  /**
   * @param first whether the aim could surely be met before this leg
   */
  void missAim(Aim aim, Leg leg, boolean first) {
    Waypoint waypoint = pointOfNoReturn(aim, leg.move());
    if (!improves(waypoint, leg)) {
      return;
    }
    if (first) {
      report(waypoint, leg);
    } else {
      provisional.merge(
          waypoint, leg, (one, other) -> one.length() <= other.length() ? one : other);
    }
  }

  boolean hasProvisionalTrap() {
    return provisional.keySet().stream()
        .anyMatch(waypoint -> waypoint.kind() == Waypoint.Kind.TRAP);
  }

  /** Reports the nearest provisional finding of a kind that has no better one. */
  void settleFor(Waypoint.Kind kind) {
    if (shortest.keySet().stream().noneMatch(waypoint -> waypoint.kind() == kind)) {
      provisional.entrySet().stream()
          .filter(entry -> entry.getKey().kind() == kind)
          .min(Comparator.comparingInt(entry -> entry.getValue().length()))
          .ifPresent(entry -> report(entry.getKey(), entry.getValue()));
    }
  }

  private void report(Waypoint waypoint, Leg leg) {
    Finding.Kind kind =
        waypoint.kind() == Waypoint.Kind.TRAP ? Finding.Kind.TRAP : Finding.Kind.UNWINNABLE;
    Leg before = leg.previous();
    if (before == null || leg.move() == null) {
      evidence.addDoomedStart(kind, leg.standing().menu(), leg.trace());
    } else {
      evidence.addPointOfNoReturn(
          kind, culprit(leg.move()), before.location(), leg.location(), leg.trace());
    }
    shortest.put(waypoint, leg.length());
  }
}
