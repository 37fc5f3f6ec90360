package dev.storykiln.compiler.front.shared.javascript;

import dev.storykiln.compiler.front.shared.javascript.JsLexer.JsToken;
import dev.storykiln.compiler.front.shared.javascript.JsLexer.Kind;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of the values that are data. What cannot be JavaScript is a {@link SyntaxError}. What
 * is code is skipped, and reported to diagnostics that count only if the story needs this value.
 */
final class JsValues {
  private static final Set<String> AFTER_VALUE = Set.of(",", ";", ")", "]", "}", "{", "");
  private static final Set<String> METHOD_PREFIXES = Set.of("get", "set", "async");

  private final JsLexer tokens;
  private final JsSkipper skip;
  private final SourceFile file;
  private final Diagnostics faults;

  JsValues(JsLexer tokens, Diagnostics faults) {
    this.tokens = tokens;
    this.skip = new JsSkipper(tokens);
    this.file = tokens.file;
    this.faults = faults;
  }

  /** The value of a variable or an export. */
  DataNode initializer() {
    return value(1, skip::initializer);
  }

  private DataNode value(int depth, Runnable skipRest) {
    JsToken first = tokens.current();
    DataNode data = sum(depth);
    while (data != null && (tokens.take("as") || tokens.take("satisfies"))) {
      skip.type();
    }
    if (data != null && !seesOperator()) {
      return data;
    }
    skipRest.run();
    return refuse(first);
  }

  private boolean seesOperator() {
    return !AFTER_VALUE.contains(tokens.sees(Kind.SYMBOL) ? tokens.current().text() : "")
        || tokens.sees("in")
        || tokens.sees("instanceof");
  }

  /** Null for code. */
  private @Nullable DataNode sum(int depth) {
    DataNode first = term(depth);
    if (!(first instanceof DataNode.Scalar start && start.quoted()) || !tokens.sees("+")) {
      return first;
    }
    StringBuilder whole = new StringBuilder(start.content().text());
    Span span = start.span();
    while (tokens.take("+")) {
      if (!(term(depth) instanceof DataNode.Scalar next && next.quoted())) {
        return null;
      }
      whole.append(next.content().text());
      span = span.to(next.span());
    }
    return new DataNode.Scalar(new Snippet(whole.toString(), span), true);
  }

  private @Nullable DataNode term(int depth) {
    if (tokens.sees("{") || tokens.sees("[") || tokens.sees("(")) {
      JsToken opening = tokens.take();
      Span span = tokens.span(opening);
      if (depth > Limits.NESTING) {
        throw new SyntaxError(span, Limits.TOO_DEEP);
      }
      return switch (opening.text()) {
        case "{" -> new DataNode.Dictionary(members(depth + 1), span);
        case "[" -> new DataNode.Sequence(items(depth + 1), span);
        default -> parenthesized(depth + 1);
      };
    }
    return switch (tokens.current().kind()) {
      case STRING -> new DataNode.Scalar(string(), true);
      case NUMBER -> new DataNode.Scalar(Snippet.of(tokens.span(tokens.take())), false);
      case WORD -> word();
      case SYMBOL, END -> signedNumber();
      case SUBSTITUTING_TEMPLATE, REGEX -> null;
    };
  }

  private Snippet string() {
    JsToken token = tokens.take();
    Span inside = file.span(token.start() + 1, token.end() - 1);
    return new Snippet(JsEscapes.decode(inside, faults), inside);
  }

  private @Nullable DataNode signedNumber() {
    if (!seesOperator()) {
      throw new SyntaxError(tokens.unexpected("a value"));
    }
    JsToken sign = tokens.take();
    if (!(sign.is("-") || sign.is("+")) || !tokens.sees(Kind.NUMBER)) {
      return null;
    }
    String digits = tokens.span(tokens.take()).text();
    return new DataNode.Scalar(
        new Snippet(sign.text() + digits, tokens.spanFrom(sign.start())), false);
  }

  private @Nullable DataNode word() {
    JsToken word = tokens.take();
    Span span = tokens.span(word);
    return switch (word.text()) {
      case "true", "false" -> new DataNode.BooleanValue(word.is("true"), span);
      case "null", "undefined" -> new DataNode.Null(span);
      case "ObjType" ->
          tokens.take(".") && tokens.sees(Kind.WORD)
              ? new DataNode.Scalar(Snippet.of(tokens.span(tokens.take())), true)
              : null;
      case "new" -> emptyArray(span);
      default -> null;
    };
  }

  private @Nullable DataNode emptyArray(Span span) {
    if (!tokens.take("Array") || (tokens.sees("(") && !tokens.following().is(")"))) {
      return null;
    } else if (tokens.sees("(")) {
      skip.group();
    }
    return new DataNode.Sequence(List.of(), span);
  }

  /** The parentheses may also hold the parameters of an arrow function. */
  private @Nullable DataNode parenthesized(int depth) {
    DataNode inner = tokens.sees(")") ? null : sum(depth);
    while (inner != null && (tokens.take("as") || tokens.take("satisfies"))) {
      skip.type();
    }
    if (tokens.take(")")) {
      return inner;
    }
    do {
      skip.item();
    } while (tokens.take(","));
    close(")");
    return null;
  }

  private List<DataNode> items(int depth) {
    List<DataNode> items = new ArrayList<>();
    do {
      if (!tokens.sees(",") && !tokens.sees("]")) {
        items.add(value(depth, skip::item));
      }
    } while (tokens.take(","));
    close("]");
    return items;
  }

  private Map<String, DataNode.Member> members(int depth) {
    Map<String, DataNode.Member> members = new LinkedHashMap<>();
    do {
      if (!tokens.sees("}")) {
        member(depth, members);
      }
    } while (!tokens.sees("}") && tokens.take(","));
    close("}");
    return members;
  }

  private void member(int depth, Map<String, DataNode.Member> members) {
    JsToken first = tokens.current();
    Snippet key =
        switch (first.kind()) {
          case STRING -> string();
          case WORD, NUMBER -> Snippet.of(tokens.span(tokens.take()));
          default -> null;
        };
    if (key != null && tokens.take(":")) {
      new DataNode.Member(key, value(depth, skip::item)).addTo(members, faults);
    } else if (key == null && !seesOperator()) {
      throw new SyntaxError(tokens.unexpected("a key"));
    } else if (key == null
        || METHOD_PREFIXES.contains(first.text())
        || (tokens.sees(Kind.SYMBOL) && !tokens.sees("{") && !tokens.sees("["))) {
      skip.item();
      refuse(first);
    } else {
      throw new SyntaxError(tokens.unexpected("\":\""));
    }
  }

  private void close(String closer) {
    if (!tokens.take(closer)) {
      Diagnostic fault = tokens.unexpected("\",\" or " + Diagnostic.quote(closer));
      boolean startsItem = tokens.sees("{") || !tokens.sees(Kind.SYMBOL);
      throw new SyntaxError(
          startsItem && fault.help().isEmpty() ? fault.withHelp("put a comma before this") : fault);
    }
  }

  /** Reports all from a token up to here. */
  DataNode refuse(JsToken first) {
    Span whole = tokens.spanFrom(first.start());
    String help = "assign text, numbers, lists and objects to plain variables";
    if (first.kind() == Kind.SUBSTITUTING_TEMPLATE) {
      help = "between backticks, write \\${name} to show a variable of the story";
    } else if (first.kind() == Kind.WORD && first.end() == whole.end()) {
      help = "text needs quotes round it, and one variable cannot refer to another";
    }
    Span line = file.span(whole.start(), Math.min(whole.end(), file.lineEnd(whole.line())));
    faults.add(
        Diagnostic.error(line, "this is code, not data, and a story file is never run")
            .withHelp(help));
    return new DataNode.Null(line);
  }
}
