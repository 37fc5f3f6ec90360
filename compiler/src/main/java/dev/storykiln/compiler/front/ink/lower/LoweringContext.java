package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.Container;
import dev.storykiln.compiler.front.ink.resolve.Referent;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.types.TypeInference;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the parts of the lowering share: the story so far, and the knot or stitch at hand. */
final class LoweringContext {
  final StoryBuilder story;
  final ResolvedStory resolved;
  final TypeInference types;
  final BlockEmitter out;
  final InkState state;
  final VisitCounts visits;
  final Passages passages;

  private final Text noTitle;
  private final Map<Container, Label> blocks = new HashMap<>();
  private final Map<String, Text> strings = new HashMap<>();
  private final Map<String, Integer> ordinals = new HashMap<>();

  private Container scope;
  private @Nullable LocationSymbol location;

  LoweringContext(StoryBuilder story, ResolvedStory resolved, TypeInference types) {
    this.story = story;
    this.resolved = resolved;
    this.types = types;
    this.out = new BlockEmitter(story);
    this.state = new InkState(story, resolved, types, out);
    this.visits = new VisitCounts(story, resolved, state, out);
    this.passages = new Passages(this);
    this.scope = resolved.top();
    this.noTitle = story.script().phrase("untitled", new Snippet("", scope.span()), "");
  }

  void enter(Container container, List<String> tags) {
    scope = container;
    ordinals.clear();

    location = inFunction() ? null : story.location(place(), noTitle, "", tags, container.span());
  }

  Container scope() {
    return scope;
  }

  boolean inFunction() {
    return scope.rank() == Container.Rank.FUNCTION;
  }

  String place() {
    return scope.path();
  }

  LocationSymbol location() {
    return Objects.requireNonNull(location);
  }

  /** Where a container's own lines start, after its visit is counted unless it is a label. */
  Label block(Container container) {
    return blocks.computeIfAbsent(container, key -> story.label(key.path()));
  }

  /** Numbers the things of one kind in this place, from 1. */
  String ordinal(String kind) {
    return ordinals.merge(kind, 1, Integer::sum).toString();
  }

  Text phrase(String text, Span span) {
    return story.script().phrase(place(), new Snippet(text, span), inFunction() ? "" : place());
  }

  Operand string(String text, Span span) {
    Text phrase =
        strings.computeIfAbsent(
            text,
            key -> passages.string(story.script().phrase("string", new Snippet(text, span), "")));
    return Operand.of(new Datum.Phrase(phrase), TypeSet.STRING);
  }

  void end(Referent.Terminus terminus, Span span) {
    boolean forGood = terminus == Referent.Terminus.END;
    // Each has a menu of its own, so that a save knows at which it stands.
    Menu menu = menu(forGood ? 0 : Menu.UNLIMITED, Menu.EndingKind.UNMARKED, span);
    out.add(forGood ? new Statement.Await(menu) : new Statement.Finish(menu));
  }

  /** Ends the flow for want of more lines, if it gets here. */
  void runOut(Span span) {
    if (out.isReachable()) {
      out.add(new Statement.Finish(menu(Menu.UNLIMITED, Menu.EndingKind.STUCK, span)));
    }
  }

  private Menu menu(int limit, Menu.EndingKind ending, Span span) {
    return story.menu(location(), List.of(), limit, ending, span);
  }
}
