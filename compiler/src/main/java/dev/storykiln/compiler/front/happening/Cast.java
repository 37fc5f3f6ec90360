package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.source.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A story's characters: those of characters.json, or without it, all that the scripts name. */
final class Cast {
  static final String NARRATOR = "narrator";

  private final StoryBuilder story;
  private final Diagnostics diagnostics;
  private final Map<String, DataNode.Member> listed = new LinkedHashMap<>();
  private final Set<String> known = new LinkedHashSet<>(List.of(NARRATOR));
  private final Map<List<String>, Snippet> attributes = new HashMap<>();

  /** The attributes that characters.json lists, or that more than one statement changes. */
  private final Set<String> trusted = new LinkedHashSet<>();

  private final Map<String, Snippet> changed = new LinkedHashMap<>();
  private boolean closed;

  Cast(StoryBuilder story, Diagnostics diagnostics) {
    this.story = story;
    this.diagnostics = diagnostics;
  }

  void read(StoryFile file) {
    closed = FaultCodes.applying(FaultCodes.BAD_CHARACTERS, diagnostics, own -> read(file, own));
    known.addAll(listed.keySet());
    story.addAsset(new Asset("characters.json", packed(listed)));
  }

  private boolean read(StoryFile file, Diagnostics faults) {
    Optional<Fields> top =
        file.json(faults).flatMap(root -> Fields.of(root, "characters.json", faults));
    for (DataNode.Member character :
        top.isPresent() ? top.get().members() : List.<DataNode.Member>of()) {
      String id = idOf(character.key());
      Span place = character.key().span();
      DataNode.Member first = listed.putIfAbsent(id, character);
      if (first != null) {
        faults.add(Diagnostic.duplicate("character", id, place, first.key().span()));
      } else if (id.isEmpty()) {
        faults.error(place, "a character needs an id");
      } else {
        Fields.of(character.value(), "a character", faults).ifPresent(fields -> add(id, fields));
      }
    }
    return top.isPresent();
  }

  private void add(String id, Fields character) {
    if (id.equals(NARRATOR)) {
      return;
    }
    story.script().addCharacter(id);
    for (DataNode.Member attribute : character.members()) {
      attributes.putIfAbsent(lowerCase(id, attribute.key()), attribute.key());
      String name = story.names().spellings().of(attribute.key().id());
      trusted.add(name);
      DataNode value = attribute.value();
      if (!(value instanceof DataNode.Null)) {
        Snippet initial =
            value instanceof DataNode.Scalar scalar
                ? scalar.content()
                : new Snippet(CompactJson.of(value), value.span());
        story.script().property(id, name, initial);
      }
    }
  }

  private static Asset.Bytes packed(Map<String, DataNode.Member> characters) {
    return () -> CompactJson.of(characters).getBytes(StandardCharsets.UTF_8);
  }

  /** The id of a character that a script names. */
  String resolve(Snippet name) {
    String id = idOf(name);
    if (closed && !known.contains(id)) {
      String help = diagnostics.suggest(id, known);
      diagnostics.add(
          Diagnostic.error(name.span(), "unknown character " + Diagnostic.quote(name.id()))
              .withHelp(help.isEmpty() ? "add it to characters.json" : help));
    } else if (!id.equals(NARRATOR)) {
      story.script().addCharacter(id);
    }
    return id;
  }

  /** Unlike keywords and characters, attributes do not ignore case, which is easy to forget. */
  void noteAttribute(String character, Snippet name) {
    Snippet first = attributes.putIfAbsent(lowerCase(character, name), name);
    if (changed.putIfAbsent(name.id(), name) != null) {
      trusted.add(name.id());
    }
    if (first != null && !Spelling.composed(first.id()).equals(Spelling.composed(name.id()))) {
      trusted.addAll(List.of(first.id(), name.id()));
      diagnostics.add(
          Diagnostic.caseTwins("attributes", name.id(), name.span(), first.id(), first.span()));
    }
  }

  /** Any attribute is allowed, so only one that is a slip away from another is suspect. */
  void warnOfSlips() {
    for (Snippet name : changed.values()) {
      String help =
          trusted.contains(name.id()) ? "" : diagnostics.suggestForSlip(name.id(), trusted);
      if (!help.isEmpty()) {
        String message = "this makes a new attribute, " + Diagnostic.quote(name.id());
        diagnostics.add(
            Diagnostic.warning(name.span(), message)
                .withHelp(help + " If not, list it in characters.json"));
      }
    }
  }

  private List<String> lowerCase(String character, Snippet attribute) {
    return List.of(character, idOf(attribute));
  }

  private String idOf(Snippet name) {
    return story.names().spellings().of(name.id().toLowerCase(Locale.ROOT));
  }
}
