package dev.storykiln.compiler.map;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Successors;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The ways between the locations of a story whose screens are gathered. Play can pass through those
 * without a decision, so a way ends wherever another location's text or choices begin. A tunnel or
 * a thread has a way in, and none back.
 */
final class Diverts {
  private record Approach(int block, String location, String choice) {}

  private record Pending(List<Statement> body, String location, @Nullable Choice choice) {}

  /** For each location that has text, choices or an end. */
  final Map<String, List<Way>> ways = new HashMap<>();

  final Set<String> starts = new LinkedHashSet<>();
  private final StoryIr story;
  private final Successors successors;
  private final Set<String> locations;

  private final Set<Approach> seen = new HashSet<>();
  private final Set<Integer> offered = new HashSet<>();
  private final Deque<Pending> pending = new ArrayDeque<>();

  Diverts(StoryIr story) {
    this.story = story;
    successors = new Successors(story);
    locations = story.locations().stream().map(LocationSymbol::id).collect(Collectors.toSet());
    follow(story.opening(), "");

    for (EntryPoint place : story.entryPoints()) {
      if (locations.contains(place.name())) {
        follow(place.block(), place.name());
      }
    }
  }

  private void follow(Label start, String location) {
    add(start, location, null);
    while (!pending.isEmpty()) {
      visit(pending.remove());
    }
  }

  private void add(Label block, String location, @Nullable Choice choice) {
    if (seen.add(new Approach(block.index(), location, choice == null ? "" : choice.id()))) {
      pending.add(new Pending(story.body(block), location, choice));
    }
  }

  private void visit(Pending from) {
    List<Statement> statements = Trees.flatten(from.body());
    String own = locationOf(statements);
    boolean arrives = !own.isEmpty() && !own.equals(from.location());
    if (!own.isEmpty()) {
      ways.computeIfAbsent(own, id -> new ArrayList<>());
    }
    if (arrives && from.location().isEmpty()) {
      starts.add(own);
    } else if (arrives && ways.containsKey(from.location())) {
      Objects.requireNonNull(ways.get(from.location())).add(new Way(from.choice(), own));
    }
    String here = arrives ? own : from.location();
    Choice choice = arrives ? null : from.choice();
    for (Statement statement : statements) {
      successors.of(statement).forEach(next -> add(next, here, choice));
      if (statement instanceof Statement.Call call) {
        add(call.target(), here, choice);
      } else if (statement instanceof Statement.Offer offer && offered.add(offer.index())) {
        pending.add(new Pending(offer.choice().body(), here, offer.choice()));
      }
    }
  }

  /** Empty if they do not tell. A call or a thread at the top of a location tells. */
  private String locationOf(List<Statement> statements) {
    return statements.stream()
        .map(
            statement ->
                statement instanceof Statement.Site site ? site.place() : locationOf(statement))
        .filter(locations::contains)
        .findFirst()
        .orElse("");
  }

  private static String locationOf(Statement statement) {
    if (statement instanceof Statement.Offer offer) {
      return offer.location().id();
    } else if (statement instanceof Statement.Await await) {
      return await.menu().location().id();
    } else if (statement instanceof Statement.Finish finish) {
      return finish.screen().location().id();
    }
    Text phrase = statement.printedPhrase();
    return phrase == null ? "" : phrase.place();
  }
}
