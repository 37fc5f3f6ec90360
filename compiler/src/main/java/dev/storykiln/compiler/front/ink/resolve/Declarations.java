package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a container for each knot, stitch and label, and a variable for each temporary. */
final class Declarations extends PartWalker {
  private record Local(Container scope, String noun, Expr.Mention name) {}

  private final ResolvedStory story;
  private final GlobalNames globals;
  private final Diagnostics diagnostics;
  private final Map<List<Object>, InkVariable> temporaries = new HashMap<>();
  private final List<Local> locals = new ArrayList<>();
  private final List<Container> openGathers = new ArrayList<>();
  private final List<Container> scopes = new ArrayList<>();
  private Container scope;

  /** The last labelled gather, while only gathers have followed it. */
  private @Nullable Container leader;

  Declarations(ResolvedStory story, GlobalNames globals, Diagnostics diagnostics) {
    this.story = story;
    this.globals = globals;
    this.diagnostics = diagnostics;
    this.scope = story.top();
  }

  /** Gives all that have lines of their own. */
  List<Container> declare(Manuscript manuscript) {
    for (Manuscript.Knot knot : manuscript.knots()) {
      globals.claim(knot.function() ? "function" : "knot", knot.signature().name());
    }
    globals.declare(manuscript);
    enter(story.top());
    for (Manuscript.Knot knot : manuscript.knots()) {
      Container.Rank rank = knot.function() ? Container.Rank.FUNCTION : Container.Rank.KNOT;
      Container outer = add(knot, rank, story.top());
      for (Manuscript.Knot stitch : knot.stitches()) {
        stitch(stitch, outer);
      }
    }
    locals.forEach(this::checkLocal);
    story.containers.forEach(this::checkLabel);
    return scopes;
  }

  private void stitch(Manuscript.Knot stitch, Container knot) {
    Expr.Mention name = stitch.signature().name();
    Container twin = knot.children.get(name.path());
    if (twin != null) {
      globals.clash("stitch", name, "stitch", twin.span());
    }
    globals.checkFree("stitch", name);
    if (stitch.function()) {
      diagnostics.add(
          Diagnostic.error(name.span(), "a function cannot be a stitch")
              .withHelp("start it with \"=== function\""));
    } else if (knot.rank() == Container.Rank.FUNCTION) {
      diagnostics.error(name.span(), "a function cannot have stitches");
    }
    Container.Rank rank = stitch.function() ? Container.Rank.FUNCTION : Container.Rank.STITCH;
    add(stitch, rank, knot).labels.forEach(knot.labelsOfChildren::putIfAbsent);
  }

  private Container add(Manuscript.Knot knot, Container.Rank rank, Container parent) {
    Manuscript.Signature signature = knot.signature();
    Container made =
        new Container(rank, signature.name(), parent, signature.parameters(), knot.body());
    parent.children.putIfAbsent(made.name(), made);
    story.containers.add(made);
    enter(made);
    return made;
  }

  private void enter(Container container) {
    scope = container;
    scopes.add(container);
    for (Manuscript.Parameter parameter : container.signature) {
      InkVariable variable = local("parameter", parameter.name(), parameter.byReference());
      container.parameters.add(variable);
      if (parameter.isTarget()) {
        variable.implied.add(ValueType.TARGET);
      }
    }
    leader = null;
    walk(container.body());
  }

  private InkVariable local(String noun, Expr.Mention name, boolean byReference) {
    InkVariable variable = temporary(scope, name, byReference);
    InkVariable earlier = scope.locals.putIfAbsent(name.path(), variable);
    if (earlier == null) {
      locals.add(new Local(scope, noun, name));
    } else {
      for (int i = locals.size() - 1; i >= 0; i--) {
        Local first = locals.get(i);
        if (first.name().path().equals(name.path())) {
          globals.clash(noun, name, first.noun(), first.name().span());
          break;
        }
      }
    }
    return variable;
  }

  /** The variable that a name has in the frames that a container runs in. */
  InkVariable temporary(Container owner, Expr.Mention name, boolean byReference) {
    String function = owner.rank() == Container.Rank.FUNCTION ? owner.path() : "";
    InkVariable.Lifetime lifetime =
        byReference ? InkVariable.Lifetime.REFERENCE : InkVariable.Lifetime.TEMPORARY;
    return temporaries.computeIfAbsent(
        List.of(function, name.path(), lifetime), key -> new InkVariable(name, lifetime, function));
  }

  private void checkLocal(Local local) {
    Container namesake = local.scope().lookUp(local.name().path());
    if (globals.checkFree(local.noun(), local.name()) && namesake != null) {
      globals.clash(local.noun(), local.name(), namesake.noun(), namesake.span());
    }
  }

  private void checkLabel(Container label) {
    Expr.Mention name = new Expr.Mention(label.name(), label.span());
    if (label.rank() != Container.Rank.LABEL || !globals.checkFree("label", name)) {
      return;
    }
    for (Container outer = label.parent(); outer != null; outer = outer.parent()) {
      Container other = outer.name().equals(label.name()) ? outer : outer.ownMember(label.name());
      if (other != null && !other.equals(label)) {
        globals.clash("label", name, other.noun(), other.span());
        return;
      }
    }
  }

  private Container label(Expr.Mention name) {
    Container label = new Container(Container.Rank.LABEL, name, scope, List.of(), List.of());
    scope.labels.putIfAbsent(name.path(), label);
    story.containers.add(label);
    story.referents.put(name, label);
    return label;
  }

  /** A gather holds what follows it, up to the next one of its level that has choices to gather. */
  @Override
  void walk(List<Part> parts) {
    int outer = openGathers.size();
    boolean afterChoice = false;
    for (Part part : parts) {
      if (part instanceof Part.Gather && afterChoice) {
        closeGathers(outer, part.span().start());
        afterChoice = false;
        leader = null;
      } else if (!(part instanceof Part.Gather || part instanceof Part.Weave)) {
        afterChoice |= part instanceof Part.Bullet;
        leader = null;
      }
      part.accept(this);
    }
    if (openGathers.size() > outer) {
      closeGathers(outer, end(parts));
    }
    leader = null;
  }

  private void closeGathers(int kept, int offset) {
    while (openGathers.size() > kept) {
      openGathers.remove(openGathers.size() - 1).extent = offset;
    }
  }

  private static int end(List<Part> parts) {
    Part last = parts.get(parts.size() - 1);
    if (last instanceof Part.Weave weave) {
      return end(weave.parts());
    }
    return last instanceof Part.Bullet choice ? end(choice.body()) : last.span().end();
  }

  @Override
  public void gather(Part.Gather gather) {
    if (gather.label() != null) {
      Container label = label(gather.label());
      label.leader = leader;
      leader = label;
      openGathers.add(label);
    }
  }

  @Override
  public void bullet(Part.Bullet choice) {
    if (choice.label() != null) {
      label(choice.label());
    }
    super.bullet(choice);
  }

  @Override
  public void assignment(Part.Assignment assignment) {
    if (assignment.declares()) {
      Expr.Mention name = assignment.variable();
      story.referents.put(name, local("temporary variable", name, false));
    }
  }
}
