package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.SyntaxError;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammar of the statements that have no block, one method to a rule. */
final class CommandParser {
  /** The words that start a statement. */
  static final List<String> KEYWORDS =
      List.of("if", "choice", "goto", "call", "return", "end", "pan", "scene", "emit", "set");

  private static final List<String> VERBS = List.of("says", "to", "change", "animate", "leaves");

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
    String help = word.text().length() > 2 ? diagnostics.suggest(word.text(), KEYWORDS) : "";
    if (VERBS.contains(cursor.keyword())) {
      help = "a character's id stands behind @";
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
    if (cursor.sees("$") || cursor.sees("#") || cursor.sees("@")) {
      throw cursor.unexpected(expected);
    }
    return new Syntax.Direction(
        kind, who, property, wordOrString(expected), tags(), cursor.spanFrom(start));
  }

  private Syntax emit(int start) {
    String name = cursor.name("a name for the game").text();
    List<String> arguments = new ArrayList<>();
    while (!cursor.atStatementEnd() && !cursor.sees("#")) {
      arguments.add(wordOrString("an argument").text());
    }
    return new Syntax.Emit(name, List.copyOf(arguments), tags(), cursor.spanFrom(start));
  }

  private Menu.Ending ending() {
    if (cursor.takeKeyword("lose")) {
      return Menu.Ending.LOSE;
    }
    return cursor.takeKeyword("win") ? Menu.Ending.WIN : Menu.Ending.UNMARKED;
  }

  private Snippet wordOrString(String expected) {
    return cursor.sees("\"") ? strings.take(expected) : cursor.word(expected);
  }

  List<String> tags() {
    List<String> tags = new ArrayList<>();
    while (cursor.take("#")) {
      tags.add(cursor.word("a tag").text());
    }
    return List.copyOf(tags);
  }
}
