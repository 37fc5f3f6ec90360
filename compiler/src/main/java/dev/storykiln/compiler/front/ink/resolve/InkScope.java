package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks names up from inside one knot, function or stitch. */
final class InkScope {
  /** A run of lines, and what is surely set in it for as long as it is open. */
  private static final class Region {
    boolean open = true;
  }

  private record Definition(Region region, int labelsPassed) {}

  final Container container;
  private final ResolvedStory story;
  private final GlobalNames globals;
  private final Declarations declarations;
  private final Diagnostics diagnostics;
  private final Map<InkVariable, Definition> definitions = new HashMap<>();
  private Region region = new Region();
  private int labelsPassed;

  InkScope(
      Container container,
      ResolvedStory story,
      GlobalNames globals,
      Declarations declarations,
      Diagnostics diagnostics) {
    this.container = container;
    this.story = story;
    this.globals = globals;
    this.declarations = declarations;
    this.diagnostics = diagnostics;
    container.parameters.forEach(this::define);
  }

  /** What is set during the work is not surely set after it. */
  void maybe(Runnable work) {
    Region outer = region;
    region = new Region();
    work.run();
    region.open = false;
    region = outer;
  }

  /** Play can be sent to a label past the lines that set temporaries. */
  void passLabel() {
    labelsPassed++;
  }

  void define(InkVariable variable) {
    if (!isDefined(variable)) {
      definitions.put(variable, new Definition(region, labelsPassed));
    }
  }

  private boolean isDefined(InkVariable variable) {
    Definition last = definitions.get(variable);
    return last != null && last.region().open && last.labelsPassed() == labelsPassed;
  }

  /** As in ink, a temporary of the story's top can be named anywhere. */
  @Nullable InkVariable variable(Expr.Mention name) {
    InkVariable found = container.locals.get(name.path());
    if (found == null) {
      found = story.globals.get(name.path());
    }
    if (found == null && story.top().locals.containsKey(name.path())) {
      found = declarations.temporary(container, name, false);
    }
    if (found != null && found.lifetime() == InkVariable.Lifetime.TEMPORARY && !isDefined(found)) {
      found.implied.add(ValueType.INT);
    }
    return found;
  }

  /** What a name stands for in an expression, or null once that is reported. */
  @Nullable Referent value(Expr.Mention name) {
    Expr constant = globals.constants.get(name.path());
    if (constant != null) {
      return new Referent.NamedConstant(constant);
    }
    if (globals.items.containsKey(name.path())) {
      return item(name);
    }
    Container place = container.lookUp(name.path());
    Referent found = place != null ? place : variable(name);
    if (found == null) {
      List<Collection<String>> known = places();
      known.addAll(variables());
      known.add(globals.constants.keySet());
      known.add(globals.items.keySet());
      unknown("name", name, known);
    }
    return found;
  }

  Referent.@Nullable ListMember item(Expr.Mention name) {
    List<ListItem> found = globals.items.get(name.path());
    if (found == null && variable(name) != null) {
      diagnostics.add(
          Diagnostic.error(name.span(), Diagnostic.quote(name.path()) + " is not a list item")
              .withHelp("to ink, a name alone in parentheses is a list; leave them out"));
    } else if (found == null) {
      unknown("list item", name, List.of(globals.items.keySet()));
    } else if (found.size() > 1) {
      diagnostics.add(
          Diagnostic.error(name.span(), "several lists have " + Diagnostic.quote(name.path()))
              .withHelp("write " + found.get(0) + " or " + found.get(1)));
    }
    return found == null ? null : new Referent.ListMember(found.get(0));
  }

  /** What a divert or call goes to, or null once that is reported. */
  @Nullable Referent target(Expr.Mention name, boolean called) {
    InkVariable variable = variable(name);
    if (variable != null) {
      checkMarkedAsTarget(name);
      return variable;
    }
    Expr constant = globals.constants.get(name.path());
    Referent found =
        constant instanceof Expr.Arrow
            ? new Referent.NamedConstant(constant)
            : container.lookUp(name.path());
    if (found == null) {
      List<Collection<String>> known = places();
      known.add(called ? Intrinsic.BY_NAME.keySet() : List.of("END", "DONE"));
      known.add(called ? globals.externals.keySet() : container.locals.keySet());
      unknown(called ? "function" : "divert target", name, known);
    }
    return found;
  }

  private void checkMarkedAsTarget(Expr.Mention name) {
    for (Manuscript.Parameter parameter : container.signature) {
      if (parameter.name().path().equals(name.path()) && !parameter.isTarget()) {
        diagnostics.add(
            Diagnostic.error(parameter.name().span(), "this parameter is used as a divert target")
                .withNote(name.span(), "it is used here")
                .withHelp("declare it as \"-> " + name.path() + "\""));
      }
    }
  }

  List<Collection<String>> variables() {
    return List.of(container.locals.keySet(), story.globals.keySet());
  }

  private List<Collection<String>> places() {
    List<Collection<String>> known = new ArrayList<>();
    for (Container each = container; each != null; each = each.parent()) {
      known.add(each.labels.keySet());
      known.add(each.children.keySet());
    }
    return known;
  }

  /** Suggests a near name from the first of the groups that has one. */
  void unknown(String kind, Expr.Mention name, List<Collection<String>> known) {
    String path = name.path();
    int dot = path.lastIndexOf('.');
    Set<String> excused = story.manuscript().excused();
    if (Stream.of(path.split("\\.")).anyMatch(excused::contains) && diagnostics.errorCount() > 0) {
      return;
    }
    Container owner = dot < 0 ? null : container.lookUp(path.substring(0, dot));
    List<Collection<String>> groups =
        owner == null ? known : List.of(owner.children.keySet(), owner.labels.keySet());
    String help = "";
    for (int i = 0; i < groups.size() && help.isEmpty(); i++) {
      help = diagnostics.suggest(owner == null ? path : path.substring(dot + 1), groups.get(i));
    }
    diagnostics.add(
        Diagnostic.error(name.span(), "unknown " + kind + " " + Diagnostic.quote(path))
            .withHelp(help));
  }
}
