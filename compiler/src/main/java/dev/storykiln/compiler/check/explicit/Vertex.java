package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.ScreenRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A state where play stops or can go several ways. */
final class Vertex {
  final int index;
  final Configuration state;
  final Halt.Kind kind;

  /** For dice and doubts. With none, play just goes on. */
  final List<Interval> outcomes;

  final Blame blame;
  final List<Edge> in = new ArrayList<>(1);
  List<Edge> out = List.of();
  boolean explored;

  /** Whether another search has shown that play never comes here. */
  boolean ruledOut;

  ScreenRules.@Nullable Judgement judgement;

  Vertex(int index, Configuration state, Halt.Kind kind, List<Interval> outcomes, Blame blame) {
    this.index = index;
    this.state = state;
    this.kind = kind;
    this.outcomes = outcomes;
    this.blame = blame;
  }

  boolean isScreen() {
    return kind == Halt.Kind.SCREEN;
  }

  /** Whether play may go on from here where the search has not followed. */
  boolean isFrontier() {
    return !explored || kind == Halt.Kind.LOST;
  }

  ScreenRules.Judgement judgement() {
    return Objects.requireNonNull(judgement);
  }

  /** Whether it is a screen that offers nothing and may be no ending. */
  boolean isIdle() {
    return isScreen() && state.offers().isEmpty() && !judgement().ends().isYes();
  }
}
