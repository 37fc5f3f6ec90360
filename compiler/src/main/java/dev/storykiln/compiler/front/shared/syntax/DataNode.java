package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import java.util.Map;

/** A piece of JSON, or of JavaScript that is only data, with its place in the source. */
public sealed interface DataNode {
  Span span();

  /** What to call it in a message. */
  String kind();

  /** Members in source order, by their keys without surrounding spaces. */
  record Dictionary(Map<String, Member> members, Span span) implements DataNode {
    @Override
    public String kind() {
      return "an object";
    }
  }

  /** One key and value of a dictionary. */
  record Member(Snippet key, DataNode value) {
    /** Adds it, or reports that its key is taken. */
    public void addTo(Map<String, Member> members, Diagnostics diagnostics) {
      Member first = members.putIfAbsent(key.id(), this);
      if (first != null) {
        diagnostics.add(Diagnostic.duplicate("key", key.id(), key.span(), first.key().span()));
      }
    }
  }

  /** An array. */
  record Sequence(List<DataNode> items, Span span) implements DataNode {
    @Override
    public String kind() {
      return "a list";
    }
  }

  /** A string, or a number as it was written: the formats take either for the other. */
  record Scalar(Snippet content, boolean quoted) implements DataNode {
    @Override
    public Span span() {
      return content.span();
    }

    @Override
    public String kind() {
      return quoted ? "text" : "a number";
    }
  }

  /** True or false. */
  record BooleanValue(boolean value, Span span) implements DataNode {
    @Override
    public String kind() {
      return Boolean.toString(value);
    }
  }

  /** A null, which counts as absent. */
  record Null(Span span) implements DataNode {
    @Override
    public String kind() {
      return "null";
    }
  }
}
