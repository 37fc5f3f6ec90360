package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that a whole story shares, none of which may be used for anything else. */
final class GlobalNames {
  private static final Set<String> KEYWORDS =
      Set.of("true", "false", "not", "return", "else", "VAR", "CONST", "temp", "LIST", "function");

  private record Claim(String noun, Span span) {}

  final Map<String, Expr> constants = new LinkedHashMap<>();
  final Map<String, Manuscript.Signature> externals = new LinkedHashMap<>();
  final Set<String> lists = new LinkedHashSet<>();

  /** Each item by its own name, and by that with its list's. */
  final Map<String, List<ListItem>> items = new LinkedHashMap<>();

  private final Map<String, Claim> claims = new HashMap<>();
  private final ResolvedStory story;
  private final Diagnostics diagnostics;

  GlobalNames(ResolvedStory story, Diagnostics diagnostics) {
    this.story = story;
    this.diagnostics = diagnostics;
  }

  /** Takes all declarations but those of knots, which must have claimed their names. */
  void declare(Manuscript manuscript) {
    manuscript.lists().forEach(this::list);
    manuscript.constants().forEach(this::constant);
    for (Manuscript.Initializer variable : manuscript.variables()) {
      claim("variable", variable.name());
      global(variable.name());
    }
    for (Manuscript.Signature external : manuscript.externals()) {
      Expr.Mention name = external.name();
      Manuscript.Signature first = externals.putIfAbsent(name.path(), external);
      if (first != null) {
        diagnostics.add(
            Diagnostic.duplicate("EXTERNAL", name.path(), name.span(), first.name().span()));
      }
    }
  }

  private InkVariable global(Expr.Mention name) {
    InkVariable variable =
        story.globals.computeIfAbsent(
            name.path(), key -> new InkVariable(name, InkVariable.Lifetime.GLOBAL, ""));
    story.referents.put(name, variable);
    return variable;
  }

  private void list(Manuscript.ListDefinition list) {
    String name = list.name().path();
    claim("list", list.name());
    global(list.name()).implied.add(ValueType.LIST);
    if (!lists.add(name)) {
      return;
    }
    Map<String, Span> own = new HashMap<>();
    for (Manuscript.ItemDefinition each : list.items()) {
      Expr.Mention mention = each.name();
      Span first = own.putIfAbsent(mention.path(), mention.span());
      if (first != null) {
        diagnostics.add(Diagnostic.duplicate("list item", mention.path(), mention.span(), first));
        continue;
      }
      if (!items.containsKey(mention.path())) {
        claim("list item", mention);
      }
      ListItem item = new ListItem(name, mention.path(), each.value());
      items.computeIfAbsent(item.name(), key -> new ArrayList<>()).add(item);
      items.put(item.toString(), List.of(item));
    }
  }

  private void constant(Manuscript.Initializer constant) {
    Expr.Mention name = constant.name();
    checkFree("constant", name);
    Expr first = constants.putIfAbsent(name.path(), constant.value());
    if (first != null && !Objects.equals(literal(first), literal(constant.value()))) {
      diagnostics.add(
          Diagnostic.error(
                  name.span(),
                  "the constant " + Diagnostic.quote(name.path()) + " is given a second value")
              .withNote(first.span(), "the first one is here"));
    }
  }

  /** An object that is equal for equal literals, or null for any other expression. */
  static @Nullable Object literal(Expr value) {
    if (value instanceof Expr.WholeNumber number) {
      return number.value();
    } else if (value instanceof Expr.Decimal number) {
      return number.value();
    } else if (value instanceof Expr.Bool bool) {
      return bool.value();
    } else if (value instanceof Expr.Arrow arrow) {
      return new Datum.Target(arrow.target().path());
    }
    return value instanceof Expr.Quoted string ? string.literal() : null;
  }

  void claim(String noun, Expr.Mention name) {
    if (checkFree(noun, name)) {
      claims.put(name.path(), new Claim(noun, name.span()));
    }
  }

  /** Reports a name that is ink's own or is taken, and tells whether it is free. */
  boolean checkFree(String noun, Expr.Mention name) {
    String word = name.path();
    Claim taken = claims.get(word);
    if (KEYWORDS.contains(word) || Intrinsic.BY_NAME.containsKey(word)) {
      diagnostics.error(
          name.span(), Diagnostic.quote(word) + " is ink's own word, and cannot name a " + noun);
      return false;
    }
    if (taken != null) {
      clash(noun, name, taken.noun(), taken.span());
    }
    return taken == null;
  }

  void clash(String noun, Expr.Mention name, String otherNoun, Span other) {
    if (noun.equals(otherNoun)) {
      diagnostics.add(Diagnostic.duplicate(noun, name.path(), name.span(), other));
    } else {
      String message =
          "the " + noun + " " + Diagnostic.quote(name.path()) + " has the name of a " + otherNoun;
      diagnostics.add(
          Diagnostic.error(name.span(), message).withNote(other, "the " + otherNoun + " is here"));
    }
  }
}
