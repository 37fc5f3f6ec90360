package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.lower.PassageDraft.Slot;
import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Spells out a run of pieces for the translator, and gives each phrase and value its position. */
final class PassageSpeller {
  final PassageDraft draft;
  final List<Slot> slots = new ArrayList<>();

  /** The branches that are part of it, and so are no passages of their own. */
  final List<List<Part>> branches = new ArrayList<>();

  private final StringBuilder text = new StringBuilder();
  private final Set<String> names = new HashSet<>();
  private final Map<String, Integer> nameUses = new HashMap<>();
  private int branchCount;

  /** Takes a run that {@linkplain Pieces#isPassage is one}. */
  PassageSpeller(List<Part> run) {
    int start = 0;
    int end = run.size();
    while (!Pieces.isSolid(run.get(start))) {
      start++;
    }
    while (!Pieces.isSolid(run.get(end - 1))) {
      end--;
    }
    draft = new PassageDraft(run.get(start).span().to(run.get(end - 1).span()));
    spell(run.subList(start, end), true, false, false);
    String spelled = text.toString();
    draft.source = Blanks.trim(spelled);
    draft.before = spelled.substring(0, spelled.indexOf(draft.source));
    draft.after = spelled.substring(draft.before.length() + draft.source.length());
    Pieces.addTags(run, draft.tags);
    if (Pieces.any(run.subList(0, start), Part.Glue.class::isInstance)) {
      draft.notes.add("It is glued to the text before it.");
    }
    if (Pieces.any(run.subList(end, run.size()), Part.Glue.class::isInstance)) {
      draft.notes.add("It is glued to the text after it.");
    }
  }

  private int nextPosition() {
    return slots.size() * 2;
  }

  private void spell(List<Part> parts, boolean atStart, boolean afterText, boolean beforeText) {
    boolean anySolid = Pieces.any(parts, Pieces::isSolid);
    int proseAhead = 0;
    for (Part part : parts) {
      proseAhead += part instanceof Part.Prose && Pieces.isSolid(part) ? 1 : 0;
    }
    boolean proseAfter = afterText;
    int at = -1;
    for (Part part : parts) {
      // A space before all else stays where it is printed, since the start of a line drops it.
      boolean outside = atStart && at < 0 && anySolid && !Pieces.isSolid(part);
      if (part instanceof Part.Prose prose && !outside) {
        text.append(Passage.escape(prose.text()));
      }
      if (!Pieces.isSolid(part)) {
        continue;
      }
      at++;
      if (part instanceof Part.Prose) {
        slots.add(new Slot(draft, part, nextPosition()));
        proseAfter = true;
        proseAhead--;
      } else if (Pieces.hasWords(part)) {
        spellBranches(part, atStart && at == 0, proseAfter, beforeText || proseAhead > 0);
      } else {
        spellValue(part, proseAfter, beforeText || proseAhead > 0);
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
      draft.notes.add("{" + name + "} is " + written + ".");
    }
    draft.codes.add(new Passage.Insertion(name, nextPosition(), afterText, beforeText));
    slots.add(new Slot(draft, part, nextPosition()));
    draft.hasValues = true;
    text.append('{').append(name).append('}');
  }

  private void spellBranches(Part braces, boolean atStart, boolean afterText, boolean beforeText) {
    int start = nextPosition();
    String blank = "";
    List<List<Part>> arms = Pieces.arms(braces);
    for (int i = 0; i < arms.size(); i++) {
      List<Part> arm = arms.get(i);
      branches.add(arm);
      boolean solid = Pieces.any(arm, Pieces::isSolid);
      if (!solid && !(blank.isEmpty() && Pieces.any(arm, Part.Prose.class::isInstance))) {
        continue;
      }
      String name = Integer.toString(++branchCount);
      draft.notes.add("<" + name + "> " + occasion(braces, i));
      int first = nextPosition();
      text.append('<').append(name).append('>');
      spell(arm, atStart, afterText, beforeText);
      text.append("</").append(name).append('>');
      if (solid) {
        draft.codes.add(new Passage.Branch(name, first, nextPosition() - 1, false));
      } else {
        blank = name;
      }
    }
    if (!blank.isEmpty()) {
      draft.codes.add(new Passage.Branch(blank, start, nextPosition() - 1, true));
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
