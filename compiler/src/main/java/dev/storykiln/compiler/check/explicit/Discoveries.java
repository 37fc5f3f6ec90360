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
final class Discoveries {
  private final SearchContext context;
  private final Evidence evidence;
  private final Map<Occurrence, Integer> shortest = new HashMap<>();

  /** Points of no return of which it is not known that they are the first on their way. */
  private final Map<Occurrence, PlayedMove> provisional = new LinkedHashMap<>();

  Discoveries(SearchContext context) {
    this.context = context;
    this.evidence = context.evidence;
  }

  boolean has(Occurrence occurrence) {
    return shortest.containsKey(occurrence) || context.content.isSeen(occurrence);
  }

  int faultCount() {
    return (int) shortest.keySet().stream().filter(occurrence -> !occurrence.isEnding()).count();
  }

  boolean hasWin() {
    return hasKind(shortest, Occurrence.Kind.WIN);
  }

  private static boolean hasKind(Map<Occurrence, ?> known, Occurrence.Kind kind) {
    return known.keySet().stream().anyMatch(occurrence -> occurrence.kind() == kind);
  }

  void note(Occurrence occurrence) {
    shortest.putIfAbsent(occurrence, 0);
  }

  /** A fault that hangs on a made-up answer may be none. */
  private boolean improves(Occurrence occurrence, PlayedMove played) {
    return played.length() < shortest.getOrDefault(occurrence, Integer.MAX_VALUE)
        && (occurrence.isEnding() || !played.guessed());
  }

  void arrive(PlayedMove played) {
    ScreenRules.Judgement judgement = played.judgement();
    Menu menu = judgement.menu();
    context.content.see(new Occurrence(Occurrence.Kind.LOCATION, played.location()));
    played
        .screen()
        .offers()
        .forEach(
            offer ->
                context.content.see(new Occurrence(Occurrence.Kind.CHOICE, offer.choice.id())));
    if (judgement.ends().isYes()) {
      Occurrence ending =
          new Occurrence(
              judgement.wins().isYes() ? Occurrence.Kind.WIN : Occurrence.Kind.LOSS, menu.index());
      if (improves(ending, played)) {
        evidence.addEnding(menu, judgement.wins().isYes(), played.trace());
        context.content.see(ending);
        shortest.put(ending, played.length());
      }
    } else if (played.screen().offers().isEmpty()) {
      Occurrence stuck = new Occurrence(Occurrence.Kind.STUCK, menu.index());
      if (improves(stuck, played) && isStuck(played)) {
        evidence.addStuck(menu, played.trace());
        shortest.put(stuck, played.length());
      }
    }
  }

  private boolean isStuck(PlayedMove played) {
    State state = context.model.story.state();
    return (state.externalFlags().isEmpty() && state.externalVariables().isEmpty())
        || context.aimSearch.of(played.screen(), Aim.CHOICE).isNo();
  }

  void fail(PlayedMove played, Span span) {
    Occurrence error = new Occurrence(Occurrence.Kind.ERROR, span);
    if (improves(error, played)) {
      evidence.addError(span, played.location(), played.trace());
      shortest.put(error, played.length());
    }
  }

  /** Tells whether the engine fails in a loop, which is blamed on the last of its jumps. */
  boolean runsAway(PlayedMove played, Set<Span> loop) {
    Span last = Collections.max(loop, Evidence.SOURCE_ORDER);
    Occurrence error = new Occurrence(Occurrence.Kind.ERROR, last);
    if (shortest.containsKey(error) || played.guessed()) {
      return !played.guessed();
    }
    boolean fails = evidence.addIfErrorIn(loop, last, played.location(), played.trace());
    if (fails) {
      shortest.put(error, played.length());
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
  static Occurrence pointOfNoReturn(Aim aim, @Nullable Move move) {
    return new Occurrence(
        aim == Aim.WIN ? Occurrence.Kind.UNWINNABLE : Occurrence.Kind.TRAP,
        move == null ? "" : move instanceof Move.WriteAnything ? "?" : culprit(move).key());
  }

  /**
   * @param first whether the aim could surely be met before this move
   */
  void missAim(Aim aim, PlayedMove played, boolean first) {
    Occurrence occurrence = pointOfNoReturn(aim, played.move());
    if (!improves(occurrence, played)) {
      return;
    }
    if (first) {
      report(occurrence, played);
    } else {
      provisional.merge(
          occurrence, played, (one, other) -> one.length() <= other.length() ? one : other);
    }
  }

  boolean hasTrap() {
    return hasProvisionalTrap() || hasKind(shortest, Occurrence.Kind.TRAP);
  }

  boolean hasProvisionalTrap() {
    return hasKind(provisional, Occurrence.Kind.TRAP);
  }

  /** Reports the nearest provisional finding of a kind that has no better one. */
  void settleFor(Occurrence.Kind kind) {
    if (!hasKind(shortest, kind)) {
      provisional.entrySet().stream()
          .filter(entry -> entry.getKey().kind() == kind)
          .min(Comparator.comparingInt(entry -> entry.getValue().length()))
          .ifPresent(entry -> report(entry.getKey(), entry.getValue()));
    }
  }

  private void report(Occurrence occurrence, PlayedMove played) {
    Finding.Kind kind =
        occurrence.kind() == Occurrence.Kind.TRAP ? Finding.Kind.TRAP : Finding.Kind.UNWINNABLE;
    PlayedMove before = played.previous();
    if (before == null || played.move() == null) {
      evidence.addDoomedStart(kind, played.judgement().menu(), played.trace());
    } else {
      evidence.addPointOfNoReturn(
          kind, culprit(played.move()), before.location(), played.location(), played.trace());
    }
    shortest.put(occurrence, played.length());
  }
}
