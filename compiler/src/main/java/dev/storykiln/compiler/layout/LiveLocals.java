package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Inputs;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the locals that are live at the start of each body, as sets of the variables' indices, and
 * the pairs that interfere.
 *
 * <p>Its nodes are the bodies, then the menus, then one for all that a dispatch can reach. As a
 * visitor, it takes one statement's effect backwards through the set at hand.
 */
final class LiveLocals implements Statement.Visitor<BitSet> {
  private static final int[] NONE = {};

  private final StoryIr story;
  private final Entries entries;
  private final Collection<EntryPoint> targets;
  private final int dispatchNode;

  /** A set that is kept is a sorted array, since as bits each would grow with the whole story. */
  private final int[][] liveIn;

  /** For each node, those whose sets are made from its own. */
  private final List<Set<Integer>> readers = new ArrayList<>();

  private final Map<Integer, int[]> interference = new HashMap<>();
  private final IdentityHashMap<Statement, int[]> after = new IdentityHashMap<>();
  private int node;
  private BitSet live = new BitSet();

  LiveLocals(StoryIr story, Entries entries, Collection<EntryPoint> targets) {
    this.story = story;
    this.entries = entries;
    this.targets = targets;
    dispatchNode = entries.bodies().size() + story.menus().size();
    liveIn = new int[dispatchNode + 1][];
    Set<Integer> pending = new LinkedHashSet<>();
    for (int i = dispatchNode; i >= 0; i--) {
      liveIn[i] = NONE;
      readers.add(new HashSet<>(2));
      pending.add(i);
    }
    while (!pending.isEmpty()) {
      node = pending.iterator().next();
      pending.remove(node);
      solve();
      if (live.cardinality() > liveIn[node].length) {
        liveIn[node] = liveNow();
        pending.addAll(readers.get(node));
      }
    }
  }

  int[] atBody(int body) {
    return liveIn[body];
  }

  int[] after(Statement pausing) {
    return after.getOrDefault(pausing, NONE);
  }

  int[] atMenu(Menu menu) {
    return liveIn[nodeOf(menu)];
  }

  /** For a local, those that are live where it is written. */
  int[] liveAtWrites(int local) {
    return interference.getOrDefault(local, NONE);
  }

  private int nodeOf(Menu menu) {
    return entries.bodies().size() + menu.index();
  }

  private void solve() {
    live.clear();
    if (node < entries.bodies().size()) {
      backwards(entries.bodies().get(node));
    } else if (node == dispatchNode) {
      targets.forEach(target -> flowsTo(target.block().index()));
    } else {
      Menu menu = story.menus().get(node - entries.bodies().size());
      for (int i = 0; i < menu.choices().size(); i++) {
        flowsTo(entries.bodyOf(entries.firstChoice(menu) + i));
        use(menu.choices().get(i).guard());
      }
    }
  }

  private BitSet backwards(List<Statement> statements) {
    for (int i = statements.size() - 1; i >= 0; i--) {
      if (statements.get(i) instanceof Statement.Exit) {
        live.clear();
      }
      if (!live.isEmpty() && entries.hasPauseAfter(statements.get(i))) {
        after.merge(statements.get(i), liveNow(), LiveLocals::union);
      }
      live = statements.get(i).accept(this);
      Inputs.of(statements.get(i)).forEach(this::use);
    }
    return live;
  }

  private void use(Expression expression) {
    for (Expression part : Trees.parts(expression)) {
      if (part instanceof Value.Read read && isLocal(read.variable())) {
        live.set(read.variable().index());
      } else if (part instanceof Value.Address address && isLocal(address.variable())) {
        live.set(address.variable().index());
      }
    }
  }

  static boolean isLocal(VariableSymbol variable) {
    return variable.storage() == VariableSymbol.Storage.LOCAL;
  }

  private BitSet define(VariableSymbol variable) {
    if (isLocal(variable)) {
      live.clear(variable.index());
      interference.merge(variable.index(), liveNow(), LiveLocals::union);
    }
    return live;
  }

  private int[] liveNow() {
    int[] locals = new int[live.cardinality()];
    for (int i = 0, local = -1; i < locals.length; i++) {
      local = live.nextSetBit(local + 1);
      locals[i] = local;
    }
    return locals;
  }

  private static int[] union(int[] left, int[] right) {
    if (Arrays.equals(left, right)) {
      return left;
    }
    return IntStream.concat(Arrays.stream(left), Arrays.stream(right))
        .sorted()
        .distinct()
        .toArray();
  }

  private BitSet flowsTo(int next) {
    readers.get(next).add(node);
    for (int local : liveIn[next]) {
      live.set(local);
    }
    return live;
  }

  @Override
  public BitSet branch(Statement.If branch) {
    BitSet below = (BitSet) live.clone();
    BitSet then = backwards(branch.then());
    live = below;
    backwards(branch.otherwise()).or(then);
    return live;
  }

  @Override
  public BitSet fork(Statement.Fork fork) {
    flowsTo(fork.target().index());
    return flowsTo(fork.resume().index());
  }

  @Override
  public BitSet setFlag(Statement.SetFlag set) {
    return live;
  }

  @Override
  public BitSet assign(Statement.Assign assign) {
    return define(assign.variable());
  }

  @Override
  public BitSet store(Statement.Store store) {
    return live;
  }

  @Override
  public BitSet draw(Statement.Draw draw) {
    return define(draw.result());
  }

  @Override
  public BitSet callGame(Statement.CallGame call) {
    return live;
  }

  @Override
  public BitSet reset(Statement.Reset reset) {
    return new BitSet();
  }

  @Override
  public BitSet say(Statement.Say say) {
    return live;
  }

  @Override
  public BitSet cue(Statement.Cue cue) {
    return live;
  }

  @Override
  public BitSet print(Statement.Print print) {
    return live;
  }

  @Override
  public BitSet newline(Statement.Newline newline) {
    return live;
  }

  @Override
  public BitSet control(Statement.Control control) {
    return live;
  }

  @Override
  public BitSet offer(Statement.Offer offer) {
    return flowsTo(entries.bodyOf(entries.of(offer)));
  }

  @Override
  public BitSet jump(Statement.Goto jump) {
    return flowsTo(jump.target().index());
  }

  @Override
  public BitSet dispatch(Statement.Dispatch dispatch) {
    return flowsTo(dispatchNode);
  }

  @Override
  public BitSet call(Statement.Call call) {
    return flowsTo(call.resume().index());
  }

  @Override
  public BitSet leave(Statement.Return back) {
    return live;
  }

  @Override
  public BitSet await(Statement.Await await) {
    return flowsTo(nodeOf(await.menu()));
  }

  @Override
  public BitSet finish(Statement.Finish finish) {
    return live;
  }

  @Override
  public BitSet fail(Statement.Fail fail) {
    return live;
  }
}
