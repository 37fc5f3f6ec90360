package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The grammar of the statements that have no block, one method to a rule. */
final class CommandParser {
  /** The words that start a statement. */
  static final List<String> KEYWORDS =
      List.of("if", "choice", "goto", "call", "return", "end", "pan", "scene", "emit", "set");

  private static final List<String> VERBS = List.of("says", "to", "change", "animate", "leaves");

  /** Tags such as {@code #fade}, {@code #decade} and {@code #123} are no colours. */
  private static final Pattern COLOUR =
      Pattern.compile(
          "(?i)#(?:(?=[a-f]*+\\d|(.)\\1)\\p{XDigit}{6}(?:\\p{XDigit}{2})?"
              + "|(\\p{XDigit})\\2\\2|(?=[a-f]*+\\d)(?=\\d*+[a-f])\\p{XDigit}{3})(?![^\\s}])");

  /** How a statement starts, in words that are unlikely to be meant as arguments. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?:GOTO|CALL|RETURN|END|PAN|SCENE|EMIT|SET)(?![^\\s}])|(?i:goto) +\\w"
              + "|(?i:@\\S++ +(?:says|to|change|animate|leaves)\\b)|\\$\\S++ +[-+]?=");

  private final Cursor cursor;
  private final Strings strings;
  private final Diagnostics diagnostics;

  CommandParser(Cursor cursor, Strings strings, Diagnostics diagnostics) {
    this.cursor = cursor;
    this.strings = strings;
    this.diagnostics = diagnostics;
  }

  Syntax command() {
    Syntax command = bareCommand(cursor.position());
    boolean anotherFollows =
        cursor.sees("@")
            || cursor.sees("$")
            || cursor.seesCall()
            || KEYWORDS.contains(cursor.keyword());
    if (!cursor.atStatementEnd() && !anotherFollows) {
      Diagnostic stray = cursor.unexpected("the end of the line").diagnostic();
      throw new SyntaxError(
          command instanceof Syntax.Say && stray.help().isEmpty()
              ? stray.withHelp("inside text, write a quote as \\\"")
              : stray);
    }
    return command;
  }

  private Syntax bareCommand(int start) {
    if (cursor.take("@")) {
      return character(start);
    } else if (cursor.sees("$") || cursor.seesCall() || cursor.takeKeyword("set")) {
      return new Syntax.Effect(cursor.expression("a flag or a $variable", KEYWORDS, false).span());
    }
    String keyword = cursor.keyword();
    Snippet word = cursor.name("a statement");
    return switch (keyword) {
      case "goto", "call" ->
          new Syntax.Jump(keyword.equals("call"), cursor.name("a label"), cursor.spanFrom(start));
      case "return" -> new Syntax.Return(word.span());
      case "end" -> new Syntax.End(ending(), cursor.spanFrom(start));
      case "pan" -> {
        cursor.takeKeyword("to");
        yield direction("pan", null, "pan", "a position", start);
      }
      case "scene" -> direction("scene", null, "scene", "a backdrop's name", start);
      case "emit" -> emit(start);
      default -> throw unknownStatement(word);
    };
  }

  private SyntaxError unknownStatement(Snippet word) {
    if (cursor.sees("\uFF1A")) {
      return cursor.unexpected("a label's colon");
    }
    String help = word.text().length() > 2 ? diagnostics.suggest(word.text(), KEYWORDS) : "";
    if (VERBS.contains(cursor.keyword())) {
      help = "a character's id stands after @";
    } else if (cursor.sees("=") || cursor.sees("+=") || cursor.sees("-=")) {
      help = "a variable's name starts with $";
    } else if (help.isEmpty()) {
      help =
          cursor.atStatementEnd()
              ? "a label ends with a colon, and a flag is set with SET"
              : "prose is written as @NARRATOR says \"...\"";
    }
    return new SyntaxError(
        Diagnostic.error(word.span(), "unknown statement " + Diagnostic.quote(word.text()))
            .withHelp(help));
  }

  private Syntax character(int start) {
    Snippet who = cursor.name("a character's id");
    if (cursor.takeKeyword("says")) {
      return new Syntax.Say(who, strings.take("text in quotes"), tags(), cursor.spanFrom(start));
    } else if (cursor.takeKeyword("to")) {
      return direction("to", who, "position", "a position", start);
    } else if (cursor.takeKeyword("leaves")) {
      Snippet offstage = new Snippet("offstage", cursor.spanFrom(start));
      return new Syntax.Direction("to", who, "position", offstage, tags(), cursor.spanFrom(start));
    } else if (cursor.takeKeyword("animate")) {
      return direction("animate", who, "animation", "an animation's name", start);
    } else if (cursor.takeKeyword("change")) {
      String attribute = cursor.name("an attribute").text();
      cursor.takeKeyword("into");
      return direction("change", who, attribute, "the attribute's new value", start);
    }
    Diagnostic fault = cursor.unexpected("says, to, change, animate or leaves").diagnostic();
    throw new SyntaxError(
        cursor.seesName() ? fault.withHelp(diagnostics.suggest(cursor.keyword(), VERBS)) : fault);
  }

  private Syntax direction(
      String kind, @Nullable Snippet who, String property, String expected, int start) {
    if (cursor.sees("$") || cursor.sees("@") || (cursor.sees("#") && !cursor.sees(COLOUR))) {
      throw new SyntaxError(
          cursor
              .unexpected(expected)
              .diagnostic()
              .withHelp("put a value that starts so in quotes"));
    }
    return new Syntax.Direction(
        kind, who, property, wordOrString(expected), tags(), cursor.spanFrom(start));
  }

  private Syntax emit(int start) {
    String name = cursor.name("a name for the game").text();
    List<Snippet> arguments = new ArrayList<>();
    while (!cursor.atStatementEnd() && !cursor.sees("#")) {
      boolean looksLikeStatement = cursor.sees(STATEMENT);
      Snippet argument = wordOrString("an argument");
      if (looksLikeStatement) {
        diagnostics.add(
            Diagnostic.warning(
                    argument.span(),
                    argument.text() + " is read as an argument of EMIT, and does not run")
                .withHelp("start a new line for the statement, or put the argument in quotes"));
      }
      arguments.add(argument);
    }
    if (cursor.sees(COLOUR)) {
      diagnostics.add(
          Diagnostic.warning(
                  cursor.file().span(cursor.position(), cursor.position() + 1),
                  "this is read as a tag, not as an argument")
              .withHelp("put a colour in quotes, as in \"#ff8800\""));
    }
    return new Syntax.Emit(name, List.copyOf(arguments), tags(), cursor.spanFrom(start));
  }

  private Menu.EndingKind ending() {
    if (cursor.takeKeyword("lose")) {
      return Menu.EndingKind.LOSE;
    }
    return cursor.takeKeyword("win") ? Menu.EndingKind.WIN : Menu.EndingKind.UNMARKED;
  }

  private Snippet wordOrString(String expected) {
    return cursor.sees("\"") ? strings.take(expected) : cursor.word(expected);
  }

  List<Snippet> tags() {
    List<Snippet> tags = new ArrayList<>();
    while (cursor.take("#")) {
      tags.add(cursor.word("a tag"));
    }
    return List.copyOf(tags);
  }
}
