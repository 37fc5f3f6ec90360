package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.spi.CompiledProgram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Lets the segments of a large story that differ only in their constants share a {@link Stencil}.
 *
 * <p>Code of its own for each place runs too seldom there to be compiled, and does not fit the
 * processor's cache if it is. Shared code is hot at once, and grows only with the story's variety.
 */
final class CodeSharing {
  static final int NOT_SHARED = -1;

  private static final int PAGE_CELLS = 1 << CompiledProgram.OFFSET_BITS;

  /** An entry point takes a cell for its code, and one for its row. */
  private static final int ENTRY_CELLS = 2;

  private record Instance(Segment segment, Stencil stencil) {}

  private final Entries entries;
  private final int firstLocalLabel;

  /** The labels that the runtime, or an op in another segment, goes to. */
  private final BitSet entered = new BitSet();

  /** The labels that need an address although no op names them. */
  private final BitSet addressed = new BitSet();

  private final OpList ops;
  private final List<List<Instance>> pages = new ArrayList<>();
  private int cellsInPage = PAGE_CELLS;

  /** By label: where the operand pages enter it, counted through all of them. */
  private final int[] positions;

  /** Shares nothing in a story of fewer ops than {@code sharedFrom}. */
  CodeSharing(Layout layout, OpList own, int opening, int sharedFrom) {
    entries = layout.entries();
    firstLocalLabel = entries.count() + entries.bodies().size();
    positions = new int[firstLocalLabel];
    Arrays.fill(positions, NOT_SHARED);
    addressed.set(0, entries.firstPause());
    addressed.set(opening);
    if (own.ops().size() < sharedFrom) {
      ops = own;
    } else {
      ops = new OpList(own.newLabel());
      share(own.ops(), new Segment.Extractor(layout, firstLocalLabel));
    }
  }

  private void share(List<Op> own, Segment.Extractor extractor) {
    BitSet called = new BitSet();
    entered.or(addressed);
    entered.set(0, entries.count());
    for (Op op : own) {
      if (op instanceof Op.Transfer transfer) {
        entered.set(transfer.target());
        called.set(transfer.target(), called.get(transfer.target()) || op instanceof Op.Enter);
      }
    }
    List<List<Op>> runs = split(own);
    Map<String, List<Segment>> alike = new LinkedHashMap<>();
    List<Segment> segments = new ArrayList<>();
    for (List<Op> run : runs) {
      Segment segment = extractor.record(essence(run));
      segments.add(segment);
      // The JVM calls a routine, which therefore needs a method to be in.
      if (marks(segment).stream().noneMatch(called::get)
          && segment.holes().length + ENTRY_CELLS * segment.ops().size() <= PAGE_CELLS) {
        alike.computeIfAbsent(segment.instructions(), key -> new ArrayList<>()).add(segment);
      }
    }
    IdentityHashMap<Segment, Stencil> stencils = new IdentityHashMap<>();
    // The commonest come first, so that a few methods take most steps.
    List<List<Segment>> groups = new ArrayList<>(alike.values());
    groups.removeIf(group -> group.size() < 2);
    groups.sort((first, second) -> second.size() - first.size());
    for (List<Segment> group : groups) {
      Stencil stencil = new Stencil(group, firstLocalLabel);
      stencil.addTo(ops);
      stencil.entryPoints().forEach(addressed::set);
      group.forEach(segment -> stencils.put(segment, stencil));
    }
    ops.add(new Op.CutPoint());
    for (int i = 0; i < runs.size(); i++) {
      Stencil stencil = stencils.get(segments.get(i));
      if (stencil == null) {
        runs.get(i).forEach(ops::add);
      } else {
        place(new Instance(segments.get(i), stencil));
      }
    }
  }

  /** Cuts before each body or menu that is not only run into. Every run ends by leaving. */
  private List<List<Op>> split(List<Op> own) {
    List<List<Op>> runs = new ArrayList<>();
    List<Op> run = new ArrayList<>();
    boolean fallsThrough = false;
    for (int i = 0; i < own.size(); i++) {
      if (own.get(i) instanceof Op.Mark mark && !run.isEmpty() && startsRun(own, i, fallsThrough)) {
        if (fallsThrough) {
          run.add(new Op.Jump(mark.label()));
          entered.set(mark.label());
        }
        runs.add(run);
        run = new ArrayList<>();
      }
      run.add(own.get(i));
      fallsThrough = !own.get(i).leaves();
    }
    runs.add(run);
    return runs;
  }

  private boolean startsRun(List<Op> own, int index, boolean fallsThrough) {
    int label = ((Op.Mark) own.get(index)).label();
    if (label >= entries.count() && label < firstLocalLabel) {
      return !fallsThrough
          || entered.get(label)
          || (own.get(index + 1) instanceof Op.Mark next && next.label() < entries.firstPause());
    }
    return label < entries.firstChoice();
  }

  /** A run without what would only tell it from others. */
  private List<Op> essence(List<Op> run) {
    List<Op> kept = new ArrayList<>(run.size());
    for (Op op : run) {
      if (op instanceof Op.Mark mark
          ? entered.get(mark.label())
          : !(op instanceof Op.SourceLine || op instanceof Op.CutPoint)) {
        kept.add(op);
      }
    }
    return kept;
  }

  /** The labels by which a segment is entered. */
  private List<Integer> marks(Segment segment) {
    List<Integer> labels = new ArrayList<>();
    for (Op op : segment.ops()) {
      if (op instanceof Op.Mark mark && mark.label() < firstLocalLabel) {
        labels.add(mark.label());
      }
    }
    return labels;
  }

  /** In a page, each row follows the entry points that lead to it, the first of them last. */
  private void place(Instance instance) {
    List<Integer> labels = marks(instance.segment());
    int cells = ENTRY_CELLS * labels.size() + instance.stencil().rowLength();
    if (cellsInPage + cells > PAGE_CELLS) {
      pages.add(new ArrayList<>());
      cellsInPage = 0;
    }
    pages.get(pages.size() - 1).add(instance);
    for (int i = labels.size() - 1; i >= 0; i--) {
      positions[labels.get(i)] = (pages.size() - 1) * PAGE_CELLS + cellsInPage;
      cellsInPage += ENTRY_CELLS;
    }
    cellsInPage += instance.stencil().rowLength();
    for (Op op : instance.segment().ops()) {
      if (op instanceof Op.Jump jump && jump.target() < firstLocalLabel) {
        addressed.set(jump.target());
      }
    }
  }

  /** The stencils, and the code that shares none. */
  OpList ops() {
    return ops;
  }

  BitSet addressed() {
    return addressed;
  }

  /** A label's position in the pages, or {@link #NOT_SHARED}. */
  int position(int label) {
    return label < positions.length ? positions[label] : NOT_SHARED;
  }

  int pageCount() {
    return pages.size();
  }

  /** Each cell as two characters. */
  String page(int number, IntUnaryOperator addresses) {
    StringBuilder page = new StringBuilder();
    for (Instance instance : pages.get(number)) {
      List<Integer> entryPoints = instance.stencil().entryPoints();
      int firstOperand = page.length() / 2 + ENTRY_CELLS * entryPoints.size();
      for (int i = entryPoints.size() - 1; i >= 0; i--) {
        StoryCode.appendCell(page, addresses.applyAsInt(entryPoints.get(i)));
        StoryCode.appendCell(page, firstOperand);
      }
      for (int i = 0; i < instance.stencil().rowLength(); i++) {
        StoryCode.appendCell(page, instance.stencil().operand(instance.segment(), i, addresses));
      }
    }
    return page.toString();
  }
}
