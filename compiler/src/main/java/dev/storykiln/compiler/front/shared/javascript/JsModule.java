package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.front.shared.javascript.JsLexer.JsToken;
import dev.storykiln.compiler.front.shared.javascript.JsLexer.Kind;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The grammar of a file's statements, which give values to variables and export them. */
public final class JsModule {
  /**
   * A value that is assigned or exported.
   *
   * @param name {@code default} for an export without one
   * @param faults what is wrong with the value, if it is meant as data
   */
  public record JsBinding(Snippet name, DataNode value, Diagnostics faults) {
    /** Gives the value, and reports its faults. */
    public DataNode use(Diagnostics diagnostics) {
      faults.sorted().forEach(diagnostics::add);
      return value;
    }
  }

  private static final Set<String> VARIABLES = Set.of("var", "let", "const");

  /** They declare something, and run nothing. */
  private static final Set<String> DECLARATIONS =
      Set.of(
          "abstract",
          "async",
          "class",
          "declare",
          "enum",
          "function",
          "import",
          "interface",
          "type");

  private final JsLexer tokens;
  private final JsSkipper skip;
  private final Diagnostics diagnostics;
  private final List<JsBinding> bindings = new ArrayList<>();
  private final Set<String> exported = new HashSet<>(Set.of("default"));

  private JsModule(SourceFile file, Diagnostics diagnostics) {
    this.tokens = new JsLexer(file);
    this.skip = new JsSkipper(tokens);
    this.diagnostics = diagnostics;
  }

  /** Empty if the syntax is broken. A statement that would run is reported, and parsing goes on. */
  public static Optional<JsModule> parse(SourceFile file, Diagnostics diagnostics) {
    try {
      JsModule module = new JsModule(file, diagnostics);
      while (!module.tokens.sees(Kind.END)) {
        module.statement();
      }
      return Optional.of(module);
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
      return Optional.empty();
    }
  }

  /** Whether a file starts as a module does, whatever its name. */
  public static boolean startsAsCode(SourceFile file) {
    try {
      JsToken first = new JsLexer(file).current();
      return VARIABLES.contains(first.text())
          || Set.of("export", "import", "module").contains(first.text())
          || file.text().startsWith("use strict", first.start() + 1);
    } catch (SyntaxError e) {
      return false;
    }
  }

  /** In the order of the file. */
  public List<JsBinding> bindings() {
    return bindings;
  }

  public boolean exports(JsBinding binding) {
    return exported.contains(binding.name().text());
  }

  private void statement() {
    JsToken first = tokens.current();
    if (tokens.take(";")) {
      return;
    } else if (first.kind() == Kind.STRING && tokens.span(first).text().startsWith("use ", 1)) {
      tokens.take();
    } else if (first.kind() == Kind.WORD && tokens.following().is("=")) {
      assignment(false);
    } else if (tokens.sees("{") && bindings.isEmpty()) {
      bind(new Snippet("default", tokens.span(first)));
    } else if (tokens.take("export")) {
      export();
    } else if (tokens.take("module") || tokens.sees("exports")) {
      commonJsExport(first);
    } else if (!declaration(false)) {
      refuse(first);
    }
    if (!skip.atStatementEnd() && !tokens.current().startsLine()) {
      throw new SyntaxError(tokens.unexpected("the end of the statement"));
    }
  }

  private boolean declaration(boolean exports) {
    if (VARIABLES.contains(tokens.current().text()) && !tokens.following().is("enum")) {
      tokens.take();
      do {
        assignment(exports);
      } while (tokens.take(",") || tokens.previous().is(","));
      return true;
    } else if (DECLARATIONS.contains(tokens.current().text()) || tokens.sees("const")) {
      tokens.take();
      skip.statement();
      return true;
    }
    return false;
  }

  private void assignment(boolean exports) {
    if (tokens.sees("{") || tokens.sees("[")) {
      skip.initializer();
      return;
    } else if (!tokens.sees(Kind.WORD)) {
      throw new SyntaxError(tokens.unexpected("a variable's name"));
    }
    Snippet name = Snippet.of(tokens.span(tokens.take()));
    if (exports) {
      exported.add(name.text());
    }
    if (tokens.take(":")) {
      skip.type();
    }
    if (tokens.take("=")) {
      bind(name);
    }
  }

  private void bind(Snippet name) {
    Diagnostics faults = diagnostics.draft();
    boolean picksScene = name.text().equals("locat") && tokens.sees("scenes");
    DataNode value = picksScene ? scene(faults) : new JsValues(tokens, faults).initializer();
    bindings.add(new JsBinding(name, value, faults));
  }

  /** A Game World may start at {@code scenes[0]} or {@code scenes[0].id}. */
  private DataNode scene(Diagnostics faults) {
    JsToken first = tokens.current();
    tokens.take();
    skip.initializer();
    String written = tokens.spanFrom(first.start()).text().replaceAll("[\\s,]", "");
    if (!written.matches("scenes\\[\\d{1,9}](\\.id)?")) {
      return new JsValues(tokens, faults).refuse(first);
    }
    int index = Integer.parseInt(written.replaceAll("\\D", ""));
    for (JsBinding earlier : bindings) {
      if (earlier.name().text().equals("scenes")
          && earlier.value() instanceof DataNode.Sequence scenes
          && index < scenes.items().size()) {
        return scenes.items().get(index);
      }
    }
    faults.add(
        Diagnostic.error(tokens.spanFrom(first.start()), "there is no such scene")
            .withHelp("scenes count from 0, and must stand above this line"));
    return new DataNode.Null(tokens.span(first));
  }

  private void export() {
    if (tokens.take("default") || tokens.take("=")) {
      exportValue("default");
    } else if (!declaration(true)) {
      int start = tokens.current().start();
      skip.statement();
      exported.addAll(List.of(tokens.spanFrom(start).text().split("[\\s{},]+", -1)));
    }
  }

  private void commonJsExport(JsToken first) {
    boolean isExport = (first.is("exports") || tokens.take(".")) && tokens.take("exports");
    String name = isExport && tokens.take(".") ? tokens.take().text() : "default";
    if (isExport && tokens.take("=")) {
      exportValue(name);
    } else {
      refuse(first);
    }
  }

  private void exportValue(String name) {
    if (tokens.sees("{") || tokens.sees("[") || tokens.sees("(")) {
      exported.add(name);
      bind(new Snippet(name, tokens.span(tokens.previous())));
    } else if (!declaration(false)) {
      JsToken first = tokens.take();
      exported.add(first.text());
      if (tokens.take("as") || tokens.take("satisfies")) {
        skip.type();
      }
      if (first.kind() != Kind.WORD || !skip.atStatementEnd()) {
        refuse(first);
      }
    }
  }

  private void refuse(JsToken first) {
    if (tokens.current().equals(first)) {
      if (tokens.sees(")") || tokens.sees("]") || tokens.sees("}")) {
        throw new SyntaxError(tokens.unexpected("a statement"));
      }
      skip.group();
    }
    skip.statement();
    new JsValues(tokens, diagnostics).refuse(first);
  }
}
