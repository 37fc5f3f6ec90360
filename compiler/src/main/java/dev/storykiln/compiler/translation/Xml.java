package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A piece of an XML document. Only names from other namespaces than XLIFF's have prefixes. */
sealed interface Xml {
  /** Appends it as markup. */
  void write(StringBuilder out);

  /** Text with U+FFFD for each character that XML 1.0 cannot hold. */
  static String legal(String text) {
    StringBuilder legal = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int each = text.codePointAt(at);
      at += Character.charCount(each);
      boolean allowed =
          each < ' '
              ? each == '\t' || each == '\n' || each == '\r'
              : each < 0xD800 || (each >= 0xE000 && each < 0xFFFE) || each > 0xFFFF;
      legal.appendCodePoint(allowed ? each : 0xFFFD);
    }
    return legal.toString();
  }

  private static String escaped(String text) {
    return legal(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#13;");
  }

  /** Character data. */
  record Characters(String text) implements Xml {
    @Override
    public void write(StringBuilder out) {
      out.append(escaped(text));
    }
  }

  /** A comment, which may be a translator's. */
  record Comment(String text) implements Xml {
    @Override
    public void write(StringBuilder out) {
      out.append("<!--").append(text).append("-->");
    }
  }

  /**
   * An element, which is edited in place.
   *
   * @param span its start tag
   */
  record Element(String name, Map<String, String> attributes, List<Xml> children, Span span)
      implements Xml {
    private static final Span UNWRITTEN = Span.ofFile("");

    /** Those that hold only elements, and so can be indented. */
    static final Set<String> STRUCTURE =
        Set.of(
            "xliff", "file", "header", "body", "group", "trans-unit", "context-group", "alt-trans");

    static Element of(String name, Xml... children) {
      return new Element(
          name, new LinkedHashMap<>(), new ArrayList<>(List.of(children)), UNWRITTEN);
    }

    static Element of(String name, String text) {
      return of(name, new Characters(text));
    }

    Element with(String attribute, String value) {
      attributes.put(attribute, value);
      return this;
    }

    Element renamed(String newName) {
      return new Element(newName, attributes, children, span);
    }

    /** Whether it is a tool's own, from another namespace. */
    boolean isExtension() {
      return name.contains(":") || attributes.containsKey("xmlns");
    }

    /** Adds a child ahead of any extensions, which the schema wants last. */
    void add(Element child) {
      int at = children.size();
      for (int i = at - 1; i >= 0; i--) {
        if (children.get(i) instanceof Element other) {
          if (!other.isExtension()) {
            break;
          }
          at = i;
        }
      }
      children.add(at, child);
    }

    /** Empty if absent. */
    String attribute(String attribute) {
      return attributes.getOrDefault(attribute, "");
    }

    List<Element> all(String childName) {
      List<Element> found = new ArrayList<>();
      for (Xml child : children) {
        if (child instanceof Element element && element.name.equals(childName)) {
          found.add(element);
        }
      }
      return found;
    }

    @Override
    public void write(StringBuilder out) {
      write(out, "\n");
    }

    private void write(StringBuilder out, String newLine) {
      out.append('<').append(name);
      for (Map.Entry<String, String> attribute : attributes.entrySet()) {
        String value = escaped(attribute.getValue()).replace("\"", "&quot;");
        out.append(' ').append(attribute.getKey()).append("=\"");
        out.append(value.replace("\n", "&#10;").replace("\t", "&#9;")).append('"');
      }
      out.append('>');
      boolean indents = STRUCTURE.contains(name);
      for (Xml child : children) {
        out.append(indents ? newLine + "  " : "");
        if (child instanceof Element element) {
          element.write(out, newLine + "  ");
        } else {
          child.write(out);
        }
      }
      out.append(indents ? newLine : "").append("</").append(name).append('>');
    }
  }
}
