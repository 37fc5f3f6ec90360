package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.Fields;
import dev.storykiln.compiler.front.Node;
import dev.storykiln.compiler.source.Snippet;
import java.util.List;

/** Reads lists of text as loosely as real games write them. */
final class Lists {
  private Lists() {}

  /** One text may stand for a list of one. */
  static List<Snippet> texts(Fields owner, String name) {
    return owner.get(name) instanceof Node.Scalar one ? List.of(one.content()) : owner.texts(name);
  }

  static List<String> tags(Fields owner) {
    return texts(owner, "tags").stream().map(Snippet::id).toList();
  }
}
