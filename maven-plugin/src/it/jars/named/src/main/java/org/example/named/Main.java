package org.example.named;

import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Stories;
import org.example.named.stories.Cellar;

public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Playthrough play = Cellar.story().start();
    System.out.println(Main.class.getModule().getName());
    System.out.println(Stories.all());
    System.out.println(Cellar.story().asset(play.image()).isPresent());
    play.choose(0);
    System.out.println(play.text());
  }
}
