package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Notes where events and flags are named, since an event need not be declared. */
final class Mentions {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.$\\u200C\\u200D-]+");

  private final Names names;
  private final Map<String, FlagSymbol> events = new HashMap<>();
  private final Map<String, Integer> firstOffsets = new HashMap<>();
  private final Set<String> tested = new HashSet<>();

  Mentions(Names names) {
    this.names = names;
  }

  /** Notes an event that something starts, or may start. */
  FlagSymbol started(Snippet id, boolean initially) {
    names.declareFlag(id.id(), initially, id.span());
    return event(id);
  }

  FlagSymbol event(Snippet id) {
    firstOffsets.merge(id.id(), id.span().start(), Math::min);
    return events.computeIfAbsent(id.id(), name -> names.readFlag(name, id.span()));
  }

  void behaviour(Snippet id) {
    tested.add(event(id).name());
  }

  /** Warns of an event that nothing declares or answers, if one that matters is a slip away. */
  void warnOfSlips(Set<String> declared, Diagnostics diagnostics) {
    Set<String> known = new LinkedHashSet<>(declared);
    events.keySet().stream().filter(tested::contains).sorted().forEach(known::add);
    for (FlagSymbol event : events.values()) {
      String help =
          known.contains(event.name()) ? "" : diagnostics.suggestForSlip(event.name(), known);
      if (!help.isEmpty()) {
        String message = "nothing answers the event " + Diagnostic.quote(event.name());
        diagnostics.add(Diagnostic.warning(event.span(), message).withHelp(help));
      }
    }
  }

  void condition(Snippet source) {
    tested.addAll(namesIn(source));
  }

  /** Notes and gives the words of an expression. */
  List<String> namesIn(Snippet source) {
    List<String> found = new ArrayList<>();
    Matcher name = NAME.matcher(source.text());
    while (name.find()) {
      String word = names.spellings().of(name.group());
      firstOffsets.merge(word, source.span().start() + name.start(), Math::min);
      found.add(word);
    }
    return found;
  }

  /** Whether a flag of this name would make any difference. */
  boolean matters(String flag) {
    return tested.contains(flag) || events.containsKey(flag);
  }

  /** The declared events, then the others by their first mention. */
  List<FlagSymbol> eventsAfter(Set<String> declared) {
    List<String> others = new ArrayList<>(events.keySet());
    others.sort(Comparator.comparing(id -> firstOffsets.getOrDefault(id, 0)));
    Set<String> order = new LinkedHashSet<>(declared);
    order.addAll(others);
    return order.stream().map(id -> Objects.requireNonNull(events.get(id))).toList();
  }
}
