package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.translation.Xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An XLIFF 1.2 document, as one list of units and all that stands round them. */
final class Xliff {
  final List<Unit> units = new ArrayList<>();

  private final Element root =
      Element.of("xliff")
          .with("version", "1.2")
          .with("xmlns", "urn:oasis:names:tc:xliff:document:1.2");
  private final Element file = Element.of("file");
  private final List<Xml> header = new ArrayList<>();
  private final List<Xml> binaryUnits = new ArrayList<>();
  private final Map<String, Span> ids = new HashMap<>();

  /** Comments that wait for the unit below them. */
  private final List<Xml> comments = new ArrayList<>();

  /** Empty if any error was reported. */
  static Optional<Xliff> parse(SourceFile source, Diagnostics diagnostics) {
    Xliff document = new Xliff();
    int errors = diagnostics.errorCount();
    try {
      Element top = XmlParser.parse(source);
      List<Element> roots = top.all("xliff");
      if (roots.isEmpty() || roots.get(0).attribute("version").startsWith("2")) {
        Span place = roots.isEmpty() ? source.span(0, 0) : roots.get(0).span();
        throw new SyntaxError(place, "this is not XLIFF 1.2; export it in that version");
      }
      document.collect(top, false, diagnostics);
      document.header.addAll(document.comments);
      if (document.units.stream().anyMatch(Unit::isFilledByTool)) {
        document.units.replaceAll(Unit::withoutCopy);
      }
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    }
    return diagnostics.errorCount() == errors ? Optional.of(document) : Optional.empty();
  }

  /** Flattens files and groups. Their notes go to the header, and their namespaces to the root. */
  private void collect(Element parent, boolean inherited, Diagnostics diagnostics) {
    parent.attributes().forEach((name, value) -> keepAttribute(parent, name, value));
    boolean keepsSpace = Unit.keepsSpace(parent, inherited);
    for (Xml child : parent.children()) {
      if (child instanceof Element element) {
        switch (element.name()) {
          case "xliff", "file", "body", "group", "header" ->
              collect(element, keepsSpace, diagnostics);
          case "trans-unit" -> add(element, keepsSpace, diagnostics);
          case "bin-unit" -> binaryUnits.add(element);
          default -> header.add(element);
        }
      } else if (child instanceof Xml.Comment) {
        (parent.name().equals("body") || parent.name().equals("group") ? comments : header)
            .add(child);
      }
    }
  }

  private void keepAttribute(Element owner, String name, String value) {
    if (owner.name().equals("xliff") || name.startsWith("xmlns:")) {
      root.attributes().putIfAbsent(name, value);
    } else if (owner.name().equals("file")) {
      file.attributes().putIfAbsent(name, value);
    }
  }

  private void add(Element unit, boolean keepsSpace, Diagnostics diagnostics) {
    String id = unit.attribute("id");
    List<Element> targets = unit.all("target");
    Span first = ids.putIfAbsent(id, unit.span());
    if (id.isEmpty() || unit.all("source").size() != 1) {
      diagnostics.error(unit.span(), "a unit needs an id and one <source>");
    } else if (first != null) {
      diagnostics.add(Diagnostic.duplicate("unit id", id, unit.span(), first));
    } else if (targets.size() > 1) {
      diagnostics.add(
          Diagnostic.duplicate("element", "target", targets.get(1).span(), targets.get(0).span()));
    } else {
      unit.children().addAll(0, comments);
      comments.clear();
      units.add(new Unit(unit, keepsSpace));
    }
  }

  /** The root locale if it names none. */
  Locale sourceLanguage() {
    return Locale.forLanguageTag(file.attribute("source-language").strip().replace('_', '-'));
  }

  /** The same document with other units. It keeps a source language that it has. */
  String write(StoryIr story, Locale from, Locale to, List<Element> newUnits) {
    Element newFile = Element.of("file").with("original", story.id()).with("datatype", "plaintext");
    newFile.with("source-language", from.toLanguageTag()).attributes().putAll(file.attributes());
    newFile.with("target-language", to.toLanguageTag());
    if (!header.isEmpty()) {
      newFile.children().add(XliffHeader.of(header));
    }
    Element body = Element.of("body", newUnits.toArray(new Xml[0]));
    body.children().addAll(binaryUnits);
    newFile.children().add(body);
    StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    new Element(root.name(), root.attributes(), List.of(newFile), root.span()).write(out);
    return out.append('\n').toString();
  }
}
