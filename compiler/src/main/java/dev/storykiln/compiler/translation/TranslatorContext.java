package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.LineIds;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.translation.Xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a translator is given for each text: its source with inline codes, and notes. */
final class TranslatorContext {
  /** Who the notes are from. They are written afresh at each extraction. */
  static final String AUTHOR = "storykiln";

  private static final Pattern CODE = Pattern.compile("\\\\.|\\{[^{}]++}|<(/?)(\\d++)>");
  private static final Pattern COMMENT = Pattern.compile("(?<!:)//(.*)|/\\*(.*?)\\*/");

  private final Map<Integer, Passage> passages = new HashMap<>();
  private final LineIds ids;

  TranslatorContext(StoryIr story) {
    story.passages().forEach(passage -> passages.putIfAbsent(passage.text().index(), passage));
    ids = new LineIds(story);
  }

  /** Each code holds its own spelling, so that it outlasts a tool that flattens markup. */
  Element source(Text text) {
    if (!passages.containsKey(text.index())) {
      return Element.of("source", text.source());
    }
    Element source = Element.of("source");
    Matcher code = CODE.matcher(text.source());
    int copied = 0;
    while (code.find()) {
      String spelling = code.group();
      if (!spelling.startsWith("\\")) {
        source.children().add(new Xml.Characters(text.source().substring(copied, code.start())));
        source
            .children()
            .add(
                code.group(2) == null
                    ? Element.of("ph", spelling)
                        .with("id", spelling.substring(1, spelling.length() - 1))
                    : Element.of(code.group(1).isEmpty() ? "bpt" : "ept", spelling)
                        .with("id", code.group(2)));
        copied = code.end();
      }
    }
    source.children().add(new Xml.Characters(text.source().substring(copied)));
    return source;
  }

  List<Element> notes(Text text) {
    List<String> notes = new ArrayList<>();
    Passage passage = passages.get(text.index());
    List<String> comments = text.index() < 0 ? List.of() : comments(text, passage != null);
    if (!comments.isEmpty()) {
      notes.add("Comment: " + String.join(" ", comments));
    }
    if (!ids.tags(text).isEmpty()) {
      notes.add("Tags: #" + String.join(" #", ids.tags(text)));
    }
    if (passage != null && !passage.notes().isEmpty()) {
      notes.add(String.join(" ", passage.notes()));
    }
    return notes.stream().map(note -> Element.of("note", note).with("from", AUTHOR)).toList();
  }

  /** Those on the lines right above a text, and on its own. */
  private static List<String> comments(Text text, boolean isPassage) {
    SourceFile file = text.span().file();
    List<String> comments = new ArrayList<>();
    boolean inBlock = false;
    for (int number = text.span().line() - 1; number >= 1; number--) {
      int end = file.lineEnd(number);
      String line = file.text().substring(file.lineStart(number), end).strip();
      inBlock |= line.endsWith("*/") && (line.startsWith("/*") || !line.contains("/*"));
      if (!inBlock && !line.startsWith("//")) {
        break;
      }
      comments.add(0, line.replaceAll("^(//++|/?\\*++/?)|\\*/$", "").strip());
      inBlock &= !line.contains("/*");
    }
    // Elsewhere the rest of the line may be further data, all in one line of JSON.
    if (isPassage || file.name().endsWith(".ha")) {
      int number = text.span().line();
      Matcher comment =
          COMMENT.matcher(file.text()).region(file.lineStart(number), file.lineEnd(number));
      while (comment.find()) {
        comments.add(comment.group(comment.group(1) == null ? 2 : 1).strip());
      }
    }
    comments.removeIf(String::isEmpty);
    return comments;
  }
}
