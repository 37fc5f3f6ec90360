package dev.storykiln.compiler.map;

import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Successors;
import dev.storykiln.compiler.ir.Trees;
import java.util.ArrayDeque;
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
  private final Successors successors;

  /** For each return, the places where the calls that can get to it resume. */
  private final Map<Statement.Return, Set<Label>> resumes = new HashMap<>();

  Destinations(StoryIr story) {
    this.story = story;
    this.successors = new Successors(story);
    Map<Label, Set<Label>> routines = new LinkedHashMap<>();
    for (Statement.Site site : story.sites()) {
      if (site instanceof Statement.Call) {
        routines.computeIfAbsent(site.target(), target -> new LinkedHashSet<>()).add(site.resume());
      }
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
    for (Statement statement : Trees.flatten(body)) {
      if (statement instanceof Statement.Await await) {
        found.add(await.menu().location().id());
      } else if (statement instanceof Statement.Call call) {
        pending.add(new Visit(call.target().index(), call.index()));
      } else if (statement instanceof Statement.Return back) {
        for (Label resume :
            inside >= 0
                ? Set.of(story.sites().get(inside).resume())
                : resumes.getOrDefault(back, Set.of())) {
          pending.add(new Visit(resume.index(), -1));
        }
      } else {
        successors.of(statement).forEach(next -> pending.add(new Visit(next.index(), inside)));
      }
    }
  }

  private void findReturns(Label routine, Set<Label> callers) {
    Set<Statement> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Statement> pending = new ArrayDeque<>(Trees.flatten(story.body(routine)));
    while (!pending.isEmpty()) {
      Statement statement = pending.remove();
      if (!seen.add(statement)) {
        continue;
      }
      successors.of(statement).forEach(next -> pending.addAll(Trees.flatten(story.body(next))));
      if (statement instanceof Statement.Await await) {
        await.menu().choices().forEach(choice -> pending.addAll(Trees.flatten(choice.body())));
      } else if (statement instanceof Statement.Return back) {
        resumes.computeIfAbsent(back, key -> new LinkedHashSet<>()).addAll(callers);
      }
    }
  }
}
