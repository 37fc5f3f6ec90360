package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Part;
import java.util.List;

/** Visits every part inside some others, for passes that care about a few kinds. */
public abstract class PartWalker implements Part.Visitor {
  void walk(List<Part> parts) {
    for (Part part : parts) {
      part.accept(this);
    }
  }

  /** Lines that may or may not run. */
  void branch(List<Part> parts) {
    walk(parts);
  }

  @Override
  public void textLine(Part.TextLine line) {
    walk(line.pieces());
  }

  @Override
  public void prose(Part.Prose prose) {}

  @Override
  public void lineBreak(Part.LineBreak lineBreak) {}

  @Override
  public void glue(Part.Glue glue) {}

  @Override
  public void tag(Part.Tag tag) {
    walk(tag.pieces());
  }

  @Override
  public void interpolation(Part.Interpolation interpolation) {}

  @Override
  public void conditional(Part.Conditional conditional) {
    for (Part.Clause clause : conditional.clauses()) {
      branch(clause.body());
    }
    branch(conditional.otherwise());
  }

  @Override
  public void alternatives(Part.Alternatives alternatives) {
    for (List<Part> element : alternatives.elements()) {
      branch(element);
    }
  }

  @Override
  public void divert(Part.Divert divert) {}

  @Override
  public void tunnelReturn(Part.TunnelReturn back) {}

  @Override
  public void assignment(Part.Assignment assignment) {}

  @Override
  public void callLine(Part.CallLine line) {}

  @Override
  public void functionReturn(Part.FunctionReturn back) {}

  @Override
  public void gap(Part.Gap gap) {}

  @Override
  public void bullet(Part.Bullet choice) {
    Part.ChoiceText wording = choice.wording();
    if (wording != null) {
      branch(wording.start());
      branch(wording.bracketed());
    }
    walk(choice.body());
  }

  @Override
  public void gather(Part.Gather gather) {}

  @Override
  public void weave(Part.Weave weave) {
    walk(weave.parts());
  }
}
