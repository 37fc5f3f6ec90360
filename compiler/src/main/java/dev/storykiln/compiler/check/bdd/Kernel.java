package dev.storykiln.compiler.check.bdd;

import dev.storykiln.compiler.check.limits.Budget;
import dev.storykiln.compiler.check.limits.GaveUp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDCache;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDKernel;

/**
 * LogicNG's node table, held to a budget. Nodes are never collected: a search keeps most of what it
 * makes in order to find paths, and so no diagram needs its references counted.
 */
public final class Kernel extends BDDKernel {
  private static final int INTS_PER_NODE = 6;

  /** A node, its share of the caches, its old copy as the table grows, and room for the caller. */
  private static final int HEAP_BYTES_PER_NODE = 80;

  private static final long MAX_NODES =
      Math.min(1 << 25, Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_NODE);

  /** Null while the library's constructor makes the first nodes. */
  private final @Nullable Budget budget;

  private long work;

  public Kernel(int levels, Budget budget) {
    super(null, levels, 2 * levels + 2048, 251);
    this.budget = budget;
  }

  /** A measure of effort that is the same on every run. */
  public long work() {
    return work;
  }

  public void spend() {
    if ((++work & 0xFFF) == 0 && budget != null) {
      budget.check();
    }
  }

  @Override
  protected int makeNode(int level, int low, int high) {
    spend();
    return super.makeNode(level, low, high);
  }

  @Override
  protected void gbc() {}

  /** The library adds 50,000 nodes at a time, which takes quadratic time, and keeps its caches. */
  @Override
  protected void nodeResize(boolean rehash) {
    int full = nodesize;
    int wanted = (int) Math.min(MAX_NODES, full * (full < 1 << 20 ? 4L : 2L));
    if (wanted < full + full / 8) {
      throw new GaveUp(Budget.OUT_OF_MEMORY);
    }
    nodesize = prime.primeLTE(wanted);
    nodes = Arrays.copyOf(nodes, nodesize * INTS_PER_NODE);
    for (int node = 0; node < nodesize; node++) {
      setHash(node, 0);
      if (node >= full) {
        setLow(node, -1);
      }
    }
    gbcRehash();
    int cacheSize = Math.min(nodesize / 8, 1 << 18);
    applycache = new BDDCache(cacheSize) {};
    quantcache = new BDDCache(cacheSize / 2) {};
  }
}
