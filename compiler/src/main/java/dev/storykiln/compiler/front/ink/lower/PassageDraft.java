package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Spells out a run of pieces for the translator, and gives each phrase and value its position. */
final class PassageDraft {
  /** A phrase or a value. */
  record Slot(PassageDraft draft, Part part, int position) {}

  final Span span;
  final List<Slot> slots = new ArrayList<>();

  /** The branches that are part of it, and so are no passages of their own. */
  final List<List<Part>> branches = new ArrayList<>();

  final List<Passage.PlacedPhrase> phrases = new ArrayList<>();
  final List<Passage.Code> codes = new ArrayList<>();
  final List<String> tags = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  final String before;
  final String source;
  final String after;
  int stamp;
  boolean hasValues;

  private final StringBuilder text = new StringBuilder();
  private final Set<String> names = new HashSet<>();
  private final Map<String, Integer> nameUses = new HashMap<>();
  private int branchCount;

  /** Takes a run that {@linkplain Pieces#isPassage is one}. */
  PassageDraft(List<Part> run) {
    List<Part> solid = run.stream().filter(Pieces::isSolid).toList();
    Part first = solid.get(0);
    Part last = solid.get(solid.size() - 1);
    span = first.span().to(last.span());
    int start = 0;
    int end = run.size();
    while (run.get(start).span().start() != first.span().start()) {
      start++;
    }
    while (run.get(end - 1).span().start() != last.span().start()) {
      end--;
    }
    spell(run.subList(start, end), true, false, false);
    source = Blanks.trim(text.toString());
    before = text.substring(0, text.indexOf(source));
    after = text.substring(before.length() + source.length());
    Pieces.addTags(run, tags);
    if (run.subList(0, start).stream().anyMatch(Part.Glue.class::isInstance)) {
      notes.add("It is glued to the text before it.");
    }
    if (run.subList(end, run.size()).stream().anyMatch(Part.Glue.class::isInstance)) {
      notes.add("It is glued to the text after it.");
    }
  }

  private int nextPosition() {
    return slots.size() * 2;
  }

  private void spell(List<Part> parts, boolean atStart, boolean afterText, boolean beforeText) {
    List<Part> solid = parts.stream().filter(Pieces::isSolid).toList();
    long proseAhead = solid.stream().filter(Part.Prose.class::isInstance).count();
    boolean proseBehind = afterText;
    int at = -1;
    for (Part part : parts) {
      // A space before all else stays where it is printed, since the start of a line drops it.
      boolean outside = atStart && at < 0 && !solid.isEmpty() && !Pieces.isSolid(part);
      if (part instanceof Part.Prose prose && !outside) {
        text.append(Passage.escape(prose.text()));
      }
      if (!Pieces.isSolid(part)) {
        continue;
      }
      at++;
      if (part instanceof Part.Prose) {
        slots.add(new Slot(this, part, nextPosition()));
        proseBehind = true;
        proseAhead--;
      } else if (Pieces.hasWords(part)) {
        spellBranches(part, atStart && at == 0, proseBehind, beforeText || proseAhead > 0);
      } else {
        spellValue(part, proseBehind, beforeText || proseAhead > 0);
      }
    }
  }

  private void spellValue(Part part, boolean afterText, boolean beforeText) {
    Expr value = part instanceof Part.Interpolation shown ? shown.value() : null;
    Expr named = value instanceof Expr.Invocation call ? call.callee() : value;
    String stem = named instanceof Expr.Mention mention ? mention.path() : "value";
    String name = stem;
    while (!names.add(name)) {
      name = stem + "_" + (nameUses.merge(stem, 1, Integer::sum) + 1);
    }
    String written = value == null ? part.span().text() : value.span().text().strip();
    if (!written.equals(name)) {
      notes.add("{" + name + "} is " + written + ".");
    }
    codes.add(new Passage.Insertion(name, nextPosition(), afterText, beforeText));
    slots.add(new Slot(this, part, nextPosition()));
    hasValues = true;
    text.append('{').append(name).append('}');
  }

  private void spellBranches(Part braces, boolean atStart, boolean afterText, boolean beforeText) {
    int start = nextPosition();
    String blank = "";
    List<List<Part>> arms = Pieces.arms(braces);
    for (int i = 0; i < arms.size(); i++) {
      List<Part> arm = arms.get(i);
      branches.add(arm);
      boolean solid = arm.stream().anyMatch(Pieces::isSolid);
      if (!solid && !(blank.isEmpty() && arm.stream().anyMatch(Part.Prose.class::isInstance))) {
        continue;
      }
      String name = Integer.toString(++branchCount);
      notes.add("<" + name + "> " + occasion(braces, i));
      int first = nextPosition();
      text.append('<').append(name).append('>');
      spell(arm, atStart, afterText, beforeText);
      text.append("</").append(name).append('>');
      if (solid) {
        codes.add(new Passage.Branch(name, first, nextPosition() - 1, false));
      } else {
        blank = name;
      }
    }
    if (!blank.isEmpty()) {
      codes.add(new Passage.Branch(blank, start, nextPosition() - 1, true));
    }
  }

  private static String occasion(Part braces, int arm) {
    if (braces instanceof Part.Conditional conditional) {
      String test = conditional.clauses().get(0).test().span().text().strip();
      return (arm == 0 ? "shows if " : "shows unless ") + test + ".";
    }
    Part.Alternatives alternatives = (Part.Alternatives) braces;
    return ("is " + (arm + 1) + " of " + alternatives.elements().size())
        + (alternatives.shuffled() ? " that show at random." : " that show in turn.");
  }
}
