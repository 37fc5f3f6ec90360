package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.front.shared.javascript.JsModule.JsBinding;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Picks a story's data from a file's variables, as if it had been written in JSON. */
public final class JsStoryData {
  private final JsModule module;
  private final Diagnostics diagnostics;

  public JsStoryData(JsModule module, Diagnostics diagnostics) {
    this.module = module;
    this.diagnostics = diagnostics;
  }

  /** Where the file gives a variable of this name something other than an object. */
  public Optional<Span> listCalled(String name) {
    return module.bindings().stream()
        .filter(each -> each.name().text().equals(name))
        .filter(each -> !(each.value() instanceof DataNode.Dictionary))
        .map(each -> each.name().span())
        .findFirst();
  }

  /** The variables as one object. Of the unwanted, only the names are kept, in case of a slip. */
  public DataNode variables(Predicate<String> wanted, Span span) {
    Map<String, DataNode.Member> members = new LinkedHashMap<>();
    for (JsBinding each : module.bindings()) {
      if (wanted.test(each.name().text())) {
        new DataNode.Member(each.name(), each.use(diagnostics)).addTo(members, diagnostics);
      } else {
        DataNode.Member unread =
            new DataNode.Member(each.name(), new DataNode.Null(each.name().span()));
        members.putIfAbsent(each.name().text(), unread);
      }
    }
    return new DataNode.Dictionary(members, span);
  }

  /** The object that holds the stories: among several, the one that is exported. */
  public DataNode object(Predicate<DataNode> holdsStory, SourceFile file) {
    List<JsBinding> stories =
        module.bindings().stream().filter(each -> holdsStory.test(each.value())).toList();
    stories = preferring(stories, module::exports);
    if (stories.size() > 1) {
      diagnostics.add(
          Diagnostic.error(stories.get(1).name().span(), "a second variable holds a story")
              .withNote(stories.get(0).name().span(), "the first one is here")
              .withHelp("export only one, or write one object with a key for each story"));
    }
    if (!stories.isEmpty() && !module.exports(stories.get(0))) {
      // An exported object may list it by name, under an id that would be lost.
      module.bindings().stream().filter(this::isNamedExport).forEach(each -> each.use(diagnostics));
    }
    return (stories.isEmpty() ? preferring(module.bindings(), module::exports) : stories)
        .stream()
            .findFirst()
            .map(each -> each.use(diagnostics))
            .orElse(new DataNode.Dictionary(Map.of(), file.span(0, 0)));
  }

  private boolean isNamedExport(JsBinding binding) {
    return module.exports(binding)
        && !binding.name().text().equals("default")
        && binding.value() instanceof DataNode.Dictionary;
  }

  private static List<JsBinding> preferring(List<JsBinding> all, Predicate<JsBinding> preferred) {
    return all.stream().anyMatch(preferred) ? all.stream().filter(preferred).toList() : all;
  }
}
