package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The grammar of labels and blocks. A fault is reported, and parsing goes on below it. */
final class ScriptParser {
  private static final List<String> AFTER_IF = List.of("elif", "else");
  private static final List<String> AFTER_CHOICE = List.of("or");

  private final Cursor cursor;
  private final Strings strings;
  private final CommandParser commands;
  private final Diagnostics diagnostics;
  private final List<Syntax.LabelDeclaration> labels = new ArrayList<>();
  private int depth;
  private boolean tooDeep;

  /** Then the script's own END may have been taken for the block's. */
  private boolean endsInBlock;

  private ScriptParser(SourceFile file, Diagnostics diagnostics) {
    this.cursor = new Cursor(file);
    this.strings = new Strings(cursor, diagnostics);
    this.commands = new CommandParser(cursor, strings, diagnostics);
    this.diagnostics = diagnostics;
  }

  /** Empty if it is nested too deeply to go on. */
  static Optional<Syntax.File> parse(SourceFile file, Diagnostics diagnostics) {
    ScriptParser parser = new ScriptParser(file, diagnostics);
    List<Syntax> body = parser.script();
    return parser.tooDeep
        ? Optional.empty()
        : Optional.of(new Syntax.File(file, body, parser.labels));
  }

  private List<Syntax> script() {
    List<Syntax> body = statements(List.of());
    while (!cursor.atEnd()) {
      int start = cursor.position();
      cursor.take("}");
      diagnostics.error(cursor.spanFrom(start), "this \"}\" closes nothing");
      body.add(new Syntax.Broken(List.of(), cursor.spanFrom(start)));
      body.addAll(statements(List.of()));
    }
    if (endsInBlock) {
      body.add(new Syntax.Broken(List.of(), nothing().span()));
    }
    return body;
  }

  /** Stops at a closing brace, the file's end, or one of the keywords. */
  private List<Syntax> statements(List<String> closers) {
    List<Syntax> body = new ArrayList<>();
    for (cursor.skipLineEnds(); !cursor.atStatementEnd(); cursor.skipLineEnds()) {
      String keyword = cursor.keyword();
      boolean afterFault = !body.isEmpty() && body.get(body.size() - 1) instanceof Syntax.Broken;
      if (closers.contains(keyword) && !afterFault) {
        break;
      }
      int start = cursor.position();
      try {
        body.add(statement(keyword, afterFault));
      } catch (SyntaxError e) {
        recover(e);
        List<Syntax> inner = cursor.sees("{") ? block(List.of(), true) : List.of();
        body.add(new Syntax.Broken(inner, cursor.spanFrom(start)));
      }
    }
    return body;
  }

  private Syntax statement(String keyword, boolean afterFault) {
    if (cursor.seesLabel()) {
      return label();
    }
    return switch (keyword) {
      case "if" -> conditional();
      case "choice" -> group();
      case "or", "elif", "else" -> orphan(keyword, afterFault);
      default -> commands.command();
    };
  }

  private Syntax label() {
    Snippet name = cursor.name("a label");
    cursor.take(":");
    Syntax.LabelDeclaration label =
        new Syntax.LabelDeclaration(name.text(), commands.tags(), name.span());
    labels.add(label);
    return label;
  }

  /** After a fault it most likely belongs to the statement that could not be read. */
  private Syntax orphan(String keyword, boolean afterFault) {
    Span word = cursor.name(keyword).span();
    if (!afterFault) {
      String opener = keyword.equals("or") ? "a \"choice\"" : "an \"if\"";
      diagnostics.error(word, "this \"" + keyword + "\" does not follow the block of " + opener);
    }
    skipToBrace();
    return new Syntax.Broken(cursor.sees("{") ? block(List.of(), true) : List.of(), word);
  }

  private Syntax conditional() {
    Span span = cursor.name("if").span();
    List<Syntax.Arm> arms = new ArrayList<>(List.of(arm()));
    while (true) {
      if (cursor.takeKeyword("elif")) {
        arms.add(arm());
      } else if (!cursor.takeKeyword("else")) {
        return new Syntax.If(arms, List.of(), span);
      } else if (cursor.takeKeyword("if")) {
        arms.add(arm());
      } else {
        return new Syntax.If(arms, otherwise(), span);
      }
    }
  }

  private Syntax.Arm arm() {
    Snippet condition = nothing();
    boolean sound = true;
    try {
      condition = condition(CommandParser.KEYWORDS);
      expectBrace();
    } catch (SyntaxError e) {
      recover(e);
      sound = false;
    }
    return new Syntax.Arm(condition, block(AFTER_IF, sound));
  }

  /** The original description leaves out this opening brace, so a line's end will do. */
  private List<Syntax> otherwise() {
    boolean sound = cursor.sees("{") || cursor.sees("\n");
    if (sound) {
      cursor.skipLineEnds();
    } else {
      recover(cursor.unexpected("\"{\" or \"if\""));
    }
    return block(List.of(), sound);
  }

  private Snippet condition(List<String> followers) {
    Snippet condition = cursor.expression("a condition", followers, true);
    return condition.text().replace(" ", "").equals("()") ? nothing() : condition;
  }

  private Syntax group() {
    Span span = cursor.name("choice").span();
    List<Syntax.Option> options = new ArrayList<>();
    do {
      options.add(option());
    } while (cursor.takeKeyword("or"));
    return new Syntax.Group(options, span);
  }

  private Syntax.Option option() {
    Snippet text = nothing();
    Snippet guard = null;
    boolean once = false;
    boolean sound = true;
    List<Snippet> tags = new ArrayList<>();
    try {
      text = strings.take("the choice's text in quotes");
      while (true) {
        tags.addAll(commands.tags());
        if (guard == null && cursor.takeKeyword("if")) {
          guard = condition(List.of("once"));
        } else if (!once && cursor.takeKeyword("once")) {
          once = true;
        } else {
          break;
        }
      }
      expectBrace();
    } catch (SyntaxError e) {
      recover(e);
      sound = false;
    }
    return new Syntax.Option(
        text,
        guard == null ? nothing() : guard,
        once,
        List.copyOf(tags),
        block(AFTER_CHOICE, sound));
  }

  /** It may stand on a later line. */
  private void expectBrace() {
    int headEnd = cursor.position();
    cursor.skipLineEnds();
    if (!cursor.sees("{")) {
      cursor.moveTo(headEnd);
      throw cursor.unexpected("\"{\"");
    }
  }

  /**
   * Takes a block, and the line ends after it.
   *
   * @param closers keywords which show that its closing brace was forgotten
   * @param sound false if its head had a fault, which may be why it seems unclosed
   */
  private List<Syntax> block(List<String> closers, boolean sound) {
    int start = cursor.position();
    Span opening = cursor.file().span(start, start + 1);
    cursor.take("{");
    if (depth == Limits.NESTING) {
      diagnostics.error(opening, Limits.TOO_DEEP);
      tooDeep = true;
      cursor.moveTo(cursor.file().text().length());
      return List.of();
    }
    depth++;
    List<Syntax> body = statements(closers);
    depth--;
    boolean closed = cursor.take("}");
    endsInBlock |= !closed && cursor.atEnd();
    if (!closed && sound && !tooDeep) {
      diagnostics.error(opening, "this block has no closing \"}\"");
    }
    if (!closed || !sound) {
      body.add(new Syntax.Broken(List.of(), opening));
    }
    cursor.skipLineEnds();
    return body;
  }

  private void recover(SyntaxError fault) {
    diagnostics.add(fault.diagnostic());
    skipToBrace();
  }

  /** Or to the end of the line. */
  private void skipToBrace() {
    while (!cursor.atStatementEnd() && !cursor.sees("{")) {
      if (cursor.sees("\"")) {
        strings.skip();
      } else if (!cursor.take("\\\"")) {
        cursor.moveTo(cursor.position() + 1);
      }
    }
  }

  private Snippet nothing() {
    return Snippet.of(cursor.file().span(cursor.position(), cursor.position()));
  }
}
