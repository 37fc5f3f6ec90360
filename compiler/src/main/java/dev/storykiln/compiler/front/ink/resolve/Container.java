package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A knot, function, stitch or label, or the top of the story. */
public final class Container implements Referent {
  /** What the author wrote it as. A stitch outside any knot is a knot. */
  public enum Rank {
    TOP,
    KNOT,
    FUNCTION,
    STITCH,
    LABEL
  }

  /** What the story does with it. */
  public enum Use {
    /** Asks whether it has been visited. */
    TESTED,
    /** Asks how often. */
    COUNTED,
    /** Asks how many turns ago. */
    TIMED,
    /** Holds it as a value. */
    HELD,
    /** Calls it, or diverts to it, by name. */
    CALLED,
    /** Runs it as a function that may print. */
    PRINTS
  }

  private final Rank rank;
  private final Expr.Mention name;
  private final String path;
  private final @Nullable Container parent;
  private final List<Part> body;
  final List<Manuscript.Parameter> signature;
  final List<InkVariable> parameters = new ArrayList<>();
  final InkVariable result;
  final Set<Use> uses = EnumSet.noneOf(Use.class);
  final Map<String, Container> labels = new LinkedHashMap<>();
  final Map<String, Container> children = new LinkedHashMap<>();
  final Map<String, Container> labelsOfChildren = new HashMap<>();

  /** Its parameters and temporaries. */
  final Map<String, InkVariable> locals = new LinkedHashMap<>();

  /** For a gather, the labelled one that it follows with nothing between. */
  @Nullable Container leader;

  /** For a gather, the offset in its file up to which ink takes later lines to be inside it. */
  int extent = Integer.MAX_VALUE;

  Container(
      Rank rank,
      Expr.Mention name,
      @Nullable Container parent,
      List<Manuscript.Parameter> signature,
      List<Part> body) {
    this.rank = rank;
    this.name = name;
    this.parent = parent;
    this.signature = signature;
    this.body = body;
    this.path =
        parent == null || parent.rank == Rank.TOP ? name.path() : parent.path + "." + name.path();
    this.result = new InkVariable(name, InkVariable.Lifetime.TEMPORARY, path);
  }

  public Rank rank() {
    return rank;
  }

  public String name() {
    return name.path();
  }

  /** Such as {@code knot.stitch.label}. */
  public String path() {
    return path;
  }

  public Span span() {
    return name.span();
  }

  public @Nullable Container parent() {
    return parent;
  }

  /** Empty for a label, whose lines are part of its parent's. */
  public List<Part> body() {
    return body;
  }

  public List<InkVariable> parameters() {
    return parameters;
  }

  /** What it returns, if it is a function. */
  public InkVariable result() {
    return result;
  }

  public boolean is(Use use) {
    return uses.contains(use);
  }

  /** Whether the story asks anything about its visits. */
  public boolean isWatched() {
    return is(Use.TESTED) || is(Use.COUNTED) || is(Use.TIMED);
  }

  /** The stitch that a knot with no lines of its own goes on to. */
  public @Nullable Container defaultStitch() {
    if (!body.isEmpty() || children.isEmpty() || rank == Rank.TOP) {
      return null;
    }
    Container first = children.values().iterator().next();
    return first.parameters.isEmpty() ? first : null;
  }

  /** The watched gathers that are entered along with this one, by a divert from a place. */
  public List<Container> leadersEnteredFrom(@Nullable Span source) {
    List<Container> entered = new ArrayList<>();
    for (Container each = leader; each != null; each = each.leader) {
      boolean inside =
          source != null
              && source.file().equals(each.span().file())
              && source.start() >= each.span().start()
              && source.start() < each.extent;
      if (!inside) {
        entered.add(each);
      }
    }
    return entered;
  }

  /** Whether it is, or stands round, another. */
  public boolean encloses(Container inner) {
    for (Container each = inner; each != null; each = each.parent) {
      if (each.equals(this)) {
        return true;
      }
    }
    return false;
  }

  @Nullable Container ownMember(String member) {
    Container label = labels.get(member);
    return label != null ? label : children.get(member);
  }

  /** From a knot, the labels of its stitches need no stitch's name before them. */
  @Nullable Container member(String member) {
    Container own = ownMember(member);
    return own != null ? own : labelsOfChildren.get(member);
  }

  /** Follows a dotted path whose first name is visible from here. */
  @Nullable Container lookUp(String dotted) {
    int dot = dotted.indexOf('.');
    String first = dot < 0 ? dotted : dotted.substring(0, dot);
    Container found = null;
    for (Container scope = this; scope != null && found == null; scope = scope.parent) {
      found = scope.name().equals(first) ? scope : scope.member(first);
    }
    while (found != null && dot >= 0) {
      int start = dot + 1;
      dot = dotted.indexOf('.', start);
      found = found.member(dotted.substring(start, dot < 0 ? dotted.length() : dot));
    }
    return found;
  }

  String noun() {
    return rank.name().toLowerCase(Locale.ROOT);
  }
}
