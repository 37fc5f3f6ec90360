package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.ink.types.TypeInference;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a whole story: its state, each knot and stitch, and the ways in. */
public final class InkLowering {
  /** Recursion is ink's only loop inside a function. */
  private static final int CALL_LIMIT = 100_000;

  private final LoweringContext context;
  private final ResolvedStory resolved;
  private final StoryBuilder story;
  private final BlockEmitter out;
  private final PartLowering parts;

  private InkLowering(StoryBuilder story, ResolvedStory resolved) {
    this.context = new LoweringContext(story, resolved, TypeInference.of(resolved));
    this.resolved = resolved;
    this.story = story;
    this.out = context.out;
    this.parts = new PartLowering(context);
  }

  /** Takes a story that has no errors. */
  public static void lower(
      ResolvedStory resolved, @Nullable Expr goal, StoryBuilder story, Diagnostics diagnostics) {
    InkLowering lowering = new InkLowering(story, resolved);
    lowering.declare(resolved.manuscript());
    if (goal != null) {
      lowering.goal(goal, diagnostics);
    }
    lowering.lower();
  }

  /** The checker works it out on a screen, where no statement can run and no temporary lives. */
  private void goal(Expr written, Diagnostics diagnostics) {
    List<Statement> statements = new ArrayList<>();
    context.enter(resolved.top(), List.of());
    out.resume(new BlockEmitter.Position(statements, true));
    Condition goal = parts.expressions.test(written);
    out.suspend();
    boolean readsTemporary =
        Trees.parts(goal).stream()
            .anyMatch(
                part ->
                    part instanceof Value.Read read
                        && read.variable().storage() != VariableSymbol.Storage.GLOBAL);
    if (!statements.isEmpty() || readsTemporary) {
      diagnostics.error(
          written.span(), "a goal can only compare global variables, lists and read counts");
    }
    story.setGoal(goal);
  }

  private void lower() {
    story.setCallLimit(CALL_LIMIT);
    top();
    EntryStubs stubs = new EntryStubs(context);
    for (Container container : resolved.containers()) {
      List<String> tags = leadingTags(container.body());
      if (container.rank() != Container.Rank.LABEL) {
        knot(container, tags);
      }
      stubs.add(container, tags);
    }
    out.finish();
    context.passages.finish();
    story.finish(context.block(resolved.top()));
  }

  private void declare(Manuscript manuscript) {
    manuscript.files().forEach(story::addFile);
    manuscript.files().forEach(file -> RenameComments.read(file, story.header()));
    for (Manuscript.ListDefinition list : manuscript.lists()) {
      String name = list.name().path();
      List<ListItem> initial = new ArrayList<>();
      for (Manuscript.ItemDefinition each : list.items()) {
        ListItem item = new ListItem(name, each.name().path(), each.value());
        story.addListItem(item);
        if (each.initial()) {
          initial.add(item);
        }
      }
      List<String> origins = initial.isEmpty() ? List.of(name) : List.of();
      context.state.declare(resolved.variable(list.name()), ExprLowering.list(initial, origins));
    }
    for (Manuscript.Initializer variable : manuscript.variables()) {
      Operand initial = parts.expressions.lower(variable.value());
      context.state.declare(resolved.variable(variable.name()), initial);
    }
    GameDeclarations game = new GameDeclarations(context);
    Set<String> functions = new HashSet<>();
    manuscript.knots().forEach(knot -> functions.add(knot.signature().name().path()));
    for (Manuscript.Signature external : manuscript.externals()) {
      String name = external.name().path();
      parts.expressions.calls.declare(external, functions.contains(name), game.answersOf(name));
    }
  }

  private void top() {
    Container top = resolved.top();
    List<String> tags = leadingTags(top.body());
    story.header().describe(field(tags, "title"), field(tags, "description"), tags);
    context.enter(top, tags);
    out.start(context.block(top), true);
    Span end = top.body().isEmpty() ? top.span() : PartLowering.lastSpan(top.body());
    parts.lowerTop(top.body(), end);
  }

  private static String field(List<String> tags, String name) {
    for (String tag : tags) {
      int colon = tag.indexOf(':');
      if (colon >= 0 && tag.substring(0, colon).strip().equalsIgnoreCase(name)) {
        return tag.substring(colon + 1).strip();
      }
    }
    return "";
  }

  private void knot(Container container, List<String> tags) {
    Span span = container.span();
    context.enter(container, tags);
    out.start(context.block(container), context.inFunction());
    for (int i = 0; i < container.parameters().size(); i++) {
      InkVariable parameter = container.parameters().get(i);
      Value passed = new Value.Read(story.argument(i));
      if (context.inFunction() || InkState.isReference(parameter)) {
        out.add(new Statement.Assign(context.state.symbol(parameter), passed, span));
      } else {
        context.state.assign(parameter, Operand.of(passed, context.types.of(parameter)), span);
      }
    }
    parts.lower(container.body());
    Container stitch = container.defaultStitch();
    if (stitch != null) {
      context.visits.enter(stitch, container, span);
      out.flowTo(context.block(stitch), span);
    } else if (!context.inFunction()) {
      context.runOut(container.body().isEmpty() ? span : PartLowering.lastSpan(container.body()));
    } else if (out.isReachable()) {
      parts.expressions.calls.functionReturn(Operand.nothing(), span);
    }
  }

  /** The plain tags that stand before anything else. */
  private static List<String> leadingTags(List<Part> body) {
    List<String> tags = new ArrayList<>();
    collectTags(body, tags);
    return List.copyOf(tags);
  }

  private static boolean collectTags(List<Part> body, List<String> tags) {
    for (Part part : body) {
      String text = part instanceof Part.Tag tag ? tag.text() : null;
      if (text != null) {
        tags.add(text);
      } else if (!(part instanceof Part.Gap
          || (part instanceof Part.TextLine line && collectTags(line.pieces(), tags))
          || (part instanceof Part.Weave weave && collectTags(weave.parts(), tags)))) {
        return false;
      }
    }
    return true;
  }
}
