package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Pages;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.spi.Step;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs statements. It keeps no state of its own, and allocates nothing as it runs. */
final class Interpreter extends Program {
  private final Layout layout;
  private final StoryIr story;
  private final Wording wording;
  private final Pages pages;
  private final Evaluator evaluator;

  Interpreter(Layout layout) {
    this.layout = layout;
    this.story = layout.story();
    this.wording = new Wording(layout);
    this.pages = new Pages(layout, wording);
    this.evaluator = new Evaluator(layout);
  }

  @Override
  public String page(int number) {
    return pages.page(number);
  }

  @Override
  public void run(Step step, int entry) {
    if (entry != OPENING && entry < story.menus().size()) {
      offer(story.menus().get(entry), step);
      return;
    }
    List<Statement> body = bodyOf(entry);
    while (true) {
      Statement.Exit exit = Objects.requireNonNull(execute(body, step));
      if (exit instanceof Statement.Await offer) {
        offer(offer.menu(), step);
        return;
      }
      try {
        body = story.body(follow(exit, step));
      } catch (IllegalStateException failure) {
        step.site = layout.site(spanOf(exit));
        throw failure;
      }
    }
  }

  private List<Statement> bodyOf(int entry) {
    if (entry == OPENING) {
      return story.body(story.opening());
    }
    return entry < layout.firstCall()
        ? layout.choice(entry).body()
        : story.body(layout.arrival(entry).resumption());
  }

  private Label follow(Statement.Exit exit, Step step) {
    if (exit instanceof Statement.Goto jump) {
      if (jump.counted()) {
        step.countJump();
      }
      return jump.target();
    } else if (exit instanceof Statement.Call call) {
      step.call(layout.entry(call));
      return call.target();
    }
    return layout.call(step.leaveCall()).resume();
  }

  private static Span spanOf(Statement.Exit exit) {
    if (exit instanceof Statement.Goto jump) {
      return jump.span();
    }
    return exit instanceof Statement.Call call ? call.span() : ((Statement.Return) exit).span();
  }

  /** Gives the exit that was reached, or null at the end of a branch without one. */
  private Statement.@Nullable Exit execute(List<Statement> statements, Step step) {
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      if (statement instanceof Statement.Say say) {
        show(say, step);
      } else if (statement instanceof Statement.SetFlag set) {
        step.setFlag(layout.bit(set.flag()), set.value());
      } else if (statement instanceof Statement.Goto jump) {
        return jump;
      } else if (statement instanceof Statement.Await offer) {
        return offer;
      } else if (statement instanceof Statement.Assign assign) {
        long value = evaluator.value(assign.value(), assign.span(), step);
        step.write(layout.word(assign.variable()), assign.variable().bounds().clamp(value));
      } else if (statement instanceof Statement.If branch) {
        boolean holds = evaluator.holds(branch.condition(), step);
        Statement.Exit exit = execute(holds ? branch.then() : branch.otherwise(), step);
        if (exit != null) {
          return exit;
        }
      } else if (statement instanceof Statement.Cue cue) {
        if (cue.sets() != null) {
          step.write(layout.word(cue.sets().property()), layout.entry(cue.sets().value()));
        }
        show(cue, step);
      } else if (statement instanceof Statement.Reset) {
        step.reset();
      } else {
        return (Statement.Exit) statement;
      }
    }
    return null;
  }

  private void show(Statement.Shown line, Step step) {
    step.say(layout.entry(line));
    for (int word : wording.captures(line)) {
      step.capture(step.words[word]);
    }
  }

  private void offer(Menu menu, Step step) {
    List<Choice> choices = menu.choices();
    int first = layout.firstChoice(menu);
    for (int i = 0; i < choices.size() && step.offered() < menu.limit(); i++) {
      if (evaluator.holds(choices.get(i).guard(), step)) {
        step.offer(first + i);
      }
    }
    step.await(menu.index(), first, menu.limit());
  }
}
