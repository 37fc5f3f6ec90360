package dev.storykiln.benchmarks.stories;

import static dev.storykiln.benchmarks.stories.Generators.object;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** An Adventure with what a maze lacks: variables, {@code ||}, dice, once, and values in text. */
final class Market {
  private static final int GOODS = 8;

  private final int size;
  private final Random random;

  private Market(int size, Random random) {
    this.size = size;
    this.random = random;
  }

  static String json(int size, Random random) {
    Market market = new Market(size, random);
    Map<String, Object> locations = new LinkedHashMap<>();
    for (int stall = 0; stall < size; stall++) {
      locations.put("s" + stall, market.stall(stall));
    }
    locations.put("home", object("description", "You go home with $gold coins.", "ending", "win"));
    return Generators.json(
        object("title", "Market", "location_id", "s0", "max_choices", 5, "locations", locations));
  }

  private Map<String, Object> stall(int stall) {
    String goods = "$goods_" + stall % GOODS;
    int price = random.nextInt(2, 12);
    List<Map<String, Object>> choices = new ArrayList<>();
    choices.add(
        choice(stall, "Buy one.", "$gold >= " + price + " && " + goods + " < 9")
            .leadsTo(
                "$gold -= " + price + " && " + goods + " += 1", "You now have " + goods + "."));
    choices.add(
        choice(stall, "Sell one.", goods + " > 0 && ($fame % 3 != 1 || " + friend(stall) + ")")
            .leadsTo(goods + " -= 1 && $gold += " + (price - 1), "The trader counts it out."));
    choices.add(
        choice(near(stall), "Run an errand.", friend(stall) + " || $gold * 2 < $fame + " + price)
            .leadsTo("$gold += random(1, 6) && $fame = ($fame + " + price + ") % 50", ""));
    choices.add(
        choice(near(stall), "Haggle with $gold in hand.", "! " + friend(stall) + " || $fame > 25")
            .leadsTo("! " + friend(stall) + " && $gold = $gold * 3 / 4", "It goes badly."));
    Map<String, Object> greet =
        choice(stall, "Give your name.", "").leadsTo("friend_" + stall, "You shake hands.");
    greet.put("once", true);
    choices.add(greet);
    Collections.shuffle(choices, random);
    choices.subList(random.nextInt(3, 6), choices.size()).clear();
    choices.add(0, choice((stall + 1) % size, "Walk on.", "").leadsTo("$hours += 5", ""));
    if (stall % 10 == 0) {
      choices.add(
          object(
              "id",
              "home",
              "description",
              "Go home.",
              "condition",
              "$hours > " + Generators.LIFETIME));
    }
    String purse = random.nextInt(3) == 0 ? " You have $gold coins." : "";
    return object(
        "title", "Stall " + stall,
        "description", "Stall " + stall + " sells its wares at " + price + " each." + purse,
        "choices", choices);
  }

  private int near(int stall) {
    return Generators.neighbour(random, stall, size);
  }

  private String friend(int stall) {
    return "friend_" + near(stall);
  }

  private static Deal choice(int target, String text, String condition) {
    return new Deal("s" + target, text, condition);
  }

  private record Deal(String target, String text, String condition) {
    Map<String, Object> leadsTo(String result, String response) {
      return object(
          "id", target,
          "description", text,
          "condition", condition,
          "result", result,
          "response", response);
    }
  }
}
