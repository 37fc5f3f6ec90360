package dev.storykiln.compiler.check.analysis;

import dev.storykiln.compiler.ir.Block;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A story's slice as a graph, with one small action on each arc. */
public final class ControlFlow {
  /** A place in the story's code. */
  public static final class Point {
    public final int index;
    public final List<Arc> out = new ArrayList<>(2);
    public final List<Arc> in = new ArrayList<>(2);

    /** The calls that resume here. */
    public final List<Arc> callers = new ArrayList<>(0);

    /** The menu, if play waits here for a move. */
    public final @Nullable Menu screen;

    /** Whether play can go on from here to return from the call that it is in. */
    public boolean returns;

    private Point(int index, @Nullable Menu screen) {
      this.index = index;
      this.screen = screen;
    }

    /** Where play may go next, with a call's target before the place where it resumes. */
    public List<Point> successors() {
      List<Point> successors = new ArrayList<>();
      for (Arc arc : out) {
        successors.add(arc.to());
        if (arc.action() instanceof Action.PushCall call) {
          successors.add(call.resume());
        }
      }
      return successors;
    }
  }

  /** One way on from a point. */
  public record Arc(int index, Point from, Action action, Point to) {}

  public final List<Point> points = new ArrayList<>();
  public final List<Arc> arcs = new ArrayList<>();
  public final Point start;

  private final Slice slice;
  private final Tally tally;
  private final List<Point> blocks = new ArrayList<>();
  private final List<Point> menus = new ArrayList<>();

  public ControlFlow(StoryIr story, Slice slice, Tally tally) {
    this.slice = slice;
    this.tally = tally;
    for (int i = 0; i < story.blocks().size(); i++) {
      blocks.add(point(null));
    }
    for (Menu menu : story.menus()) {
      menus.add(before(new Action.Show(menu), point(menu)));
    }
    for (Block block : story.blocks()) {
      Point entry = block(block.label());
      connect(entry, new Action.Pass(), lower(block.body(), entry));
    }
    for (Menu menu : story.menus()) {
      addMoves(menu, story.state());
    }
    start = before(new Action.Pass(), block(story.opening()));
    findReturns();
  }

  private void addMoves(Menu menu, State state) {
    Point entry = menus.get(menu.index());
    Point screen = entry.out.get(0).to();
    for (int i = 0; i < menu.choices().size(); i++) {
      connect(screen, new Action.TakeChoice(menu, i), lower(menu.choices().get(i).body(), screen));
    }
    for (FlagSymbol flag : state.externalFlags()) {
      if (slice.tracks(flag)) {
        connect(screen, new Action.GameWritesFlag(flag), entry);
      }
    }
    for (State.External external : state.externalVariables()) {
      if (slice.tracks(external.variable())) {
        connect(screen, new Action.GameWritesVariable(external), entry);
      }
    }
  }

  /** Gives the point where statements start. Unless they exit, they lead to {@code after}. */
  Point lower(List<Statement> body, Point after) {
    Point next = after;
    Deque<Statement.SetFlag> run = new ArrayDeque<>();
    for (int i = body.size() - 1; i >= 0; i--) {
      Statement statement = body.get(i);
      if (statement instanceof Statement.SetFlag set && slice.keeps(set)) {
        run.addFirst(set);
      } else if (statement instanceof Statement.Assign assign
          && tally.marks().containsKey(assign)) {
        next = assign.accept(new ArcBuilder(this, setFlags(run, next)));
        run.add(new Statement.SetFlag(Objects.requireNonNull(tally.marks().get(assign)), true));
      } else if (slice.keeps(statement)) {
        next = statement.accept(new ArcBuilder(this, setFlags(run, next)));
      }
    }
    return setFlags(run, next);
  }

  private Point setFlags(Deque<Statement.SetFlag> run, Point next) {
    Point first = run.isEmpty() ? next : before(new Action.SetFlags(List.copyOf(run)), next);
    run.clear();
    return first;
  }

  private void findReturns() {

    Deque<Arc> pending = new ArrayDeque<>();
    for (Arc arc : arcs) {
      if (arc.action() instanceof Action.PopCall) {
        pending.add(arc);
      } else if (arc.action() instanceof Action.PushCall call) {
        call.resume().callers.add(arc);
      }
    }
    while (!pending.isEmpty()) {
      Arc arc = pending.remove();
      boolean blocked =
          arc.action() instanceof Action.ResetState
              || (arc.action() instanceof Action.PushCall call
                  && !(arc.to().returns && call.resume().returns));
      if (!blocked && !arc.from().returns) {
        arc.from().returns = true;
        pending.addAll(arc.from().in);
        pending.addAll(arc.from().callers);
      }
    }
  }

  Point menu(Menu menu) {
    return menus.get(menu.index());
  }

  Point block(Label label) {
    return blocks.get(label.index());
  }

  Point before(Action action, Point next) {
    Point point = point(null);
    connect(point, action, next);
    return point;
  }

  Point point(@Nullable Menu screen) {
    Point point = new Point(points.size(), screen);
    points.add(point);
    return point;
  }

  void connect(Point from, Action action, Point to) {
    Arc arc = new Arc(arcs.size(), from, action, to);
    arcs.add(arc);
    from.out.add(arc);
    to.in.add(arc);
  }
}
