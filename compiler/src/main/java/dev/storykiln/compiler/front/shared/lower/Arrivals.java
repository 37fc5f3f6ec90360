package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The blocks by which play arrives at named places. They count visits, and are entry points. */
final class Arrivals {
  final Map<String, Label> blocks = new LinkedHashMap<>();
  final Map<String, List<String>> tags = new HashMap<>();
  final Map<String, Label> resumptions = new HashMap<>();

  void countVisits(StoryBuilder story, Span span, Diagnostics diagnostics) {
    for (Map.Entry<String, VariableSymbol> visits : story.names().visitCounters().entrySet()) {
      VariableSymbol counter = visits.getValue();
      Label arrival = blocks.get(visits.getKey());
      if (arrival == null) {
        diagnostics.unknown(counter.span(), "location", visits.getKey(), blocks.keySet());
      } else {
        List<Statement> body = new ArrayList<>(List.of(Statement.Assign.add(counter, 1, span)));
        body.addAll(story.body(arrival));
        story.define(arrival, body);
      }
    }
  }

  /** Numbers them from {@code first}. The span is for a place that is no location. */
  List<EntryPoint> entryPoints(
      StoryBuilder story, List<LocationSymbol> locations, int first, Span span) {
    Resumption resumption = new Resumption(story, blocks.values());
    Map<String, LocationSymbol> byId = new HashMap<>();
    locations.forEach(location -> byId.put(location.id(), location));
    List<EntryPoint> points = new ArrayList<>();
    for (Map.Entry<String, Label> arrival : blocks.entrySet()) {
      String name = arrival.getKey();
      Label given = resumptions.get(name);
      LocationSymbol location = byId.get(name);
      VariableSymbol counter = story.names().visitCounters().get(name);
      points.add(
          new EntryPoint(
              first + points.size(),
              name,
              EntryPoint.Kind.PLACE,
              arrival.getValue(),
              given != null ? given : resumption.of(arrival.getValue()),
              List.of(),
              location == null ? tags.getOrDefault(name, List.of()) : location.tags(),
              counter == null ? null : new Value.Read(counter),
              null,
              location == null ? span : location.span()));
    }
    return points;
  }
}
