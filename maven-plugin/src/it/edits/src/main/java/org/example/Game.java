package org.example;

import org.example.edits.stories.Cellar;

final class Game {
  boolean startsLit() {
    return Cellar.story().start().get(Cellar.Flags.LIT);
  }
}
