package dev.storykiln.compiler.front;

import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Typed access to an object's fields. A field of the wrong type is reported and then counts as
 * absent, as null and empty text do, so that reading goes on.
 */
public final class Fields {
  private final Node.Dictionary object;
  private final Diagnostics diagnostics;

  private Fields(Node.Dictionary object, Diagnostics diagnostics) {
    this.object = object;
    this.diagnostics = diagnostics;
  }

  /**
   * Empty, and reported, if the node is not an object.
   *
   * @param what such as "a choice"
   */
  public static Optional<Fields> of(Node node, String what, Diagnostics diagnostics) {
    if (node instanceof Node.Dictionary object) {
      return Optional.of(new Fields(object, diagnostics));
    }
    diagnostics.error(node.span(), what + " must be an object, not " + node.kind());
    return Optional.empty();
  }

  /** The object's opening brace. */
  public Span span() {
    return object.span();
  }

  public Collection<Node.Member> members() {
    return object.members().values();
  }

  public @Nullable Node get(String name) {
    Node.Member member = object.members().get(name);
    if (member == null
        || member.value() instanceof Node.Null
        || (member.value() instanceof Node.Scalar scalar && scalar.content().isBlank())) {
      return null;
    }
    return member.value();
  }

  /** A field's place, or the object's if it is not written. */
  public Span spanOf(String name) {
    Node.Member member = object.members().get(name);
    return member == null ? span() : member.value().span();
  }

  /** Empty text if absent. */
  public Snippet text(String name) {
    Node value = get(name);
    return value == null ? new Snippet("", spanOf(name)) : text(value, name, diagnostics);
  }

  /** The text of a node that belongs to the named field. */
  public static Snippet text(Node node, String name, Diagnostics diagnostics) {
    if (node instanceof Node.Scalar scalar) {
      return scalar.content();
    }
    diagnostics.error(node.span(), Diagnostic.quote(name) + " must be text, not " + node.kind());
    return new Snippet("", node.span());
  }

  /** Like {@link #text}, but reports its absence from {@code what}, such as "this choice". */
  public Snippet required(String name, String what) {
    if (get(name) == null) {
      diagnostics.error(spanOf(name), what + " has no " + Diagnostic.quote(name));
    }
    return text(name);
  }

  public OptionalLong number(String name) {
    Node value = get(name);
    return value == null ? OptionalLong.empty() : number(value, name, diagnostics);
  }

  /** The number in a node that belongs to the named field. */
  public static OptionalLong number(Node node, String name, Diagnostics diagnostics) {
    String found = node.kind();
    if (node instanceof Node.Scalar scalar) {
      String digits = scalar.content().id();
      try {
        return OptionalLong.of(Long.parseLong(digits));
      } catch (NumberFormatException e) {
        if (digits.matches("[-+]?\\d+")) {
          diagnostics.error(node.span(), ExpressionParser.TOO_LARGE);
          return OptionalLong.empty();
        }
        found = Diagnostic.quote(digits);
      }
    }
    diagnostics.error(
        node.span(), Diagnostic.quote(name) + " must be a whole number, not " + found);
    return OptionalLong.empty();
  }

  /** False if absent. */
  public boolean truth(String name) {
    if (get(name) instanceof Node.Truth truth) {
      return truth.value();
    }
    return keyword(name, List.of("true", "false")).equals("true");
  }

  /** One of the lower-case words, in any case; or empty. */
  public String keyword(String name, List<String> allowed) {
    Snippet word = text(name);
    String lower = word.id().toLowerCase(Locale.ROOT);
    if (lower.isEmpty() || allowed.contains(lower)) {
      return lower;
    }
    String options = String.join("\" or \"", allowed);
    diagnostics.add(
        Diagnostic.error(word.span(), Diagnostic.quote(name) + " must be \"" + options + "\"")
            .withHelp(diagnostics.suggest(word.id(), allowed)));
    return "";
  }

  public List<Node> list(String name) {
    Node value = get(name);
    if (value instanceof Node.Sequence sequence) {
      return sequence.items();
    }
    if (value != null) {
      diagnostics.error(
          value.span(), Diagnostic.quote(name) + " must be a list, not " + value.kind());
    }
    return List.of();
  }

  /** A list of text, without its empty items. */
  public List<Snippet> texts(String name) {
    List<Snippet> texts = new ArrayList<>();
    for (Node item : list(name)) {
      Snippet text = text(item, name, diagnostics);
      if (!text.isBlank()) {
        texts.add(text);
      }
    }
    return texts;
  }

  /** The members of a field that holds an object. */
  public Collection<Node.Member> members(String name) {
    Node value = get(name);
    Optional<Fields> inner =
        value == null ? Optional.empty() : of(value, Diagnostic.quote(name), diagnostics);
    return inner.isPresent() ? inner.get().members() : List.of();
  }

  public void warnOfOthersThan(List<String> known) {
    for (Map.Entry<String, Node.Member> member : object.members().entrySet()) {
      String name = member.getKey();
      if (!known.contains(name)) {
        String message = "unknown field " + Diagnostic.quote(name) + " is ignored";
        diagnostics.add(
            Diagnostic.warning(member.getValue().key().span(), message)
                .withHelp(diagnostics.suggest(name, known)));
      }
    }
  }
}
