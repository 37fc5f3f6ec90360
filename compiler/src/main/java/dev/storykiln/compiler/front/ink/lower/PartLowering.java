package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Blanks;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.InfixOperator;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers lines and weaves. It recurses only where they nest, not from one gather to the next. */
final class PartLowering implements Part.Visitor {
  private record Gathering(Label block, int depth) {}

  final ExprLowering expressions;
  private final LoweringContext context;
  private final BlockEmitter out;
  private final InkState state;
  private final AlternativesLowering alternatives;
  private final OfferLowering offers;

  /** The next gather below, where a branch goes that does not divert. */
  private @Nullable Gathering nextGather;

  private boolean inTag;

  PartLowering(LoweringContext context) {
    this.context = context;
    this.out = context.out;
    this.state = context.state;
    this.expressions = new ExprLowering(context, this::lower);
    this.alternatives = new AlternativesLowering(context, this::lower);
    this.offers = new OfferLowering(context, expressions);
  }

  /**
   * Lowers one level of a weave. The flow runs through it up to the first gather that has choices
   * to gather, and from there goes on with what follows the weave; the rest is reached by choosing.
   */
  void lower(List<Part> parts) {
    context.passages.scan(parts);
    Gathering outerGather = nextGather;
    Deque<Gathering> gathers = new ArrayDeque<>();
    for (Part part : parts) {
      if (part instanceof Part.Gather gather) {
        gathers.add(new Gathering(block(gather.label(), "gather"), gather.depth()));
      }
    }
    BlockEmitter.Position firstPass = null;
    Span offered = null;
    Part.Gather looseGather = null;
    for (Part part : parts) {
      if (part instanceof Part.Gather gather) {
        if (offered == null) {
          out.flowTo(gathers.element().block(), gather.span());
        } else if (firstPass == null) {
          firstPass = out.suspend();
        } else {
          context.runOut(offered);
        }
        startGather(gather, gathers.remove().block());
        offered = null;
        looseGather = gather;
      } else if (part instanceof Part.Bullet || part instanceof Part.Weave) {
        offered = part instanceof Part.Bullet ? part.span() : offered;
        looseGather = null;
      }
      nextGather = gathers.isEmpty() ? outerGather : gathers.element();
      context.passages.lower(part, () -> state.withScratch(() -> part.accept(this)));
    }
    nextGather = outerGather;
    // An included file's last gather can be as deep as the next one, and then does not lead to it.
    if (looseGather != null && outerGather != null && looseGather.depth() != outerGather.depth()) {
      out.flowTo(outerGather.block(), lastSpan(parts));
    }
    if (firstPass != null) {
      context.runOut(lastSpan(parts));
      out.resume(firstPass);
    }
  }

  /** Lowers the story's top, whose loose ends ink gathers into a last {@code -> DONE}. */
  void lowerTop(List<Part> parts, Span end) {
    List<Part> gathered = new ArrayList<>(parts);
    gathered.add(new Part.Gather(1, null, end));
    gathered.add(new Part.Divert(Part.Manner.JUMP, context.resolved.done(), List.of(), end));
    lower(gathered);
    if (out.isReachable()) {
      context.end(Referent.Terminus.DONE, end);
    }
  }

  static Span lastSpan(List<Part> parts) {
    return parts.get(parts.size() - 1).span();
  }

  private Label block(Expr.@Nullable Mention label, String kind) {
    return label == null
        ? context.story.label(context.place() + " (" + kind + ")")
        : context.block(context.resolved.container(label));
  }

  private void startGather(Part.Gather gather, Label block) {
    if (isDivertedTo(gather.label())) {
      out.start(block);
    } else {
      out.startJoin(block);
    }
  }

  /** Only a divert can reach a label in the middle of a line. */
  private boolean isDivertedTo(Expr.@Nullable Mention label) {
    if (label == null) {
      return false;
    }
    Container place = context.resolved.container(label);
    return place.is(Container.Use.CALLED)
        || context.resolved.has(ResolvedStory.Feature.INDIRECT_DIVERTS);
  }

  @Override
  public void gather(Part.Gather gather) {
    if (gather.label() != null) {
      context.visits.count(context.resolved.container(gather.label()), gather.span());
    }
  }

  @Override
  public void bullet(Part.Bullet choice) {
    Label body = block(choice.label(), "choice");
    FlagSymbol taken = offers.offer(choice, body);
    BlockEmitter.Position offering = out.suspend();
    Part.ChoiceText wording = choice.wording();
    boolean startsScreen = wording != null && !isDivertedTo(choice.label());
    out.start(body, startsScreen);
    if (choice.label() != null) {
      context.visits.count(context.resolved.container(choice.label()), choice.span());
      if (taken != null) {
        // A divert to the label uses the choice up too.
        out.add(new Statement.SetFlag(taken, true));
      }
    }
    List<Part> lines = joined(wording == null ? List.of() : wording.start(), choice.body());
    if (startsScreen && lines.get(0) instanceof Part.Prose gap && Blanks.isBlank(gap.text())) {
      lines.remove(0);
    }
    lower(lines);
    Part last = choice.body().get(choice.body().size() - 1);
    if (nextGather == null || last instanceof Part.Weave) {
      context.runOut(last.span());
    } else {
      out.flowTo(nextGather.block(), last.span());
    }
    out.resume(offering);
  }

  /** What a taken choice prints, with the prose on both sides of its brackets as one piece. */
  private static List<Part> joined(List<Part> start, List<Part> rest) {
    List<Part> all = new ArrayList<>(start);
    all.addAll(rest);
    int seam = start.size();
    if (seam > 0
        && all.get(seam - 1) instanceof Part.Prose before
        && all.get(seam) instanceof Part.Prose after) {
      all.set(
          seam - 1, new Part.Prose(before.text() + after.text(), before.span().to(after.span())));
      all.remove(seam);
    }
    return all;
  }

  @Override
  public void weave(Part.Weave weave) {
    lower(weave.parts());
  }

  @Override
  public void textLine(Part.TextLine line) {
    lower(line.pieces());
  }

  @Override
  public void prose(Part.Prose prose) {
    if (out.isReachable() || !Blanks.isBlank(prose.text())) {
      Text text = context.phrase(prose.text(), prose.span());
      Datum phrase = new Datum.Phrase(context.passages.phrase(prose, text));
      out.add(new Statement.Print(new Value.Literal(phrase), prose.span()));
    }
  }

  /** ink drops every newline of a function that prints nothing else. */
  @Override
  public void lineBreak(Part.LineBreak lineBreak) {
    if (!context.inFunction() || context.scope().is(Container.Use.PRINTS)) {
      out.newline(lineBreak.span());
    }
  }

  @Override
  public void glue(Part.Glue glue) {
    out.add(Statement.Control.GLUE);
  }

  @Override
  public void tag(Part.Tag tag) {
    out.add(Statement.Control.BEGIN_TAG);
    boolean outer = inTag;
    inTag = true;
    lower(tag.pieces());
    inTag = outer;
    if (out.isReachable()) {
      out.add(Statement.Control.END_TAG);
    }
  }

  @Override
  public void interpolation(Part.Interpolation interpolation) {
    Operand shown = expressions.lower(interpolation.value());
    if (shown.mayFail() || !shown.types().equals(TypeSet.NOTHING)) {
      out.add(new Statement.Print(shown.value(), interpolation.value().span()));
    }
  }

  @Override
  public void conditional(Part.Conditional conditional) {
    Expr subject = conditional.subject();
    Operand held =
        subject == null ? null : state.settle(expressions.lower(subject), subject.span());
    List<BlockEmitter.Alternative> arms = new ArrayList<>();
    for (Part.Clause clause : conditional.clauses()) {
      arms.add(
          new BlockEmitter.Alternative(
              () -> test(held, clause.test()), () -> lower(clause.body())));
    }
    out.select(arms, () -> lower(conditional.otherwise()), conditional.span());
    endTagIn(conditional);
  }

  /** ink ends a branch's tag after the braces, whichever branch ran, and glue cannot pass that. */
  private void endTagIn(Part braces) {
    if (!inTag && out.isReachable() && Pieces.anyInside(braces, Part.Tag.class::isInstance)) {
      out.add(Statement.Control.END_TAG);
    }
  }

  private Condition test(@Nullable Operand subject, Expr test) {
    return subject == null
        ? expressions.test(test)
        : expressions.combine(subject, InfixOperator.EQUAL, test, test.span()).test(test.span());
  }

  @Override
  public void alternatives(Part.Alternatives written) {
    alternatives.lower(written);
    endTagIn(written);
  }

  @Override
  public void divert(Part.Divert divert) {
    leaveTag();
    expressions.calls.divert(divert);
  }

  @Override
  public void tunnelReturn(Part.TunnelReturn back) {
    leaveTag();
    expressions.calls.tunnelReturn(back);
  }

  /** A divert in a tag's braces ends the tag. */
  private void leaveTag() {
    if (inTag) {
      out.add(Statement.Control.END_TAG);
    }
  }

  @Override
  public void assignment(Part.Assignment assignment) {
    InkVariable variable = context.resolved.variable(assignment.variable());
    state.assign(variable, expressions.lower(assignment.value()), assignment.span());
  }

  @Override
  public void callLine(Part.CallLine line) {
    Operand dropped = expressions.invoke(line.call(), false);
    if (dropped.mayFail()) {
      state.settle(dropped, line.span());
    }
  }

  @Override
  public void functionReturn(Part.FunctionReturn back) {
    Operand result = back.value() == null ? Operand.nothing() : expressions.lower(back.value());
    if (context.inFunction()) {
      expressions.calls.functionReturn(result, back.span());
    } else {
      out.add(new Statement.Fail("only a function can return", back.span()));
    }
  }

  @Override
  public void gap(Part.Gap gap) {}
}
