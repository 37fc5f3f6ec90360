package dev.storykiln.compiler.map;

import dev.storykiln.compiler.check.report.Ending;
import dev.storykiln.compiler.check.report.Finding;
import dev.storykiln.compiler.check.report.Report;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A story's locations and the choices between them. Restarts and choices that stay are left out.
 */
public final class StoryMap {

  private record Ends(int near, int far) {}

  private final String title;

  /** Nearest to the start first. */
  private final Map<String, MapNode> places = new LinkedHashMap<>();

  private final Map<Ends, MapEdge> links = new LinkedHashMap<>();

  private StoryMap(StoryIr story, String start, List<Finding> findings) {
    title = MapNode.plain(story.about().title());
    Map<String, List<Way>> ways = new HashMap<>();
    Map<String, MapNode> unsorted = new LinkedHashMap<>();
    Set<String> starts =
        story.gathersScreens()
            ? followDiverts(story, ways, unsorted)
            : followMenus(story, start, ways, unsorted);
    addOutwards(starts, unsorted, ways);
    unsorted.keySet().forEach(id -> addOutwards(Set.of(id), unsorted, ways));
    starts.forEach(id -> place(id).marks.add(Badge.START));
    findings.forEach(this::mark);
    link(ways, findings);
  }

  /** Gives the starts. */
  private static Set<String> followDiverts(
      StoryIr story, Map<String, List<Way>> ways, Map<String, MapNode> all) {
    Diverts diverts = new Diverts(story);
    ways.putAll(diverts.ways);
    story.locations().stream()
        .filter(location -> ways.containsKey(location.id()))
        .forEach(location -> all.put(location.id(), new MapNode(location)));
    return diverts.starts;
  }

  /** Gives the starts. */
  private static Set<String> followMenus(
      StoryIr story, String start, Map<String, List<Way>> ways, Map<String, MapNode> all) {
    Destinations destinations = new Destinations(story);
    for (Menu menu : story.menus()) {
      String id = menu.location().id();
      all.computeIfAbsent(id, key -> new MapNode(menu.location()));
      List<Way> out = ways.computeIfAbsent(id, key -> new ArrayList<>());
      for (Choice choice : menu.choices()) {
        if (!choice.restarts()) {
          destinations.after(choice.body()).forEach(to -> out.add(new Way(choice, to)));
        }
      }
    }
    return start.isEmpty() ? destinations.after(story.body(story.opening())) : Set.of(start);
  }

  /** The story as it is written, with its start and its endings. */
  public static StoryMap of(StoryIr story) {
    StoryMap map = new StoryMap(story, "", List.of());
    map.markWrittenEndings(story);
    return map;
  }

  /** The story with what a check found: endings, faults and the parts that play cannot reach. */
  public static StoryMap of(Report report) {
    StoryMap map = new StoryMap(report.story(), report.start(), report.findings());
    if (report.verdicts().stream()
        .anyMatch(
            verdict ->
                verdict.topic() == Verdict.Topic.UNREACHABLE && !verdict.obstacle().isEmpty())) {
      map.markWrittenEndings(report.story());
    }
    for (Ending ending : report.endings()) {
      map.place(ending.location()).marks.add(ending.wins() ? Badge.WIN : Badge.LOSE);
    }
    return map;
  }

  /**
   * One {@code svg} element that refers to nothing outside itself. Each location is a {@code g}
   * element with its id in {@code data-location}, and a {@code rect} inside. Of a huge story it
   * shows the part nearest to the start, and says so.
   */
  public String svg() {
    return Svg.of(title, List.copyOf(places.values()), List.copyOf(links.values()));
  }

  /** The whole story, in the language of Graphviz. */
  public String dot() {
    return Dot.of(title, places.values(), links.values());
  }

  private void addOutwards(
      Set<String> from, Map<String, MapNode> all, Map<String, List<Way>> ways) {
    Deque<String> pending = new ArrayDeque<>(from);
    while (!pending.isEmpty()) {
      String id = pending.remove();
      if (places.putIfAbsent(id, all.get(id)) == null) {
        ways.getOrDefault(id, List.of()).forEach(way -> pending.add(way.to()));
      }
    }
  }

  private void link(Map<String, List<Way>> ways, List<Finding> findings) {
    Set<String> fatal = choices(findings, Finding.Kind.TRAP);
    Set<String> hidden = choices(findings, Finding.Kind.HIDDEN_CHOICE);
    List<MapNode> order = List.copyOf(places.values());
    Map<String, Integer> numbers = new HashMap<>();
    order.forEach(place -> numbers.put(place.id, numbers.size()));
    for (int from = 0; from < order.size(); from++) {
      for (Way way : ways.getOrDefault(order.get(from).id, List.of())) {
        int to = numbers.getOrDefault(way.to(), from);
        if (to != from) {
          MapEdge link =
              links.computeIfAbsent(
                  new Ends(Math.min(from, to), Math.max(from, to)),
                  ends -> new MapEdge(order.get(ends.near()), order.get(ends.far())));
          link.outward |= from < to;
          link.inward |= from > to;
          link.fatal |= way.takesOneOf(fatal);
          link.unused &=
              way.takesOneOf(hidden) || link.near.isUnreachable() || link.far.isUnreachable();
        }
      }
    }
  }

  private static Set<String> choices(List<Finding> findings, Finding.Kind kind) {
    return findings.stream()
        .filter(finding -> finding.kind() == kind)
        .map(Finding::choice)
        .collect(Collectors.toSet());
  }

  private void mark(Finding finding) {
    MapNode place = places.get(finding.location());
    if (place == null) {
      return;
    }
    place.remarks.add(finding.message());
    switch (finding.kind()) {
      case RUNTIME_ERROR -> place.marks.add(Badge.ERROR);
      case STUCK -> place.marks.add(Badge.STUCK);
      case TRAP -> place.marks.add(Badge.TRAP);
      case UNWINNABLE -> place.marks.add(Badge.UNWINNABLE);
      case UNREACHABLE_LOCATION -> place.marks.add(Badge.UNREACHABLE);
      default -> {}
    }
  }

  private void markWrittenEndings(StoryIr story) {
    Set<Integer> gathered = new HashSet<>();
    for (Statement statement : Trees.statements(story)) {
      if (statement instanceof Statement.Finish finish) {
        gathered.add(finish.screen().index());
      }
    }
    for (Menu menu : story.menus()) {
      if (Ending.isWritten(menu)
          && !gathered.contains(menu.index())
          && places.containsKey(menu.location().id())) {
        boolean loses = menu.ending() == Menu.EndingKind.LOSE;
        place(menu.location().id()).marks.add(loses ? Badge.LOSE : Badge.WIN);
      }
    }
  }

  private MapNode place(String id) {
    return Objects.requireNonNull(places.get(id));
  }
}
