package dev.storykiln.compiler.check.report;

/** Whether a game in progress can still reach an ending. */
public enum Outlook {
  CAN_END,
  /** It is stuck or trapped, whatever the player, the dice and the game's writes do. */
  CANNOT_END,
  /** It cannot, but the story has no win written, so that is no fault. */
  OPEN_ENDED,
  UNDECIDED
}
