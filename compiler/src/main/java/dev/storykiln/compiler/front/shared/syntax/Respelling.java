package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Spelling;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Makes one name of those that differ only in whether accents are stored apart from their letters.
 * The first spelling stands, since saves and games know a name as its story spells it.
 */
public final class Respelling {
  private final Map<String, String> first = new HashMap<>();

  public Respelling() {}

  public String of(String name) {
    return first.computeIfAbsent(Spelling.composed(name), key -> name);
  }

  /** The same data, with one spelling for each key and text. */
  public DataNode of(DataNode data) {
    return isComposed(data) ? data : respell(data);
  }

  private static boolean isComposed(DataNode node) {
    if (node instanceof DataNode.Sequence list) {
      return list.items().stream().allMatch(Respelling::isComposed);
    } else if (node instanceof DataNode.Dictionary object) {
      return object.members().values().stream()
          .allMatch(member -> isComposed(member.key()) && isComposed(member.value()));
    }
    return !(node instanceof DataNode.Scalar scalar) || isComposed(scalar.content());
  }

  private static boolean isComposed(Snippet snippet) {
    return Normalizer.isNormalized(snippet.text(), Normalizer.Form.NFC);
  }

  private DataNode respell(DataNode node) {
    if (node instanceof DataNode.Scalar scalar) {
      return new DataNode.Scalar(of(scalar.content()), scalar.quoted());
    } else if (node instanceof DataNode.Sequence list) {
      return new DataNode.Sequence(list.items().stream().map(this::respell).toList(), list.span());
    } else if (node instanceof DataNode.Dictionary object) {
      Map<String, DataNode.Member> members = new LinkedHashMap<>();
      for (DataNode.Member member : object.members().values()) {
        Snippet key = of(member.key());
        // Two keys of one object that differ only so stay two.
        key = object.members().containsKey(key.id()) ? member.key() : key;
        members.put(key.id(), new DataNode.Member(key, respell(member.value())));
      }
      return new DataNode.Dictionary(members, object.span());
    }
    return node;
  }

  public Snippet of(Snippet snippet) {
    return new Snippet(of(snippet.text()), snippet.span());
  }
}
