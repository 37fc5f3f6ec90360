package dev.storykiln.compiler.front.shared.syntax;

import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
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
  private DataNode.Dictionary object;
  private final Diagnostics diagnostics;

  private Fields(DataNode.Dictionary object, Diagnostics diagnostics) {
    this.object = object;
    this.diagnostics = diagnostics;
  }

  /**
   * Empty, and reported, if the node is not an object.
   *
   * @param what such as "a choice"
   */
  public static Optional<Fields> of(DataNode node, String what, Diagnostics diagnostics) {
    if (node instanceof DataNode.Dictionary object) {
      return Optional.of(new Fields(object, diagnostics));
    }
    diagnostics.error(node.span(), what + " must be an object, not " + node.kind());
    return Optional.empty();
  }

  /** The object's opening brace. */
  public Span span() {
    return object.span();
  }

  public Collection<DataNode.Member> members() {
    return object.members().values();
  }

  public @Nullable DataNode get(String name) {
    DataNode.Member member = object.members().get(name);
    if (member == null
        || member.value() instanceof DataNode.Null
        || (member.value() instanceof DataNode.Scalar scalar && scalar.content().isBlank())) {
      return null;
    }
    return member.value();
  }

  /** A field's place, or the object's if it is not written. */
  public Span spanOf(String name) {
    DataNode.Member member = object.members().get(name);
    return member == null ? span() : member.value().span();
  }

  /** Empty text if absent. */
  public Snippet text(String name) {
    DataNode value = get(name);
    return value == null ? new Snippet("", spanOf(name)) : text(value, name, diagnostics);
  }

  /** The text of a node that belongs to the named field. */
  public static Snippet text(DataNode node, String name, Diagnostics diagnostics) {
    if (node instanceof DataNode.Scalar scalar) {
      return scalar.content();
    }
    diagnostics.error(node.span(), Diagnostic.quote(name) + " must be text, not " + node.kind());
    return new Snippet("", node.span());
  }

  /**
   * Tells whether a field is there, and reports it if not. A misspelling of it is the one fault,
   * and is read in its place from now on, so call this before {@link #warnOfOthersThan}.
   *
   * @param what such as "this choice"
   * @param known all fields that the object may have
   */
  public boolean require(String name, String what, List<String> known) {
    if (get(name) != null) {
      return true;
    }
    String message = what + " has no " + Diagnostic.quote(name);
    DataNode.Member misspelt = misspelt(name, known);
    if (misspelt == null) {
      diagnostics.error(spanOf(name), message);
      return false;
    }
    diagnostics.add(
        Diagnostic.error(misspelt.key().span(), message)
            .withHelp(diagnostics.suggest(misspelt.key().id(), List.of(name))));
    Map<String, DataNode.Member> mended = new LinkedHashMap<>(object.members());
    mended.put(name, mended.remove(misspelt.key().id()));
    object = new DataNode.Dictionary(mended, object.span());
    return get(name) != null;
  }

  private DataNode.@Nullable Member misspelt(String name, List<String> known) {
    if (object.members().containsKey(name)) {
      return null;
    }
    List<String> absent = new ArrayList<>(known);
    absent.removeAll(object.members().keySet());
    for (DataNode.Member member : members()) {
      String key = member.key().id();
      if (!known.contains(key) && name.equals(diagnostics.nearest(key, absent))) {
        return member;
      }
    }
    return null;
  }

  public OptionalLong number(String name) {
    DataNode value = get(name);
    return value == null ? OptionalLong.empty() : number(value, name, diagnostics);
  }

  /** The number in a node that belongs to the named field. */
  public static OptionalLong number(DataNode node, String name, Diagnostics diagnostics) {
    String found = node.kind();
    if (node instanceof DataNode.Scalar scalar) {
      Optional<BigDecimal> whole = WholeNumbers.parse(scalar);
      try {
        if (whole.isPresent()) {
          return OptionalLong.of(whole.get().longValueExact());
        }
      } catch (ArithmeticException e) {
        diagnostics.error(node.span(), WholeNumbers.TOO_LARGE);
        return OptionalLong.empty();
      }
      found = Diagnostic.quote(scalar.content().id());
    }
    diagnostics.error(
        node.span(), Diagnostic.quote(name) + " must be a whole number, not " + found);
    return OptionalLong.empty();
  }

  /** False if absent. */
  public boolean truth(String name) {
    if (get(name) instanceof DataNode.BooleanValue truth) {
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

  public List<DataNode> list(String name) {
    DataNode value = get(name);
    if (value instanceof DataNode.Sequence sequence) {
      return sequence.items();
    }
    if (value != null) {
      diagnostics.error(
          value.span(), Diagnostic.quote(name) + " must be a list, not " + value.kind());
    }
    return List.of();
  }

  /** A list of text, without its empty items. One text may stand for a list of one. */
  public List<Snippet> texts(String name) {
    if (get(name) instanceof DataNode.Scalar one) {
      return List.of(one.content());
    }
    List<Snippet> texts = new ArrayList<>();
    for (DataNode item : list(name)) {
      Snippet text = text(item, name, diagnostics);
      if (!text.isBlank()) {
        texts.add(text);
      }
    }
    return texts;
  }

  public Menu.EndingKind ending() {
    return switch (keyword("ending", List.of("win", "lose"))) {
      case "win" -> Menu.EndingKind.WIN;
      case "lose" -> Menu.EndingKind.LOSE;
      default -> Menu.EndingKind.UNMARKED;
    };
  }

  /** The members of a field that holds an object. */
  public Collection<DataNode.Member> members(String name) {
    DataNode value = get(name);
    Optional<Fields> inner =
        value == null ? Optional.empty() : of(value, Diagnostic.quote(name), diagnostics);
    return inner.isPresent() ? inner.get().members() : List.of();
  }

  public void warnOfOthersThan(List<String> known) {
    for (Map.Entry<String, DataNode.Member> member : object.members().entrySet()) {
      if (!known.contains(member.getKey())) {
        warnOf(member.getValue().key(), known);
      }
    }
  }

  /** For an object that may have any other field: warns only of those near one that is absent. */
  public void warnOfMisspelt(List<String> known) {
    for (String name : known) {
      DataNode.Member misspelt = misspelt(name, known);
      if (misspelt != null) {
        warnOf(misspelt.key(), List.of(name));
      }
    }
  }

  private void warnOf(Snippet key, List<String> known) {
    diagnostics.add(
        Diagnostic.warning(
                key.span(), "unknown field " + Diagnostic.quote(key.id()) + " is ignored")
            .withHelp(diagnostics.suggest(key.id(), known)));
  }
}
