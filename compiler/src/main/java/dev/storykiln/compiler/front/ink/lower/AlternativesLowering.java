package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lowers sequences, cycles and shuffles, to counters that never pass their number of elements. */
final class AlternativesLowering {
  /** What some alternatives remember. */
  private record Progress(@Nullable VariableSymbol counter, List<FlagSymbol> drawn) {}

  private final LoweringContext context;
  private final BlockEmitter out;
  private final Consumer<List<Part>> text;

  /** The start of a choice is lowered twice, to offer it and to repeat it, and has one state. */
  private final IdentityHashMap<Part.Alternatives, Progress> progresses = new IdentityHashMap<>();

  AlternativesLowering(LoweringContext context, Consumer<List<Part>> text) {
    this.context = context;
    this.out = context.out;
    this.text = text;
  }

  void lower(Part.Alternatives alternatives) {
    List<List<Part>> elements = alternatives.elements();
    Span span = alternatives.span();
    List<Part> last = elements.get(elements.size() - 1);
    boolean endsOnLast =
        alternatives.repeat() == Part.Repeat.STOPPING
            || (alternatives.repeat() == Part.Repeat.CYCLE && !alternatives.shuffled());
    int passing = endsOnLast ? elements.size() - 1 : elements.size();
    if (passing == 0) {
      text.accept(last);
      return;
    }
    Progress progress = progresses.computeIfAbsent(alternatives, key -> remember(key, passing));
    VariableSymbol position =
        alternatives.shuffled() ? draw(progress, span) : Objects.requireNonNull(progress.counter());
    List<BlockEmitter.Alternative> arms = new ArrayList<>();
    for (int i = 0; i < passing; i++) {
      int index = i;
      int number = alternatives.shuffled() ? i + 1 : i;
      Runnable body =
          () -> {
            if (!alternatives.shuffled()) {
              out.add(new Statement.Assign(position, new Value.Constant(index + 1L), span));
            }
            text.accept(elements.get(index));
          };
      arms.add(
          new BlockEmitter.Alternative(
              () -> InkState.compare(position, Condition.Relation.EQUAL, number, span), body));
    }
    Runnable otherwise =
        () -> {
          if (endsOnLast && alternatives.repeat() == Part.Repeat.CYCLE) {
            out.add(new Statement.Assign(position, new Value.Constant(0), span));
          }
          text.accept(endsOnLast ? last : List.of());
        };
    out.select(arms, otherwise, span);
  }

  private Progress remember(Part.Alternatives alternatives, int passing) {
    String ordinal = context.ordinal("sequence");
    Span span = alternatives.span();
    List<FlagSymbol> drawn = new ArrayList<>();
    for (int i = 1; i <= passing && alternatives.shuffled(); i++) {
      Key key = Key.of(Key.DRAWN, context.place(), ordinal, Integer.toString(i));
      drawn.add(context.story.names().newFlag(key, false, span));
    }
    if (alternatives.shuffled() && alternatives.repeat() == Part.Repeat.CYCLE) {
      return new Progress(null, drawn);
    }
    Key key = Key.of(Key.SEQUENCE, context.place(), ordinal);
    return new Progress(context.state.global(key, TypeSet.INT, new Value.Constant(0), span), drawn);
  }

  /** Gives the position that is drawn, or 0 once a shuffle that does not repeat is used up. */
  private VariableSymbol draw(Progress progress, Span span) {
    VariableSymbol position = context.state.scratch(TypeSet.INT, span);
    Statement draw = new Statement.Draw(progress.drawn(), position, span);
    VariableSymbol counter = progress.counter();
    out.add(
        counter == null
            ? draw
            : new Statement.If(
                InkState.compare(counter, Condition.Relation.LESS, progress.drawn().size(), span),
                List.of(InkState.increment(counter, span), draw),
                List.of(new Statement.Assign(position, new Value.Constant(0), span))));
    return position;
  }
}
