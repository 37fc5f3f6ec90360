package dev.storykiln.runtime;

import dev.storykiln.runtime.Alignment.Match;
import dev.storykiln.runtime.SaveNote.Kind;
import dev.storykiln.runtime.spi.FlowState;
import dev.storykiln.runtime.spi.FlowState.Strand;
import dev.storykiln.runtime.spi.Host;
import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts one conversation of a save in its place in an edited story. Where that is gone, play goes on
 * after the last landmark that it had passed and that is left, so nothing runs a second time.
 */
final class Relocation {
  private final Migration migration;
  private final LandmarkTable table;
  private final Memory memory;
  private final Host unbound;
  private final Linker linker;
  private final Machine machine;
  private final FlowState flow;
  private final List<Strand> saved;

  /** The last of the save's landmarks that the screen shows. */
  private final @Nullable Match lastSeen;

  Relocation(Migration migration, Host unbound, Machine machine, FlowState flow, int lastSeen) {
    this.migration = migration;
    this.unbound = unbound;
    this.machine = machine;
    this.flow = flow;
    this.lastSeen = migration.find(lastSeen);
    table = migration.table;
    memory = migration.memory;
    linker = new Linker(table, memory);
    saved = new ArrayList<>(flow.strands);
    flow.strands.clear();
  }

  void run() {
    Match menu = migration.find(flow.menu);
    flow.menu = menu == null || menu.now == null ? Tables.NOWHERE : menu.now.entry;
    if (saved.isEmpty()) {
      linker.place(flow, machine);
      if (menu != null) {
        Strand end = new Strand(Strand.MENU);
        end.frames.add(new long[] {menu.old.index});
        atEnding(end, menu);
      }
      return;
    }
    Strand first = saved.get(0);
    for (int depth = 0; depth < first.frames.size() - 1; depth++) {
      if (at(first, depth).now == null && !stillLeadsIn(first, depth)) {
        goOnBefore(first, depth);
        return;
      }
    }
    Match here = innermost(first);
    if (first.role == Strand.CHOICE) {
      atOffers(first);
    } else if (first.role == Strand.PAUSE && !here.old.endsScreen()) {
      atPause(first, here);
    } else if (here.old.kind == Landmark.ENDING) {
      atEnding(first, here);
    } else if (here.now == null || !standAt(first, here.now)) {
      goOnBefore(first, first.frames.size() - 1);
    }
  }

  private Match at(Strand strand, int depth) {
    return migration.get((int) strand.frames.get(depth)[0]);
  }

  private Match innermost(Strand strand) {
    return migration.get(strand.entry());
  }

  /** Whether a call that is gone has become a jump, or has been replaced by what it called. */
  private boolean stillLeadsIn(Strand strand, int depth) {
    Landmark before = resumePoint(at(strand, depth));
    Landmark inside = at(strand, depth + 1).now;
    return before != null
        && inside != null
        && (inside.heading == before.heading
            || (table.get(before.next).kind == Landmark.JUMP
                && table.get(before.next).words.equals(at(strand, depth).old.words)));
  }

  /** Links a strand's frames above a depth, and makes the one at that depth go on at a landmark. */
  private Strand link(int role, Strand strand, int depth, Landmark last) {
    List<@Nullable Landmark> stops = new ArrayList<>();
    for (int i = 0; i < depth; i++) {
      Match call = at(strand, i);
      stops.add(call.now);
      migration.guess(call);
      if (call.now == null) {
        migration.gone(call.old);
      }
    }
    stops.add(last);
    return linker.link(role, strand, stops);
  }

  private Strand keep(int role, Strand strand, int depth, Landmark last) {
    Strand linked = link(role, strand, depth, last);
    if (linker.lacking != null) {
      migration.note(
          Kind.MOVED, linker.lacking, "a temporary variable that is new here starts as 0");
    }
    return linked;
  }

  /** False if a decision has nothing left to offer, and play can go past it. */
  private boolean standAt(Strand strand, Landmark menu) {
    flow.strands.add(keep(strand.role, strand, strand.frames.size() - 1, menu));
    linker.place(flow, machine);
    migration.guess(innermost(strand));
    return machine.choiceCount() > 0
        || machine.isPaused()
        || menu.kind != Landmark.DECISION
        || table.get(menu.previous).after == menu.after;
  }

  /** An ending stays one unless what came before it now leads elsewhere. */
  private void atEnding(Strand strand, Match ending) {
    Match before = lastPassed(ending);
    Landmark from = before == null ? null : before.now;
    Landmark now = ending.now;
    if (now == null || (from != null && leadsElsewhere(from, ending, now))) {
      goOnBefore(strand, strand.frames.size() - 1);
    } else if (now.kind != Landmark.FINISH) {
      standAt(strand, now);
    }
  }

  private boolean leadsElsewhere(Landmark from, Match ending, Landmark now) {
    if (now.kind == Landmark.FINISH && table.get(from.next).kind == Landmark.OFFER) {
      // Content that had run out may have been given a choice.
      return true;
    }
    boolean knowsWay =
        (!ending.old.joins || leadsTo(lastSeen, ending) != null)
            && from.index != now.previous
            && from.kind < Landmark.CHOICE;
    return from.after != now.after
        && from.next != now.index
        && (knowsWay || (ending.doubt != null && from.index != now.previous));
  }

  private void atPause(Strand strand, Match here) {
    Landmark now = here.now != null && here.now.after >= 0 ? here.now : resumePoint(here);
    if (now == null || now.after < 0 || now.kind == Landmark.HEADING) {
      goOnBefore(strand, strand.frames.size() - 1);
      return;
    }
    if (here.now != null && here.now.after >= 0) {
      migration.guess(here);
    } else {
      goesOn(here, now);
    }
    flow.strands.add(keep(Strand.PAUSE, strand, strand.frames.size() - 1, now));
    keepAll(saved.subList(1, saved.size()));
    linker.place(flow, machine);
  }

  /** Keeps the choices and threads that are left, and gives the saved ones that they were. */
  private List<Strand> keepAll(List<Strand> strands) {
    List<Strand> kept = new ArrayList<>();
    for (Strand strand : strands) {
      Match match = innermost(strand);
      Landmark now = match.now;
      if (now == null) {
        migration.gone(match.old);
        continue;
      }
      Strand linked = keep(strand.role, strand, strand.frames.size() - 1, now);
      linked.text = now.types == 0 ? Screen.OWN_TEXT : linked.text;
      migration.guess(match);
      flow.strands.add(linked);
      kept.add(strand);
    }
    return kept;
  }

  private void atOffers(Strand first) {
    List<Strand> kept = keepAll(saved);
    List<Strand> linked = new ArrayList<>(flow.strands);
    flow.strands.clear();
    for (int from = 0, to; from < kept.size(); from = to) {
      Landmark offer = offer(linked.get(from));
      for (to = from + 1;
          to < kept.size()
              && offer(linked.get(to)).previous == offer.previous
              && kept.get(to).entry() > kept.get(to - 1).entry(); ) {
        to++;
      }
      merge(kept.subList(from, to), linked.subList(from, to), gather(kept.get(from), offer));
    }
    if (flow.strands.isEmpty()) {
      goOnBefore(first, first.frames.size() - 1);
    } else {
      linker.place(flow, machine);
    }
  }

  private Landmark offer(Strand linked) {
    return table.by(LandmarkTable.BY_AFTER, linked.entry());
  }

  /**
   * Gathers the choices that stand with one again, without the game and without lasting effects.
   * Gives null if that cannot be done.
   */
  private @Nullable List<Strand> gather(Strand strand, Landmark offer) {
    Landmark above = table.get(offer.previous);
    if (above.index == offer.index || (above.kind == Landmark.HEADING && above.types > 0)) {
      return null;
    }
    Strand from = link(Strand.PAUSE, strand, strand.frames.size() - 1, above);
    long[] words = memory.words.clone();
    long dice = memory.dice.state;
    Host host = memory.host;
    boolean lineByLine = memory.lineByLine;
    memory.host = unbound;
    memory.lineByLine = false;
    try {
      Machine aside = machine.aside();
      uncount(above);
      new FlowState().run(aside, from);
      FlowState gathered = new FlowState(aside);
      flow.menu = flow.menu == Tables.NOWHERE ? gathered.menu : flow.menu;
      return linker.lacking == null ? gathered.strands : null;
    } catch (StoryException needsTheGame) {
      return null;
    } finally {
      System.arraycopy(words, 0, memory.words, 0, words.length);
      memory.dice.state = dice;
      memory.host = host;
      memory.lineByLine = lineByLine;
    }
  }

  /**
   * A choice whose conditions are the same stays as it was offered, since the state may have moved
   * on since then. The others are as they are gathered now.
   */
  private void merge(List<Strand> kept, List<Strand> linked, @Nullable List<Strand> gathered) {
    int start = flow.strands.size();
    int above = offer(linked.get(0)).previous;
    for (int i = 0; i < kept.size(); i++) {
      if (gathered == null || isAsBefore(offer(linked.get(i)))) {
        insert(start, linked.get(i));
      }
    }
    for (int i = 0; gathered != null && i < gathered.size(); i++) {
      Strand fresh = gathered.get(i);
      Landmark offer = offer(fresh);
      if (fresh.role == Strand.CHOICE && offer.previous == above && !isAsBefore(offer)) {
        insert(start, fresh);
      }
      for (int k = 0; k < kept.size(); k++) {
        boolean reworded = !innermost(kept.get(k)).old.words.equals(offer.words);
        Strand old = linked.get(k);
        if (old.entry() == fresh.entry() && (reworded || old.text == Screen.OWN_TEXT)) {
          old.text = fresh.text;
        }
      }
    }
  }

  private boolean isAsBefore(Landmark offer) {
    Landmark old = migration.formerly(offer);
    return old != null && !old.stamp.isEmpty() && old.stamp.charAt(0) == offer.stamp.charAt(0);
  }

  private void insert(int start, Strand strand) {
    int at = flow.strands.size();
    while (at > start && offer(flow.strands.get(at - 1)).index > offer(strand).index) {
      at--;
    }
    flow.strands.add(at, strand);
  }

  /** The last landmark before another on the way from the last line, if that way is certain. */
  private @Nullable Match leadsTo(@Nullable Match from, Match target) {
    Match last = null;
    Match step = from;
    for (int i = 0; step != null && !step.equals(target) && i < Byte.MAX_VALUE; i++) {
      Match below = migration.find(step.old.next);
      last = isPassable(step, below) ? step : last;
      step = below;
    }
    return target.equals(step) ? last : null;
  }

  /** One that is in doubt, or has its like elsewhere, must at least have kept a neighbour. */
  private boolean isPassable(Match match, @Nullable Match below) {
    Landmark now = match.now;
    Match above = migration.find(match.old.previous);
    if (now == null || now.kind == Landmark.HEADING) {
      return now != null;
    }
    return now.after >= 0
        && ((match.doubt == null && (match.old.joins || !match.old.isCommon))
            || (below != null && below.now != null && below.now.previous == now.index)
            || (above != null && above.now != null && above.now.index <= now.previous));
  }

  /** The last landmark that play passed on its way to another, of those that are left. */
  private @Nullable Match lastPassed(Match target) {
    Match step = leadsTo(lastSeen, target);
    if (step != null) {
      return step;
    }
    for (step = target; step.old.previous < step.old.index; ) {
      Match below = step;
      step = migration.find(step.old.previous);
      if (step == null || isPassable(step, below)) {
        return step;
      }
    }
    return null;
  }

  private @Nullable Landmark resumePoint(Match target) {
    Match before = lastPassed(target);
    return before == null ? null : before.now;
  }

  /** Goes on without the landmark at which a frame stood, and without the calls inside it. */
  private void goOnBefore(Strand strand, int depth) {
    Match lost = at(strand, depth);
    Landmark from = lost.now == null ? null : table.get(lost.now.previous);
    if (from == null || lost.now == null || from.index == lost.now.index || lost.old.isEnding()) {
      from = resumePoint(lost);
    }
    if (from == null) {
      throw new SaveException(
          SaveException.Reason.NO_SAFE_PLACE,
          ("the game was saved at " + migration.describe(lost.old))
              + (", and neither that nor anything before it is left" + migration.advice(lost)));
    }
    flow.strands.clear();
    linker.place(flow, machine);
    int lines = flow.lines.size();
    if (memory.lineByLine) {
      flow.lines.subList(0, lines - flow.unread).clear();
    }
    long[] words = memory.words.clone();
    uncount(from);
    flow.run(machine, keep(Strand.PAUSE, strand, depth, from));
    boolean stillOver =
        lost.old.isEnding()
            && Arrays.equals(words, memory.words)
            && machine.choiceCount() == 0
            && !machine.isPaused()
            && machine.lineCount() == flow.lines.size();
    if (!stillOver) {
      goesOn(lost, from);
    }
  }

  /** Play that is taken up at the top of a place counts a visit that the save already holds. */
  private void uncount(Landmark from) {
    if (from.kind == Landmark.HEADING) {
      for (long word : from.captures) {
        memory.words[(int) word] = Math.max(0, memory.words[(int) word] - 1);
      }
    }
  }

  private void goesOn(Match lost, Landmark from) {
    String fate =
        lost.old.isEnding()
            ? " now leads on"
            : lost.now == null ? " is gone" : " has nothing left to offer";
    migration.note(
        Kind.MOVED, from, migration.describe(lost.old) + fate + ", so play goes on from here");
  }
}
