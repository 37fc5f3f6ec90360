package dev.storykiln.compiler.map;

import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out from the text of a story, whatever its conditions, where a choice may lead. */
final class Destinations {
  /** A block, and the innermost call that was made on the way to it, or -1. */
  private record Visit(int block, int call) {}

  private final StoryIr story;

  /** For each return, the places where the calls that can get to it resume. */
  private final Map<Statement.Return, Set<Label>> resumes = new HashMap<>();

  Destinations(StoryIr story) {
    this.story = story;
    Map<Label, Set<Label>> routines = new LinkedHashMap<>();
    for (Statement.Call call : story.calls()) {
      routines.computeIfAbsent(call.target(), target -> new LinkedHashSet<>()).add(call.resume());
    }
    routines.forEach(this::findReturns);
  }

  /** The ids of the locations where the next screen may be. */
  Set<String> after(List<Statement> body) {
    Set<String> found = new LinkedHashSet<>();
    Set<Visit> seen = new HashSet<>();
    Deque<Visit> pending = new ArrayDeque<>();
    follow(body, -1, pending, found);
    while (!pending.isEmpty()) {
      Visit visit = pending.remove();
      if (seen.add(visit)) {
        follow(story.blocks().get(visit.block()).body(), visit.call(), pending, found);
      }
    }
    return found;
  }

  private void follow(List<Statement> body, int inside, Deque<Visit> pending, Set<String> found) {
    for (Statement.Exit exit : exits(body)) {
      if (exit instanceof Statement.Await offer) {
        found.add(offer.menu().location().id());
      } else if (exit instanceof Statement.Goto jump) {
        pending.add(new Visit(jump.target().index(), inside));
      } else if (exit instanceof Statement.Call call) {
        pending.add(new Visit(call.target().index(), call.index()));
      } else if (inside >= 0) {
        pending.add(new Visit(story.calls().get(inside).resume().index(), -1));
      } else if (exit instanceof Statement.Return back) {
        for (Label resume : resumes.getOrDefault(back, Set.of())) {
          pending.add(new Visit(resume.index(), -1));
        }
      }
    }
  }

  private void findReturns(Label routine, Set<Label> callers) {
    Set<Statement.Exit> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Statement.Exit> pending = new ArrayDeque<>(exits(story.body(routine)));
    while (!pending.isEmpty()) {
      Statement.Exit exit = pending.remove();
      if (!seen.add(exit)) {
        continue;
      }
      if (exit instanceof Statement.Await offer) {
        offer.menu().choices().forEach(choice -> pending.addAll(exits(choice.body())));
      } else if (exit instanceof Statement.Goto jump) {
        pending.addAll(exits(story.body(jump.target())));
      } else if (exit instanceof Statement.Call call) {
        pending.addAll(exits(story.body(call.resume())));
      } else if (exit instanceof Statement.Return back) {
        resumes.computeIfAbsent(back, key -> new LinkedHashSet<>()).addAll(callers);
      }
    }
  }

  private static List<Statement.Exit> exits(List<Statement> body) {
    List<Statement.Exit> exits = new ArrayList<>();
    for (Statement statement : body) {
      if (statement instanceof Statement.Exit exit) {
        exits.add(exit);
      } else if (statement instanceof Statement.If branch) {
        exits.addAll(exits(branch.then()));
        exits.addAll(exits(branch.otherwise()));
      }
    }
    return exits;
  }
}
