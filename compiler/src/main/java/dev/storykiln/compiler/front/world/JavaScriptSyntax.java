package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.SyntaxError;
import dev.storykiln.compiler.front.Unfinished;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.Locale;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.ErrorCollector;

/** Parses JavaScript with Rhino, which never runs it, and stops at the first fault. */
final class JavaScriptSyntax extends ErrorCollector {
  private final SourceFile file;

  private JavaScriptSyntax(SourceFile file) {
    this.file = file;
  }

  static AstRoot parse(SourceFile file) {
    CompilerEnvirons settings = new CompilerEnvirons();
    settings.setLanguageVersion(Context.VERSION_ECMASCRIPT);
    settings.setXmlAvailable(false);
    try (Context context = Context.enter()) {
      // Otherwise its half of a message would be in the language of the machine.
      context.setLocale(Locale.ROOT);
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
      throw new SyntaxError(Unfinished.file(file, "quote, bracket or brace"));
    }
    if (Diagnostic.isCurlyQuote(text.charAt(start))) {
      throw new SyntaxError(Diagnostic.unexpected(file, start, "a value"));
    }
    Span span =
        file.span(start, Math.min(start + Math.max(1, length), file.lineEnd(file.lineAt(start))));
    throw new SyntaxError(
        Unfinished.curlyQuote(span)
            .orElse(Diagnostic.error(span, "this is not valid JavaScript: " + message)));
  }
}
