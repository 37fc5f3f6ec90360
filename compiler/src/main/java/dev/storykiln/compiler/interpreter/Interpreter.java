package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.layout.pages.Pages;
import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.spi.Screen;
import dev.storykiln.runtime.spi.Step;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs a story as trees of closures, each made when play first reaches its body. It allocates
 * nothing after that. Threads may race to make one, and then any of theirs serves.
 */
final class Interpreter extends Program {
  final Layout layout;
  final Wording wording;
  private final Entries entries;
  private final Pages pages;
  private final @Nullable Continuation[] bodies;
  private final @Nullable Continuation[] starts;

  Interpreter(Layout layout) {
    this.layout = layout;
    this.entries = layout.entries();
    this.wording = new Wording(layout);
    this.pages = new Pages(layout, wording);
    this.bodies = new Continuation[entries.bodies().size()];
    this.starts = new Continuation[entries.count()];
  }

  @Override
  public String page(int number) {
    return pages.page(number);
  }

  @Override
  public void run(Step step, int entry) {
    Continuation next = entry == OPENING ? body(layout.story().opening().index()) : at(entry);
    while (next != null) {
      next = next.run(step);
    }
  }

  /** Null for {@link Screen#NONE}. */
  @Nullable Continuation at(int entry) {
    if (entry == Screen.NONE) {
      return null;
    }
    if (starts[entry] == null) {
      if (entry >= entries.firstPause()) {
        link(entries.bodyOf(entry));
      } else {
        starts[entry] =
            entry < entries.firstChoice()
                ? menu(layout.story().menus().get(entry))
                : body(entries.bodyOf(entry));
      }
    }
    return starts[entry];
  }

  void resumeAt(int pause, Continuation next) {
    starts[pause] = next;
  }

  Continuation body(int number) {
    Continuation body = bodies[number];
    return body != null ? body : link(number);
  }

  private Continuation link(int number) {
    Continuation body = new BodyLinker(this, number).link(entries.bodies().get(number));
    bodies[number] = body;
    return body;
  }

  private Continuation menu(Menu menu) {
    Evaluators evaluators = new Evaluators(layout);
    List<Predicate<Step>> guards =
        menu.choices().stream().map(Choice::guard).map(evaluators::of).toList();
    int first = entries.firstChoice(menu);
    int live = layout.frames().liveAt(menu);
    return step -> {
      for (int i = 0; i < guards.size() && step.offered() < menu.limit(); i++) {
        if (guards.get(i).test(step)) {
          step.offer(first + i);
        }
      }
      step.await(menu.index(), first, menu.limit(), live);
      return null;
    };
  }
}
