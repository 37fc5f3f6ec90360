package dev.storykiln.compiler.check.explicit;

import dev.storykiln.compiler.check.machine.Configuration;
import dev.storykiln.compiler.check.machine.Executor;
import dev.storykiln.compiler.check.machine.FlatCode;
import dev.storykiln.compiler.check.machine.Halt;
import dev.storykiln.compiler.check.machine.Monitor;
import dev.storykiln.compiler.check.machine.Move;
import dev.storykiln.compiler.check.machine.Precision;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays the story with nothing left open, and tells what it meets. */
final class Playout implements Monitor {
  /** After so many jumps, the engine is asked whether the step ever ends. */
  private static final int SUSPECT_JUMPS = 5000;

  private static final int WORK_PER_OFFER = 4;

  final Executor executor;
  final SplittableRandom random = new SplittableRandom(0);

  /** A measure of effort, in statements. */
  long work;

  /** Whether the last step was an endless loop. */
  boolean ranAway;

  private final SearchContext context;
  private final FlatCode code;
  private @Nullable PlayedMove last;
  private @Nullable Configuration running;
  private @Nullable Move move;
  private final List<Long> rolls = new ArrayList<>();
  private final List<PlayedMove.Answered> answers = new ArrayList<>();
  private boolean guessed;
  private int jumps;
  private final Set<Span> loop = new HashSet<>();

  /** By address: the number of the last step that passed it. */
  private final int[] passed;

  private int steps;

  /** The rolls up to the last new address. A path into an endless loop needs no more. */
  private int rollsThatMatter;

  Playout(SearchContext context) {
    this.context = context;
    code = context.model.code;
    executor = new Executor(Precision.exact(context.model), this);
    passed = new int[code.size()];
  }

  /** The last move that is over. It has no arrival if it has failed. */
  PlayedMove played() {
    return Objects.requireNonNull(last);
  }

  boolean isOnScreen() {
    return running == null && played().arrival() != null;
  }

  /** The state of a step that is not over. */
  @Nullable Configuration running() {
    return running;
  }

  void start() {
    last = null;
    open(executor.initial(), null);
  }

  void returnTo(PlayedMove screen) {
    last = screen;
    running = null;
  }

  void begin(PlayedMove from, Move next) {
    last = from;
    open(executor.screens().begin(from.screen(), next), next);
  }

  private void open(Configuration state, @Nullable Move next) {
    running = state;
    move = next;
    rolls.clear();
    answers.clear();
    loop.clear();
    guessed = last != null && last.guessed();
    ranAway = false;
    jumps = 0;
    steps++;
    executor.beginStep();
  }

  /** Runs past so many milestones, and up to the next. */
  void advance(int milestones) {
    int left = milestones;
    for (Configuration state = running;
        state != null && (left > 0 || !code.isMilestone(state.address()));
        state = running) {
      left -= code.isMilestone(state.address()) ? 1 : 0;
      step(state);
    }
  }

  /** Runs the call that is next up to its return, and on to the next milestone. */
  void stepOver() {
    int depth = 0;
    for (Configuration state = running; state != null; state = depth > 0 ? running : null) {
      Statement statement = code.at(state.address());
      depth +=
          statement instanceof Statement.Call ? 1 : statement instanceof Statement.Return ? -1 : 0;
      step(state);
    }
    advance(0);
  }

  void finishStep() {
    advance(Integer.MAX_VALUE);
  }

  private void step(Configuration state) {
    context.budget.tick();
    work++;
    int address = state.address();
    int before = jumps;
    Halt halt = executor.step(state);
    if (passed[address] != steps) {
      passed[address] = steps;
      rollsThatMatter = rolls.size();
      context.content.seeAt(address);
    }
    if (halt != null) {
      close(halt, state);
    } else if (jumps > before && (jumps == SUSPECT_JUMPS || jumps == Step.MAX_JUMPS)) {
      PlayedMove cut = playedWith(rolls.subList(0, rollsThatMatter), null);
      ranAway = context.discoveries.runsAway(cut, loop);
      if (ranAway || jumps == Step.MAX_JUMPS) {
        last = cut;
        running = null;
      }
    }
  }

  private PlayedMove playedWith(List<Long> itsRolls, PlayedMove.@Nullable Arrival arrival) {
    return new PlayedMove(
        last,
        move,
        List.copyOf(itsRolls),
        List.copyOf(answers),
        last == null ? 0 : last.length() + 1,
        guessed,
        arrival);
  }

  private void close(Halt halt, Configuration state) {
    boolean arrives = halt.kind == Halt.Kind.SCREEN;
    work += WORK_PER_OFFER * (1L + state.offers().size());
    PlayedMove played =
        playedWith(
            rolls, arrives ? new PlayedMove.Arrival(state, executor.screens().judge(state)) : null);
    last = played;
    running = null;
    if (arrives) {
      context.discoveries.arrive(played);
    } else if (halt.kind == Halt.Kind.FAILURE) {
      ranAway = code.at(state.address()) instanceof Statement.Call;
      context.discoveries.fail(played, halt.span());
    }
  }

  @Override
  public void jumped(Span span) {
    if (++jumps > SUSPECT_JUMPS / 2) {
      loop.add(span);
    }
  }

  @Override
  public long pick(long low, long high) {
    // The ends of a range are where conditions tend to turn.
    int end = random.nextInt(8);
    return end == 0 || low == high
        ? high
        : end == 1
            ? low
            : high == Long.MAX_VALUE ? random.nextLong(low, high) : random.nextLong(low, high + 1);
  }

  @Override
  public void rolled(long result) {
    rolls.add(result);
  }

  @Override
  public void answered(ExternalFunction function, String answer) {
    answers.add(new PlayedMove.Answered(function.name(), answer));
    guessed |= function.result() == null && function.resultTypes().size() > 1;
  }
}
