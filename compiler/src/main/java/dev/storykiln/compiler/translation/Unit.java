package dev.storykiln.compiler.translation;

import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.compiler.translation.Xml.Element;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** One {@code trans-unit}: what it said when it was read, and its element, to edit. */
final class Unit {
  private static final String REMOVED = "removed:";
  private static final String NEW = "new";

  /** Weblate and Poedit flag this state, but show the needs-review ones as finished. */
  private static final String TO_REVIEW = "needs-adaptation";

  /** A name or a cry may well be the same in two languages. A longer text is not. */
  private static final int MOST_LETTERS_ALIKE = 20;

  private static final Pattern LINE_BREAK = Pattern.compile("(?<![ \t])[ \t]*+\n\\s*+");

  final TextIdentity line;

  /** The translation; empty if there is none. */
  final String target;

  /** Whether its text had left the story when it was written. */
  final boolean removed;

  private final Element element;
  private final Element targetElement;
  private final String source;
  private final boolean inheritsSpace;
  private final boolean unmarkedCopy;
  private final boolean partial;

  Unit(Element element, boolean inheritsSpace) {
    this.element = element;
    this.inheritsSpace = inheritsSpace;
    Element sourceElement = element.all("source").get(0);
    if (element.all("target").isEmpty()) {
      int before = Math.max(indexOf("source"), indexOf("seg-source"));
      element.children().add(before + 1, Element.of("target"));
    }
    targetElement = element.all("target").get(0);
    Inline inline = new Inline();
    source = inline.text(sourceElement);
    String typed = inline.text(targetElement);
    // Some tools fill each empty target or segment with its source, and leave the state as it was.
    boolean copy = TextIdentity.singleSpaced(typed).equals(TextIdentity.singleSpaced(source));
    boolean approved = element.attribute("approved").equals("yes");
    boolean untouched = state().equals("needs-translation") || (state().equals(NEW) && !approved);
    unmarkedCopy = copy && state().isEmpty() && !approved;
    partial = Segments.haveGap(element, targetElement, untouched);
    boolean keepsSpace = keepsSpace(targetElement, keepsSpace(element, inheritsSpace));
    target = (untouched && copy) || typed.isBlank() ? "" : withoutLayout(typed, keepsSpace);
    String id = element.attribute("id");
    removed = id.startsWith(REMOVED);
    line =
        TextIdentity.of(
            id.substring(removed ? REMOVED.length() : 0),
            source,
            UnitContext.read(element, UnitContext.PLACE),
            UnitContext.read(element, UnitContext.SPEAKER));
  }

  /** One with no translation yet. */
  static Unit of(Text text, TranslatorContext translatorContext) {
    Element element = Element.of("trans-unit", translatorContext.source(text));
    return new Unit(element.with("id", text.key()).with("xml:space", "preserve"), true);
  }

  static boolean keepsSpace(Element element, boolean inherited) {
    String space = element.attribute("xml:space");
    return space.isEmpty() ? inherited : space.equals("preserve");
  }

  /** Drops the indentation of a target that an editor has put on lines of its own, or wrapped. */
  private String withoutLayout(String typed, boolean keepsSpace) {
    String text = source.equals(source.trim()) ? typed.trim() : typed;
    return keepsSpace
        ? text
        : LINE_BREAK.matcher(text).replaceAll(source.trim().contains("\n") ? "\n" : " ");
  }

  private int indexOf(String name) {
    List<Element> found = element.all(name);
    return found.isEmpty() ? -1 : element.children().indexOf(found.get(0));
  }

  private String state() {
    return targetElement.attribute("state");
  }

  Span span() {
    return targetElement.span();
  }

  /** Whether it gives away that a tool filled the file's empty targets, and marked none. */
  boolean isFilledByTool() {
    return unmarkedCopy && TextIdentity.letters(source) > MOST_LETTERS_ALIKE;
  }

  /** The unit as it is to be read in a file that a tool has filled. */
  Unit withoutCopy() {
    if (!unmarkedCopy) {
      return this;
    }
    targetElement.with("state", NEW);
    return new Unit(element, inheritsSpace);
  }

  /** Whether it has a whole translation that nobody has yet to edit or review. */
  boolean isFinished() {
    return !target.isEmpty() && !partial && !state().startsWith("needs-");
  }

  /** Whether someone has said that it is meant just as it stands. */
  boolean isSignedOff() {
    return state().equals("signed-off");
  }

  /** Whether it holds anything that a story cannot give again. */
  boolean holdsWork() {
    return !target.isEmpty()
        || element.children().stream()
            .anyMatch(
                child ->
                    !UnitContext.isGenerated(child, line)
                        && !(child instanceof Element part
                            && part.name().matches("source|seg-source|target")));
  }

  /** Edits it to stand for a text of the story as it is now. */
  Element moveTo(Text text, TranslatorContext translatorContext, boolean needsReview) {
    TextIdentity now = TextIdentity.of(text);
    element.with("id", text.key());
    if (removed) {
      element.attributes().remove("translate");
    }
    if (!source.equals(Xml.legal(text.source()))) {
      replaceSource(translatorContext.source(text), !now.source().equals(line.source()));
    }
    update(now, needsReview);
    translatorContext.notes(text).forEach(element::add);
    return element;
  }

  private void replaceSource(Element now, boolean reworded) {
    Element old = (Element) element.children().set(indexOf("source"), now);
    element.children().removeAll(element.all("seg-source"));
    if (target.isEmpty()) {
      targetElement.children().clear();
      return;
    }
    Inline.detach(old, targetElement);
    if (reworded) {
      Element previous = Element.of("alt-trans", old, Element.of("target", target));
      element.add(previous.with("alttranstype", "previous-version"));
    }
  }

  /** Edits it to be kept although its text is gone, under an id that is not yet taken. */
  Element retire(Set<String> takenIds) {
    String id = REMOVED + line.key();
    for (int repeat = 2; !takenIds.add(id); repeat++) {
      id = REMOVED + line.key() + "#" + repeat;
    }
    return update(line, false).with("id", id).with("translate", "no");
  }

  private Element update(TextIdentity now, boolean needsReview) {
    boolean segmented = !element.all("seg-source").isEmpty();
    if (!segmented) {
      Segments.join(element, targetElement);
    }
    if (target.isEmpty()) {
      mark(NEW);
    } else if (needsReview || (partial && !segmented) || hasUnseenReviewMark()) {
      mark(TO_REVIEW);
    }
    element.children().removeIf(child -> UnitContext.isGenerated(child, line));
    UnitContext.of(now).forEach(element::add);
    return element;
  }

  /** Files with named context groups were marked for review with a state that tools pass over. */
  private boolean hasUnseenReviewMark() {
    return state().equals("needs-review-translation")
        && (element.all("context-group").stream()
                .anyMatch(group -> group.attribute("name").equals("storykiln"))
            || element.all("alt-trans").stream()
                .anyMatch(old -> old.attribute("alttranstype").equals("previous-version")));
  }

  private void mark(String state) {
    targetElement.with("state", state);
    element.attributes().remove("approved");
  }
}
