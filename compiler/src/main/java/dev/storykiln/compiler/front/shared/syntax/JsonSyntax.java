package dev.storykiln.compiler.front.shared.syntax;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads JSON, which may have comments and trailing commas, into positioned nodes. */
public final class JsonSyntax {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Limits.FILE_BYTES)
                  .maxNameLength(Limits.FILE_BYTES)
                  .maxNumberLength(Limits.FILE_BYTES)
                  .build())
          .build();

  private static final String GAP = "(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+";
  private static final Pattern AFTER = Pattern.compile(GAP + ";?" + GAP);

  private final SourceFile file;
  private final JsonParser parser;
  private final Diagnostics diagnostics;

  private JsonSyntax(SourceFile file, JsonParser parser, Diagnostics diagnostics) {
    this.file = file;
    this.parser = parser;
    this.diagnostics = diagnostics;
  }

  /** Empty if the syntax is broken. Duplicate keys are reported, and the first one is kept. */
  public static Optional<DataNode> parse(SourceFile file, Diagnostics diagnostics) {
    try (JsonParser parser = FACTORY.createParser(file.text().toCharArray())) {
      return Optional.of(new JsonSyntax(file, parser, diagnostics).document());
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    } catch (JsonProcessingException e) {
      diagnostics.add(JsonFaults.explain(file, e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.empty();
  }

  private DataNode document() throws IOException {
    if (parser.nextToken() == null) {
      throw new SyntaxError(Diagnostic.unexpected(file, file.text().length(), "\"{\""));
    }
    DataNode root = value(1);
    int end = Math.min(offset(), file.text().length());
    Matcher after = AFTER.matcher(file.text()).region(end, file.text().length());
    int rest = after.lookingAt() ? after.end() : end;
    if (rest < file.text().length()) {
      throw new SyntaxError(Diagnostic.unexpected(file, rest, "the end of the file"));
    }
    return root;
  }

  private DataNode value(int depth) throws IOException {
    int start = tokenStart();
    JsonToken token = parser.currentToken();
    if (token.isStructStart()) {
      if (depth > Limits.NESTING) {
        throw new SyntaxError(file.span(start, start + 1), Limits.TOO_DEEP);
      }
      return token == JsonToken.START_OBJECT ? dictionary(start, depth) : sequence(start, depth);
    }
    String text = parser.getText();
    if (token == JsonToken.VALUE_STRING) {
      return new DataNode.Scalar(new Snippet(text, insideQuotes(start, text)), true);
    }
    Span span = file.span(start, start + text.length());
    if (token.isNumeric()) {
      return new DataNode.Scalar(new Snippet(text, span), false);
    }
    return token.isBoolean()
        ? new DataNode.BooleanValue(token == JsonToken.VALUE_TRUE, span)
        : new DataNode.Null(span);
  }

  private DataNode dictionary(int start, int depth) throws IOException {
    Map<String, DataNode.Member> members = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      int at = tokenStart();
      boolean quoted = "\"'".indexOf(file.text().charAt(at)) >= 0;
      Span key = quoted ? insideQuotes(at, name) : file.span(at, at + name.length());
      parser.nextToken();
      new DataNode.Member(new Snippet(name, key), value(depth + 1)).addTo(members, diagnostics);
    }
    return new DataNode.Dictionary(members, file.span(start, start + 1));
  }

  private DataNode sequence(int start, int depth) throws IOException {
    List<DataNode> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return new DataNode.Sequence(items, file.span(start, start + 1));
  }

  /** Tabs may stand in a string as typed, but a line break there means that a quote is missing. */
  private Span insideQuotes(int quote, String content) {
    String text = file.text();
    int end = quote + 1 + content.length();
    if (content.indexOf('\n') < 0
        && text.startsWith(content, quote + 1)
        && !content.endsWith("\\")
        && text.charAt(end) == text.charAt(quote)) {
      return file.span(quote + 1, end);
    }
    end = JsonFaults.stringEnd(file, quote);
    if (text.charAt(end) == '\n') {
      throw new SyntaxError(JsonFaults.unclosed(file, quote));
    }
    return file.span(quote + 1, end);
  }

  private int tokenStart() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private int offset() {
    return (int) parser.currentLocation().getCharOffset();
  }
}
