package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.SourceFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.ErrorCollector;

/** Parses JavaScript with Rhino, which never runs it, and stops at the first fault. */
final class JavaScriptSyntax extends ErrorCollector {
  private static final Pattern CURLY_END = Pattern.compile("[\\u2018-\\u201F][\\s,;+\\]}]*+$");

  private final SourceFile file;

  private JavaScriptSyntax(SourceFile file) {
    this.file = file;
  }

  static AstRoot parse(SourceFile file) {
    CompilerEnvirons settings = new CompilerEnvirons();
    settings.setLanguageVersion(Context.VERSION_ECMASCRIPT);
    settings.setXmlAvailable(false);
    try {
      return new Parser(settings, new JavaScriptSyntax(file)).parse(file.text(), file.name(), 1);
    } catch (EvaluatorException outOfStack) {
      int line = Math.max(1, Math.min(outOfStack.lineNumber(), file.lineCount()));
      throw new SyntaxError(file.span(file.lineStart(line), file.lineEnd(line)), Limits.TOO_DEEP);
    }
  }

  @Override
  public void error(String message, String source, int offset, int length) {
    String text = file.text();
    int start = Math.max(0, Math.min(offset, text.length()));
    if (text.substring(start).isBlank()) {
      throw new SyntaxError(
          Diagnostic.error(file.span(text.length(), text.length()), "the file ends too early")
              .withHelp("a closing quote, bracket or brace is missing"));
    }
    if (Diagnostic.isCurlyQuote(text.charAt(start))) {
      throw new SyntaxError(Diagnostic.unexpected(file, start, "a value"));
    }
    int end = Math.min(start + Math.max(1, length), file.lineEnd(file.lineAt(start)));
    Matcher curly = CURLY_END.matcher(text).region(start, end);
    if (curly.find()) {
      throw new SyntaxError(Diagnostic.unexpected(file, curly.start(), "a closing quote"));
    }
    throw new SyntaxError(file.span(start, end), "this is not valid JavaScript: " + message);
  }
}
