package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A story's {@code renamed} field, where a slip would cost players what they have saved. */
final class Renames {
  private final Map<String, Snippet> newNames = new LinkedHashMap<>();
  private final Set<String> known = new LinkedHashSet<>();

  void add(String oldName, Snippet newName) {
    newNames.put(oldName, newName);
  }

  void allow(Collection<String> ids) {
    known.addAll(ids);
  }

  Map<String, String> asMap() {
    Map<String, String> renamed = new LinkedHashMap<>();
    for (Map.Entry<String, Snippet> rename : newNames.entrySet()) {
      renamed.put(rename.getKey(), rename.getValue().id());
    }
    return Collections.unmodifiableMap(renamed);
  }

  void warnOfUnknownNames(StoryIr story, Diagnostics diagnostics) {
    if (newNames.isEmpty()) {
      return;
    }
    addStateNames(story);
    addPlaceNames(story);
    story.state().listItems().forEach(item -> known.add(item.toString()));
    // Each step of a path such as knot.stitch can be renamed by itself.
    List.copyOf(known).forEach(name -> Collections.addAll(known, name.split("\\.", -1)));
    for (Snippet newName : newNames.values()) {
      if (!known.contains(newName.id()) && !isRenamedAgain(newName.id())) {
        String message =
            ("nothing in this story is called " + Diagnostic.quote(newName.id()))
                + ", so saves lose what had the old name";
        diagnostics.add(
            Diagnostic.warning(newName.span(), message)
                .withHelp(diagnostics.suggest(newName.id(), known)));
      }
    }
  }

  /** A variable may stand with or without its {@code $}. */
  private boolean isRenamedAgain(String name) {
    return newNames.containsKey(name)
        || newNames.containsKey(name.startsWith("$") ? name.substring(1) : "$" + name);
  }

  private void addStateNames(StoryIr story) {
    for (FlagSymbol flag : story.state().flags()) {
      known.addAll(flag.key().names());
    }
    for (VariableSymbol variable : story.state().variables()) {
      known.addAll(variable.key().names());
      if (variable.key().isAuthors()) {
        known.add("$" + variable.name());
      }
    }
    known.addAll(story.state().characters());
    for (Property property : story.state().properties()) {
      Collections.addAll(known, property.name(), property.initial().source());
    }
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Cue cue && cue.sets() != null) {
        known.add(cue.value());
      }
    }
    known.remove("");
  }

  private void addPlaceNames(StoryIr story) {
    for (EntryPoint entryPoint : story.entryPoints()) {
      known.add(entryPoint.name());
    }
    for (Menu menu : story.menus()) {
      known.add(menu.location().id());
      for (Choice choice : menu.choices()) {
        known.addAll(choice.hints().subjects());
        if (choice.named()) {
          Collections.addAll(
              known, choice.id(), choice.id().substring(choice.id().lastIndexOf('/') + 1));
        }
      }
    }
  }
}
