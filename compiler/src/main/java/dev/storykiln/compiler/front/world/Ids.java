package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The ids that a world declares, by which every reference is checked. */
final class Ids {
  private final Diagnostics diagnostics;
  private final Map<String, Map<String, Fields>> byKind = new HashMap<>();

  Ids(Fields top, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    declare(top.list("scenes"), "scene");
    declare(top.list("doors"), "door");
    declare(top.list("objects"), "object");
    declare(top.list("chars"), "character");
    declare(top.list("events"), "event");
    Map<String, Fields> exits = new LinkedHashMap<>(declared("scene"));
    for (Fields door : declared("door").values()) {
      add(exits, door, "scene or door");
    }
    byKind.put(Kind.EXIT.noun(), exits);
  }

  static String withArticle(String kind) {
    return ("aeiou".indexOf(kind.charAt(0)) < 0 ? "a " : "an ") + kind;
  }

  static boolean hasId(Fields fields, String kind) {
    return fields.require("id", "this " + kind, List.of("id")) && !fields.text("id").isBlank();
  }

  private void declare(List<DataNode> items, String kind) {
    Map<String, Fields> declared = new LinkedHashMap<>();
    for (DataNode item : items) {
      Optional<Fields> fields = Fields.of(item, withArticle(kind), diagnostics);
      if (fields.isPresent() && hasId(fields.get(), kind)) {
        add(declared, fields.get(), kind);
      }
    }
    byKind.put(kind, declared);
  }

  private void add(Map<String, Fields> declared, Fields fields, String kind) {
    Snippet id = fields.text("id");
    Fields first = declared.putIfAbsent(id.id(), fields);
    if (first != null) {
      diagnostics.add(Diagnostic.duplicate(kind + " id", id.id(), id.span(), first.spanOf("id")));
    }
  }

  /** The declarations of one kind, such as "scene", in the order of the file. */
  Map<String, Fields> declared(String kind) {
    return Objects.requireNonNull(byKind.get(kind));
  }

  /** Gives the id, and reports it if it is not declared. */
  String check(String kind, Snippet reference) {
    String id = reference.id();
    if (declared(kind).containsKey(id)) {
      return id;
    }
    for (String other : List.of("scene", "door", "object", "character", "event")) {
      if (declared(other).containsKey(id)) {
        diagnostics.error(
            reference.span(),
            Diagnostic.quote(id) + " is " + withArticle(other) + ", not " + withArticle(kind));
        return id;
      }
    }
    diagnostics.unknown(reference.span(), kind, id, declared(kind).keySet());
    return id;
  }

  Set<String> check(String kind, List<Snippet> references) {
    Set<String> ids = new LinkedHashSet<>();
    for (Snippet reference : references) {
      ids.add(check(kind, reference));
    }
    return ids;
  }
}
