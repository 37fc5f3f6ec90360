package org.example.rpg;

import dev.storykiln.runtime.Playthrough;
import java.util.Scanner;

/** Reads the hero's name, then commands: talk WHO, a choice's number, next, bark and reload. */
public final class Game {
  private final Town town;
  private Playthrough play;

  private Game(Town town) {
    this.town = town;
    play = town.story.start(town.setup);
    show(play);
  }

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in, "UTF-8");
    Hero hero = new Hero(input.nextLine());
    Game game = new Game(arguments[0].equals("ink") ? Town.inInk(hero) : Town.inHappening(hero));
    while (input.hasNextLine()) {
      String command = input.nextLine();
      System.out.println("> " + command);
      game.obey(command.split(" "));
    }
    System.out.println("The gate is " + (game.play.get(game.town.gateOpen) ? "open." : "shut."));
  }

  private void obey(String[] words) {
    switch (words[0]) {
      case "talk":
        play.goTo(town.people.get(words[1]));
        show(play);
        break;
      case "next":
        if (play.nextLine()) {
          show(play);
        } else {
          offer();
        }
        break;
      case "bark":
        Playthrough overhead = play.conversations().open("overhead");
        overhead.goTo(town.people.get("crow"));
        show(overhead);
        offer();
        break;
      case "reload":
        play = town.story.restore(play.save(), town.setup);
        show(play);
        break;
      default:
        play.choose(Integer.parseInt(words[0]) - 1);
        show(play);
    }
  }

  private static void show(Playthrough conversation) {
    if (conversation.lineCount() > 0) {
      String speaker = conversation.speaker(0);
      boolean named = !speaker.isEmpty() && !speaker.equals("narrator");
      System.out.println(
          (named ? conversation.characterName(speaker) + ": " : "") + conversation.text());
    }
  }

  private void offer() {
    for (int i = 0; i < play.choiceCount(); i++) {
      System.out.println("  " + (i + 1) + ". " + play.choiceText(i));
    }
  }
}
