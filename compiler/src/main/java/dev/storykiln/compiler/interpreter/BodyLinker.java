package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Lines;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.spi.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Links one body's statements into continuations, last to first. As a visitor, it gives the one for
 * a statement that is followed by {@link #below}.
 */
final class BodyLinker implements Statement.Visitor<Continuation> {
  private final Interpreter interpreter;
  private final Layout layout;
  private final Entries entries;
  private final Evaluators evaluators;
  private Continuation below = step -> null;
  private int nextPause;

  BodyLinker(Interpreter interpreter, int body) {
    this.interpreter = interpreter;
    this.layout = interpreter.layout;
    this.entries = layout.entries();
    this.evaluators = new Evaluators(layout);
    this.nextPause = entries.firstPause(body + 1);
  }

  Continuation link(List<Statement> statements) {
    for (int i = statements.size() - 1; i >= 0; i--) {
      Statement statement = statements.get(i);
      if (entries.hasPauseAfter(statement) && !(statement instanceof Statement.LineEnd)) {
        interpreter.resumeAt(--nextPause, below);
      }
      below = statement.accept(this);
    }
    return below;
  }

  private Continuation then(Consumer<Step> effect) {
    Continuation next = below;
    return step -> {
      effect.accept(step);
      return next;
    };
  }

  /** Takes what ends a line, and tells whether play is to pause there. */
  private Continuation thenPauseIf(Predicate<Step> lineEnd) {
    Continuation next = below;
    int pause = --nextPause;
    interpreter.resumeAt(pause, next);
    return step -> {
      if (lineEnd.test(step)) {
        step.pause(pause);
        return null;
      }
      return next;
    };
  }

  private Continuation blaming(Span span, Continuation failing) {
    int site = layout.site(span);
    return step -> {
      step.site = site;
      return failing.run(step);
    };
  }

  private Continuation assigning(VariableSymbol variable, ToLongFunction<Step> value) {
    int place = layout.place(variable);
    Range bounds = variable.bounds();
    ObjLongConsumer<Step> store =
        switch (variable.storage()) {
          case GLOBAL -> (step, word) -> step.write(place, word);
          case LOCAL -> (step, word) -> step.stack.slots[step.stack.base + place] = word;
          case REGISTER -> (step, word) -> step.registers[place] = word;
        };
    Continuation next = below;
    return step -> {
      store.accept(step, bounds.clamp(value.applyAsLong(step)));
      return next;
    };
  }

  private ToLongFunction<Step> read(VariableSymbol variable) {
    return evaluators.read(new Value.Read(variable));
  }

  @Override
  public Continuation setFlag(Statement.SetFlag set) {
    int bit = layout.bit(set.flag());
    boolean value = set.value();
    Continuation next = below;
    return step -> {
      step.setFlag(bit, value);
      return next;
    };
  }

  @Override
  public Continuation assign(Statement.Assign assign) {
    return assigning(assign.variable(), evaluators.of(assign.value(), assign.span()));
  }

  @Override
  public Continuation store(Statement.Store store) {
    ToLongFunction<Step> reference = read(store.reference());
    ToLongFunction<Step> value = store.value().accept(evaluators);
    return blaming(
        store.span(),
        then(step -> step.store(reference.applyAsLong(step), value.applyAsLong(step))));
  }

  @Override
  public Continuation draw(Statement.Draw draw) {
    int first = layout.bit(draw.drawn().get(0));
    return blaming(
        draw.span(), assigning(draw.result(), step -> step.draw(first, draw.drawn().size())));
  }

  @Override
  public Continuation callGame(Statement.CallGame call) {
    return blaming(call.span(), then(step -> step.callGame(call.function().index())));
  }

  @Override
  public Continuation branch(Statement.If branch) {
    Continuation join = below;
    Continuation otherwise = link(branch.otherwise());
    below = join;
    Continuation then = link(branch.then());
    Predicate<Step> condition = evaluators.of(branch.condition());
    return step -> condition.test(step) ? then : otherwise;
  }

  @Override
  public Continuation reset(Statement.Reset reset) {
    return then(Step::reset);
  }

  @Override
  public Continuation say(Statement.Say say) {
    int entry = entries.of(say);
    below = thenPauseIf(step -> step.screen.lines.say(entry));
    return capturing(say, List.of());
  }

  @Override
  public Continuation cue(Statement.Cue cue) {
    int entry = entries.of(cue);
    int values = interpreter.wording.captures(cue).length + cue.values().size();
    below = thenPauseIf(step -> step.screen.lines.cue(entry, values));
    below = capturing(cue, cue.values());
    if (cue.sets() == null) {
      return below;
    }
    int word = layout.word(cue.sets().property());
    long value = layout.literals().word(cue.sets().value());
    return then(step -> step.write(word, value));
  }

  private Continuation capturing(Statement.Shown line, List<VariableSymbol> further) {
    List<ToLongFunction<Step>> values = new ArrayList<>();
    for (int word : interpreter.wording.captures(line)) {
      values.add(step -> step.words[word]);
    }
    further.forEach(variable -> values.add(read(variable)));
    return values.isEmpty()
        ? below
        : then(
            step -> {
              for (int i = 0; i < values.size(); i++) {
                step.screen.lines.add(values.get(i).applyAsLong(step));
              }
            });
  }

  @Override
  public Continuation print(Statement.Print print) {
    Datum.Mark mark = Datum.Mark.of(print);
    if (mark != null) {
      return layout.story().translations().isEmpty()
          ? below
          : then(step -> step.screen.lines.blank(mark.content()));
    }
    ToLongFunction<Step> value = evaluators.of(print.value(), print.span());
    return then(step -> step.print(value.applyAsLong(step)));
  }

  @Override
  public Continuation newline(Statement.Newline newline) {
    return thenPauseIf(step -> step.screen.lines.newline());
  }

  @Override
  public Continuation control(Statement.Control control) {
    Consumer<Lines> method = methodFor(control);
    return then(step -> method.accept(step.screen.lines));
  }

  static Consumer<Lines> methodFor(Statement.Control control) {
    return switch (control) {
      case GLUE -> Lines::glue;
      case BEGIN_TAG -> Lines::beginTag;
      case END_TAG -> Lines::endTag;
      case BEGIN_STRING -> Lines::beginString;
      case BEGIN_FUNCTION -> Lines::beginFunction;
      case END_FUNCTION -> Lines::endFunction;
    };
  }

  @Override
  public Continuation offer(Statement.Offer offer) {
    Predicate<Step> guard = evaluators.of(offer.choice().guard());
    ToLongFunction<Step> text = offer.text() == null ? step -> Screen.OWN_TEXT : read(offer.text());
    int entry = entries.of(offer);
    int live = layout.frames().liveAt(offer);
    Continuation next = below;
    Continuation offered =
        offer.fallback()
            ? then(step -> step.offerFallback(entry, live))
            : then(step -> step.offer(entry, live, text.applyAsLong(step)));
    return step -> guard.test(step) ? offered : next;
  }

  @Override
  public Continuation jump(Statement.Goto jump) {
    int target = jump.target().index();
    below = step -> interpreter.body(target);
    return jump.counted() ? blaming(jump.span(), then(Step::countJump)) : below;
  }

  @Override
  public Continuation dispatch(Statement.Dispatch dispatch) {
    ToLongFunction<Step> target = read(dispatch.target());
    return blaming(
        dispatch.span(), step -> interpreter.at(step.dispatch(target.applyAsLong(step))));
  }

  @Override
  public Continuation call(Statement.Call call) {
    int site = entries.of(call);
    int kept = layout.frames().liveAt(call.resume());
    int unset = layout.frames().liveAt(call.target());
    return blaming(
        call.span(),
        step -> {
          step.call(site, kept);
          step.stack.clearLocals(unset);
          return interpreter.body(call.target().index());
        });
  }

  @Override
  public Continuation fork(Statement.Fork fork) {
    int site = entries.of(fork);
    int live = layout.frames().liveAt(fork.resume());
    return blaming(
        fork.span(),
        step -> {
          step.fork(site, live);
          return interpreter.body(fork.target().index());
        });
  }

  @Override
  public Continuation leave(Statement.Return back) {
    return blaming(back.span(), step -> interpreter.at(step.leaveCall()));
  }

  @Override
  public Continuation await(Statement.Await await) {
    int menu = await.menu().index();
    return step -> interpreter.at(menu);
  }

  @Override
  public Continuation finish(Statement.Finish finish) {
    return blaming(
        finish.screen().span(), step -> interpreter.at(step.finish(finish.screen().index())));
  }

  @Override
  public Continuation fail(Statement.Fail fail) {
    return blaming(fail.span(), then(step -> step.fail(fail.reason())));
  }
}
