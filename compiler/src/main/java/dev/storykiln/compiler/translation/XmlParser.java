package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.translation.Xml.Element;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads XML into a tree with positions. It opens no other file and expands no entity. */
final class XmlParser {
  /** Found ahead of the parser, which crashes or prints to standard error on a faulty one. */
  private static final Pattern DOCTYPE =
      Pattern.compile("(?s)(?:[^<]++|<\\?.*?\\?>|<!--.*?-->)*+(<!DOCTYPE)");

  private static final String XLIFF_NAMESPACES = "urn:oasis:names:tc:xliff:document:";

  private final SourceFile file;
  private final XMLStreamReader reader;
  private final Deque<Element> open = new ArrayDeque<>();

  private XmlParser(SourceFile file, XMLStreamReader reader) {
    this.file = file;
    this.reader = reader;
  }

  /**
   * Gives a nameless element that holds the root and the comments round it.
   *
   * @throws SyntaxError if the file is not well-formed
   */
  static Element parse(SourceFile file) {
    Matcher doctype = DOCTYPE.matcher(file.text());
    if (doctype.lookingAt()) {
      throw new SyntaxError(
          file.span(doctype.start(1), doctype.end(1)), "a translation cannot have a DOCTYPE");
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    factory.setProperty(XMLInputFactory.IS_COALESCING, true);
    // Later JDKs count even &amp; towards these, and so would refuse a long story.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    // They also stop at 100 levels, short of the limit that every format shares.
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    try {
      return new XmlParser(file, factory.createXMLStreamReader(new StringReader(file.text())))
          .document();
    } catch (XMLStreamException e) {
      int at = e.getLocation() == null ? 0 : offset(file, e.getLocation());
      String reason =
          String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
      boolean curly = at < file.text().length() && Diagnostic.isCurlyQuote(file.text().charAt(at));
      throw new SyntaxError(
          curly
              ? Diagnostic.unexpected(file, at, "well-formed XML")
              : Diagnostic.error(file.span(at, at), "this is not well-formed XML")
                  .withHelp(reason));
    }
  }

  private static int offset(SourceFile file, javax.xml.stream.Location place) {
    int line = Math.max(1, Math.min(place.getLineNumber(), file.lineCount()));
    return Math.min(
        file.lineStart(line) + Math.max(0, place.getColumnNumber() - 1), file.lineEnd(line));
  }

  private Element document() throws XMLStreamException {
    open.push(Element.of(""));
    while (reader.hasNext()) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> start();
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        case XMLStreamConstants.CHARACTERS -> characters();
        case XMLStreamConstants.COMMENT ->
            open.element().children().add(new Xml.Comment(reader.getText()));

        default -> {}
      }
    }
    return open.pop();
  }

  /** StAX tells only where an event ends. */
  private Span last(String opening) {
    int start =
        Math.max(0, file.text().lastIndexOf(opening, offset(file, reader.getLocation()) - 1));
    return file.span(start, start + opening.length());
  }

  private void start() {
    String name = reader.getLocalName();
    Element element = new Element(name, new LinkedHashMap<>(), new ArrayList<>(), last("<" + name));
    if (open.size() > Limits.NESTING) {
      throw new SyntaxError(element.span(), Limits.TOO_DEEP);
    }
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      String prefix = Objects.requireNonNullElse(reader.getAttributePrefix(i), "");
      String local = reader.getAttributeLocalName(i);
      element.with(prefix.isEmpty() ? local : prefix + ":" + local, reader.getAttributeValue(i));
    }
    Element plain = withoutXliffPrefix(element);
    open.element().children().add(plain);
    open.push(plain);
  }

  /** XLIFF's own elements go by their local names, and the writer declares their namespace. */
  private Element withoutXliffPrefix(Element element) {
    int colon = element.name().indexOf(':');
    String declaration = colon < 0 ? "xmlns" : "xmlns:" + element.name().substring(0, colon);
    String namespace = element.attribute(declaration);
    for (Iterator<Element> outer = open.iterator(); namespace.isEmpty() && outer.hasNext(); ) {
      namespace = outer.next().attribute(declaration);
    }
    if (!namespace.startsWith(XLIFF_NAMESPACES)) {
      return element;
    }
    element.attributes().remove("xmlns");
    return element.renamed(element.name().substring(colon + 1));
  }

  private void characters() {
    Element parent = open.element();
    if (!Element.STRUCTURE.contains(parent.name())) {
      parent.children().add(new Xml.Characters(reader.getText()));
    } else if (!reader.getText().isBlank()) {
      String stray = Diagnostic.quote(reader.getText().strip());
      throw new SyntaxError(
          Diagnostic.error(parent.span(), "the text " + stray + " stands loose in this element")
              .withHelp("a translation goes between <target> and </target>"));
    }
  }
}
