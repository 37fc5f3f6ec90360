package org.example.rpg;

import dev.storykiln.runtime.Flag;
import dev.storykiln.runtime.Location;
import dev.storykiln.runtime.Playthrough;
import dev.storykiln.runtime.Setup;
import dev.storykiln.runtime.Story;
import java.util.Map;
import org.example.rpg.stories.InkTown;
import org.example.rpg.stories.ScriptTown;

/** What the game knows of either telling of the town. */
final class Town {
  final Story story;
  final Setup setup;
  final Map<String, Location> people;
  final Flag gateOpen;

  private Town(Story story, Setup setup, Map<String, Location> people, Flag gateOpen) {
    this.story = story;
    this.setup = setup.lineByLine();
    this.people = people;
    this.gateOpen = gateOpen;
  }

  static Town inInk(Hero hero) {
    InkTown.Functions functions =
        new InkTown.Functions() {
          @Override
          public Object skill(Playthrough play, String stat) {
            return hero.test(stat, play.get(InkTown.Variables.GOLD));
          }

          @Override
          public void sound(Playthrough play, String effect) {
            System.out.println("(" + effect + ")");
          }
        };
    return new Town(
        InkTown.story(),
        InkTown.setup(functions).set(InkTown.Variables.NAME, hero.name),
        Map.of(
            "elder", InkTown.Locations.ELDER,
            "pedlar", InkTown.Locations.PEDLAR,
            "guard", InkTown.Locations.GUARD,
            "crow", InkTown.Locations.CROW),
        InkTown.Flags.GATE_OPEN);
  }

  static Town inHappening(Hero hero) {
    ScriptTown.Functions functions =
        new ScriptTown.Functions() {
          @Override
          public long skill(Playthrough play, String stat) {
            return hero.test(stat, play.get(ScriptTown.Variables.GOLD));
          }

          @Override
          public void sound(Playthrough play, String effect) {
            System.out.println("(" + effect + ")");
          }
        };
    return new Town(
        ScriptTown.story(),
        ScriptTown.setup(functions).set(ScriptTown.Variables.NAME, hero.name),
        Map.of(
            "elder", ScriptTown.Locations.ELDER,
            "pedlar", ScriptTown.Locations.PEDLAR,
            "guard", ScriptTown.Locations.GUARD,
            "crow", ScriptTown.Locations.CROW),
        ScriptTown.Flags.GATE_OPEN);
  }
}
