package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Move;
import org.jspecify.annotations.Nullable;

/** Where the player should always be able to get, and by what moves. */
enum Aim {
  /** A screen with something to choose, or an ending, by the game's writes alone. */
  CHOICE,
  ENDING,
  /** Without a restart. */
  WIN;

  Interval isMet(Vertex vertex) {
    if (!vertex.isScreen()) {
      return Interval.NO;
    }
    return switch (this) {
      case CHOICE -> vertex.state.offers().isEmpty() ? vertex.judgement().ends() : Interval.YES;
      case ENDING -> vertex.judgement().ends();
      case WIN -> vertex.judgement().wins();
    };
  }

  /** The game's sending play elsewhere rescues nobody: each conversation must be able to end. */
  boolean allows(@Nullable Move move) {
    return move == null
        || move instanceof Move.Write
        || (move instanceof Move.Choose && this != CHOICE && !(this == WIN && move.restarts()));
  }
}
