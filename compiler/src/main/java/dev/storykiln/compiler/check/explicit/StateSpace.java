package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.check.domain.Interval;
import dev.storykiln.compiler.check.machine.Causes;
import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Executor;
import dev.storykiln.compiler.check.machine.FlatCode;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Monitor;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.Precision;
import dev.storykiln.compiler.check.machine.ScreenRules;
import dev.storykiln.compiler.check.report.Verdict;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The states that play may reach at one precision, nearest first and up to a number of them. */
final class StateSpace implements Monitor {
  /** A run is cut after so many jumps, so that an endless loop shows as a cycle. */
  private static final int JUMPS_PER_EDGE = 256;

  private static final int WAYS_PER_OCCURRENCE = 64;

  /** Some of the edges on which an occurrence may be met, and why it may not be. */
  record Ways(List<Edge> edges, Blame doubt) {}

  final Precision precision;
  final Executor executor;
  final List<Vertex> vertices = new ArrayList<>();

  /** All that may be met, except for content that play has met already. */
  final Map<Occurrence, Ways> occurrences = new LinkedHashMap<>();

  /** Null unless it is a search for one occurrence. */
  final @Nullable Scope scope;

  private final BitSet arrivals = new BitSet();
  private final SearchContext context;
  private final FlatCode code;
  private final Map<Configuration, Vertex> screens = new HashMap<>();
  private final Map<Configuration, Vertex> inner = new HashMap<>();
  private final Map<Configuration, Vertex> cuts = new HashMap<>();

  /** Where states that await a fixed menu lead, since its guards are most of the work. */
  private final Map<Configuration, Vertex> menus = new HashMap<>();

  private final Map<Occurrence, Blame> passed = new LinkedHashMap<>();

  /** Once play is known never to fail, a hazard is only this search's own doubt. */
  final boolean errorFree;

  private long jumps;
  private int milestones;
  private @Nullable BitSet skipped;
  private @Nullable Blame hazard;
  private boolean cut;
  private boolean lost;
  private boolean hasUnfinishedCalls;

  StateSpace(SearchContext context, Precision precision, @Nullable Scope scope) {
    this.scope = scope;
    this.context = context;
    this.precision = precision;
    code = context.model.code;
    errorFree = context.evidence.isProved(Verdict.Topic.RUNTIME_ERROR);
    executor = new Executor(precision, this);
  }

  /**
   * @param aim if there is one, only what bears on it is explored
   */
  StateSpace explore(Configuration start, @Nullable Aim aim, int most) {
    vertices.add(new Vertex(0, start, Halt.Kind.DICE, List.of(), Blame.NONE));
    for (int i = 0; i < vertices.size() && !cut; i++) {
      expand(vertices.get(i), aim);
      cut = vertices.size() > most;
    }
    screens.clear();
    inner.clear();
    cuts.clear();
    menus.clear();
    if (scope != null && isClosed() && covers(scope.target.kind())) {
      scope.narrow(this, arrivals);
    }
    return this;
  }

  Vertex root() {
    return vertices.get(0);
  }

  /** Whether it had too many states to explore. */
  boolean isCut() {
    return cut;
  }

  Set<Occurrence> met(Predicate<Occurrence> wanted) {
    return occurrences.keySet().stream()
        .filter(wanted)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Whether it has looked for an occurrence, and not met it. */
  boolean lacks(Occurrence occurrence) {
    return (scope == null || scope.target.equals(occurrence))
        && !occurrences.containsKey(occurrence);
  }

  /** Whether it lists the occurrences of a kind in all the states that it holds. */
  boolean covers(Occurrence.Kind kind) {
    return kind != Occurrence.Kind.ERROR || !hasUnfinishedCalls;
  }

  /** Whether it holds every state that play can reach within its scope. */
  boolean isClosed() {
    return !cut && !lost;
  }

  private void expand(Vertex vertex, @Nullable Aim aim) {
    vertex.explored = true;
    List<Edge> out = new ArrayList<>();
    if (vertex.isScreen()
        && (scope == null || scope.includes(vertex))
        && (aim == null || !aim.isMet(vertex).isYes())) {
      for (Move move : executor.screens().moves(vertex.state, vertex.isIdle())) {
        if (aim == null || aim.allows(move)) {
          out.add(run(vertex, executor.screens().begin(vertex.state, move), move, null));
        }
      }
    } else if (vertex.kind == Halt.Kind.DICE && vertex.outcomes.isEmpty()) {
      out.add(run(vertex, vertex.state.copy(), null, null));
    }
    for (Interval outcome : vertex.outcomes) {
      Configuration state = vertex.state.copy();
      state.decide(outcome);
      out.add(run(vertex, state, null, outcome));
    }
    vertex.out = List.copyOf(out);
  }

  private Edge run(
      Vertex from, Configuration state, @Nullable Move move, @Nullable Interval outcome) {
    passed.clear();
    hazard = null;
    jumps = 0;
    milestones = 0;
    skipped = null;
    Halt halt = null;
    Configuration atMenu = null;
    Vertex to = null;
    while (halt == null && !(jumps >= JUMPS_PER_EDGE && code.isMilestone(state.address()))) {
      context.budget.tick();
      int address = state.address();
      if (code.at(address) instanceof Statement.Await && state.isUndecided()) {
        executor.normalize(state);
        to = menus.get(state);
        if (to != null) {
          milestones += to.isScreen() ? 1 : 0;
          break;
        }
        atMenu = state.copy();
      }
      halt = executor.step(state);
      if (halt == null || halt.kind == Halt.Kind.SCREEN) {
        milestones += code.isMilestone(address) ? 1 : 0;
      }
      Occurrence content = context.content.unseenAt(address);
      if (content != null) {
        passed.put(content, Blame.NONE);
      }
    }
    to = to != null ? to : vertexAt(state, halt);
    if (atMenu != null && hazard == null && to.kind != Halt.Kind.FAILURE) {
      menus.put(atMenu, to);
    }
    return connect(new Edge(from, to, move, outcome));
  }

  /** Adds what the last run has met. */
  private Edge connect(Edge edge) {
    edge.milestones = milestones;
    edge.jumps = jumps;
    edge.skipped = skipped;
    edge.hazard = errorFree ? null : hazard;
    edge.to.in.add(edge);
    if (scope != null && passed.containsKey(scope.target)) {
      arrivals.set(edge.to.index);
    }
    passed.forEach(
        (occurrence, doubt) -> {
          Ways ways =
              occurrences.computeIfAbsent(occurrence, key -> new Ways(new ArrayList<>(), doubt));
          if (ways.edges().size() < WAYS_PER_OCCURRENCE) {
            ways.edges().add(edge);
          }
          if (!precision.leavesOpen(ways.doubt()) && precision.leavesOpen(doubt)) {
            occurrences.put(occurrence, new Ways(ways.edges(), doubt));
          }
        });
    return edge;
  }

  private Vertex vertexAt(Configuration state, @Nullable Halt halt) {
    Halt.Kind kind = halt == null ? Halt.Kind.DICE : halt.kind;
    executor.normalize(state);
    Map<Configuration, Vertex> known =
        kind == Halt.Kind.SCREEN ? screens : halt == null ? cuts : inner;
    Vertex vertex = known.get(state);
    if (vertex == null) {
      vertex =
          new Vertex(
              vertices.size(),
              state,
              kind,
              halt == null ? List.of() : halt.outcomes,
              halt == null ? Blame.NONE : halt.blame);
      vertices.add(vertex);
      known.put(state, vertex);
      if (vertex.isScreen()) {
        vertex.judgement = executor.screens().judge(state);
        arriveAt(vertex);
      }
    }
    lost |= kind == Halt.Kind.LOST;
    if (halt != null && kind == Halt.Kind.FAILURE) {
      vertex.ruledOut = !suspect(new Occurrence(Occurrence.Kind.ERROR, halt.span()), Blame.NONE);
    }
    return vertex;
  }

  /** Tells whether the fault is still thought possible. */
  private boolean suspect(Occurrence fault, Blame doubt) {
    boolean possible = !context.suspects.isRuledOut(fault);
    if (possible) {
      passed.put(fault, doubt);
    }
    return possible;
  }

  private void arriveAt(Vertex screen) {
    screen
        .state
        .offers()
        .forEach(
            offer -> pass(new Occurrence(Occurrence.Kind.CHOICE, offer.choice.id()), offer.shown));
    ScreenRules.Judgement judgement = screen.judgement();
    int menu = judgement.menu().index();
    if (screen.isIdle()) {
      boolean possible = suspect(new Occurrence(Occurrence.Kind.STUCK, menu), Blame.NONE);
      screen.ruledOut = !possible && judgement.ends().isNo();
    }
    pass(new Occurrence(Occurrence.Kind.LOCATION, judgement.menu().location().id()), Interval.YES);
    pass(new Occurrence(Occurrence.Kind.WIN, menu), judgement.wins());
    pass(new Occurrence(Occurrence.Kind.LOSS, menu), judgement.ends().and(judgement.wins().not()));
  }

  private void pass(Occurrence occurrence, Interval met) {
    if (!met.isNo() && !context.content.isSeen(occurrence)) {
      passed.put(occurrence, met.blame());
    }
  }

  @Override
  public void mayFail(Span span, Blame blame) {
    if (suspect(new Occurrence(Occurrence.Kind.ERROR, span), blame)) {
      hazard = blame.and(Objects.requireNonNullElse(hazard, Blame.NONE));
    }
  }

  @Override
  public void jumped(Span span) {
    jumps++;
  }

  @Override
  public void steppedOver(BitSet addresses, long itsJumps, Blame blame) {
    skipped = skipped == null ? new BitSet() : skipped;
    skipped.set(milestones);
    jumps += itsJumps;
    context
        .content
        .unseenAmong(addresses)
        .forEach(occurrence -> passed.putIfAbsent(occurrence, blame));
  }

  @Override
  public void mayNotReturn(Span call, Blame blame) {
    hazard = blame.and(Objects.requireNonNullElse(hazard, Blame.NONE));
    hasUnfinishedCalls = true;
    passed.put(new Occurrence(Occurrence.Kind.UNFINISHED_CALL, call), blame);
  }

  /** Says what has made it so large. */
  String explain() {
    int stride = 1 + vertices.size() / 20_000;
    List<Vertex> sample = vertices.stream().filter(vertex -> vertex.index % stride == 0).toList();
    String widest = "";
    long most = 8;
    for (VariableSymbol variable : context.model.story.state().variables()) {
      long values =
          variable.storage() == VariableSymbol.Storage.GLOBAL
                  && precision.tracks(code.causes.of(variable))
              ? sample.stream()
                  .map(vertex -> executor.read(vertex.state, variable))
                  .distinct()
                  .count()
              : 0;
      if (values > most) {
        most = values;
        widest = code.causes.describe(code.causes.of(variable));
      }
    }
    if (!widest.isEmpty()) {
      return widest + " takes too many values";
    }
    Map<Integer, Integer> crowds = new TreeMap<>();
    sample.stream()
        .filter(Vertex::isScreen)
        .forEach(screen -> crowds.merge(screen.judgement().menu().index(), 1, Integer::sum));
    return "there are too many states"
        + crowds.entrySet().stream()
            .max(Map.Entry.comparingByValue())
            .map(crowd -> Causes.where(context.model.story.menus().get(crowd.getKey()).span()))
            .orElse(" between two decisions");
  }
}
