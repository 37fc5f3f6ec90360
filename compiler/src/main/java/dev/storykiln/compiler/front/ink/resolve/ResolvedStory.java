package dev.storykiln.compiler.front.ink.resolve;

import dev.storykiln.compiler.front.ink.syntax.Expr;
import dev.storykiln.compiler.front.ink.syntax.Manuscript;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A story's declarations, what each mention refers to, and where values go. */
public final class ResolvedStory {
  /** Something that a story may do anywhere, and that costs the others nothing. */
  public enum Feature {
    TURNS,
    /** A divert, tunnel, thread or call whose target is a value. */
    INDIRECT_DIVERTS,
    /** {@code ->-> target}. */
    TUNNEL_OVERRIDES,
    INDIRECT_READ_COUNTS,
    INDIRECT_TURNS_SINCE
  }

  /** A value that a variable may be given. */
  public record Binding(InkVariable variable, Expr value) {}

  /** A {@code ref} parameter and a variable that is passed for it. */
  public record Alias(InkVariable parameter, InkVariable argument) {}

  private final Manuscript manuscript;
  private final Container top;
  private final Expr.Mention done;
  final List<Container> containers = new ArrayList<>();
  final Map<String, InkVariable> globals = new LinkedHashMap<>();
  final IdentityHashMap<Expr.Mention, Referent> referents = new IdentityHashMap<>();
  final List<Binding> bindings = new ArrayList<>();
  final List<Alias> aliases = new ArrayList<>();
  final List<List<Expr>> indirectArguments = new ArrayList<>();
  final Set<InkVariable> lentAcrossDiverts = new LinkedHashSet<>();
  final Map<String, List<List<Expr>>> externalArguments = new HashMap<>();
  final Set<String> answersUsed = new HashSet<>();
  final Set<Feature> features = EnumSet.noneOf(Feature.class);

  ResolvedStory(Manuscript manuscript, Container top) {
    this.manuscript = manuscript;
    this.top = top;
    this.done = new Expr.Mention("DONE", top.span());
    referents.put(done, Referent.Terminus.DONE);
  }

  /** A mention of {@code DONE}, for the divert that ink puts at the end of the top. */
  public Expr.Mention done() {
    return done;
  }

  public Manuscript manuscript() {
    return manuscript;
  }

  public Container top() {
    return top;
  }

  /** All but the top. */
  public List<Container> containers() {
    return containers;
  }

  /** Takes any mention in a story that has no errors, a declaration's own included. */
  public Referent referent(Expr.Mention mention) {
    return Objects.requireNonNull(referents.get(mention), mention.path());
  }

  public InkVariable variable(Expr.Mention mention) {
    return (InkVariable) referent(mention);
  }

  /** The {@code VAR} or {@code LIST} of a name. */
  public @Nullable InkVariable global(String name) {
    return globals.get(name);
  }

  public Container container(Expr.Mention mention) {
    return (Container) referent(mention);
  }

  public List<Binding> bindings() {
    return bindings;
  }

  public List<Alias> aliases() {
    return aliases;
  }

  /** The arguments of each divert or call whose target is a value. */
  public List<List<Expr>> indirectArguments() {
    return indirectArguments;
  }

  /** The temporaries that a divert or thread passes by reference. */
  public Set<InkVariable> lentAcrossDiverts() {
    return lentAcrossDiverts;
  }

  /** The arguments of each call of an external function. */
  public List<List<Expr>> argumentsOf(String external) {
    return externalArguments.getOrDefault(external, List.of());
  }

  /** Whether the story uses what an external function returns. */
  public boolean usesAnswerOf(String external) {
    return answersUsed.contains(external);
  }

  public boolean has(Feature feature) {
    return features.contains(feature);
  }
}
