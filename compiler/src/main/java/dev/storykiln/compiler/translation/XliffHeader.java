package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.translation.Xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes one valid header of all that a document's headers and groups held. */
final class XliffHeader {
  private XliffHeader() {}

  static Element of(List<Xml> parts) {
    List<Xml> children = new ArrayList<>();
    Element phases = Element.of("phase-group");
    boolean hasSkeleton = false;
    for (Xml part : parts) {
      if (!(part instanceof Element element)) {
        children.add(part);
        continue;
      }
      switch (element.name()) {
        case "phase-group" -> phases.children().addAll(element.children());
        case "context-group" ->
            element.all("context").forEach(context -> children.add(asNote(context)));
        case "skl" -> {
          children.add(hasSkeleton ? element.renamed("reference") : element);
          hasSkeleton = true;
        }
        default -> children.add(element);
      }
    }
    if (!phases.children().isEmpty()) {
      children.add(phases);
    }
    children.sort(Comparator.comparingInt(XliffHeader::rank));
    return Element.of("header", children.toArray(new Xml[0]));
  }

  private static Element asNote(Element context) {
    return Element.of(
        "note", context.attribute("context-type") + ": " + new Inline().text(context));
  }

  /** The schema's order. */
  private static int rank(Xml part) {
    if (!(part instanceof Element element)) {
      return 2;
    }
    return switch (element.name()) {
      case "skl" -> 0;
      case "phase-group" -> 1;
      default -> element.isExtension() ? 3 : 2;
    };
  }
}
