package dev.storykiln.compiler.saves;

import dev.storykiln.compiler.saves.Novel.Kind;
import dev.storykiln.compiler.saves.Novel.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Plays a {@link Novel} from its tree, and shares no code with the product. It holds the nodes
 * themselves, so it knows what a perfect save would become after any edit.
 */
final class NovelReader {
  final List<String> lines = new ArrayList<>();
  long gold;

  private final boolean hasSequences;
  private final Set<Node> used = new HashSet<>();
  private final Deque<Node> calls = new ArrayDeque<>();
  private Node at;

  NovelReader(Novel novel, boolean hasSequences) {
    this.hasSequences = hasSequences;
    runFrom(novel.first, 0);
  }

  NovelReader(NovelReader other) {
    hasSequences = other.hasSequences;
    gold = other.gold;
    used.addAll(other.used);
    calls.addAll(other.calls);
    at = other.at;
  }

  List<Node> options() {
    return at.live().stream().filter(option -> !(option.once && used.contains(option))).toList();
  }

  void choose(int index) {
    Node option = options().get(index);
    used.add(option);
    lines.clear();
    runFrom(option, 0);
  }

  /** If its place has been cut, it goes on after the last thing before the cut that it knew. */
  void catchUp() {
    List<Node> stops = new ArrayList<>(List.of(at));
    stops.addAll(calls);
    for (int depth = stops.size() - 1; depth >= 0; depth--) {
      Node cut = null;
      for (Node node = stops.get(depth); node != null; node = node.parent) {
        // An ending leads on if something new has been put in before it.
        cut = node.deleted || node.kind == Kind.END ? node : cut;
      }
      if (cut != null) {
        for (int i = 0; i < depth; i++) {
          calls.pop();
        }
        goOnBefore(cut);
        return;
      }
    }
  }

  private void goOnBefore(Node cut) {
    if (cut.kind == Kind.OPTION) {
      at = cut.parent;
      return;
    }
    List<Node> siblings = cut.parent.children;
    int index = siblings.indexOf(cut);
    while (index > 0 && (siblings.get(index - 1).added || siblings.get(index - 1).deleted)) {
      index--;
    }
    runFrom(cut.parent, index);
  }

  private void runAfter(Node node) {
    runFrom(node.parent, node.parent.children.indexOf(node) + 1);
  }

  private void runFrom(Node parent, int index) {
    for (Node node : parent.children.subList(index, parent.children.size())) {
      if (!node.deleted && !run(node)) {
        return;
      }
    }
    runAfter(parent.parent);
  }

  /** Whether play goes on with what stands below. */
  private boolean run(Node node) {
    switch (node.kind) {
      case LINE -> lines.add(node.text);
      case SEQUENCE -> lines.add(used.add(node) || !hasSequences ? node.text : "Again.");
      case PAY -> gold += node.amount;
      case CALL -> {
        calls.push(node);
        runFrom(node.target, 0);
      }
      case GOTO -> runFrom(node.target, 0);
      case RETURN -> runAfter(calls.pop());
      default -> at = node;
    }
    return node.kind.ordinal() <= Kind.PAY.ordinal();
  }
}
