package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.resolve.InkVariable;
import dev.storykiln.compiler.front.ink.resolve.ResolvedStory;
import dev.storykiln.compiler.front.ink.types.TypeInference;
import dev.storykiln.compiler.front.ink.types.TypeSet;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The flags and variables that stand for the author's, and those that the lowering needs. */
final class InkState {
  private static final Value ZERO = new Value.Constant(0);

  private final StoryBuilder story;
  private final ResolvedStory resolved;
  private final TypeInference types;
  private final BlockEmitter out;
  private final Map<InkVariable, FlagSymbol> flags = new HashMap<>();
  private final Map<InkVariable, VariableSymbol> variables = new HashMap<>();
  private final Map<Key, VariableSymbol> own = new HashMap<>();
  private Map<InkVariable, Operand> inlinedValues = Map.of();
  private Map<InkVariable, InkVariable> inlinedReferents = Map.of();
  private int scratchInUse;

  InkState(StoryBuilder story, ResolvedStory resolved, TypeInference types, BlockEmitter out) {
    this.story = story;
    this.resolved = resolved;
    this.types = types;
    this.out = out;
  }

  void declare(InkVariable global, Operand initial) {
    Key key = Key.of("", global.name());
    TypeSet held = types.of(global);
    if (held.equals(TypeSet.BOOLEAN) && !global.isPassedByReference()) {
      boolean set = initial.test(global.span()).isAlways();
      flags.put(global, story.names().newBoolean(key, set, global.span()));
    } else {
      variables.put(global, global(key, held, initial.value(), global.span()));
    }
  }

  VariableSymbol global(Key key, TypeSet held, Value initial, Span span) {
    return story
        .names()
        .newVariable(key, VariableSymbol.Storage.GLOBAL, held.asSet(), initial, span);
  }

  @Nullable FlagSymbol flagCalled(String name) {
    return flags.get(resolved.global(name));
  }

  @Nullable VariableSymbol globalCalled(String name) {
    return variables.get(resolved.global(name));
  }

  VariableSymbol symbol(InkVariable variable) {
    return variables.computeIfAbsent(variable, this::local);
  }

  private VariableSymbol local(InkVariable variable) {
    String kind = isReference(variable) ? "ref" : "temp";
    Key key =
        variable.function().isEmpty()
            ? Key.of(kind, variable.name())
            : Key.of(kind, variable.function(), variable.name());
    TypeSet held = isReference(variable) ? TypeSet.REFERENCE : types.of(variable);
    return local(key, held, variable.span());
  }

  VariableSymbol local(Key key, TypeSet held, Span span) {
    return once(key, VariableSymbol.Storage.LOCAL, held, span);
  }

  private VariableSymbol once(Key key, VariableSymbol.Storage storage, TypeSet held, Span span) {
    return own.computeIfAbsent(
        key, fresh -> story.names().newVariable(key, storage, held.asSet(), ZERO, span));
  }

  static boolean isReference(InkVariable variable) {
    return variable.lifetime() == InkVariable.Lifetime.REFERENCE;
  }

  /** Holds where a divert through a value goes, since a call leaves the locals behind. */
  VariableSymbol targetRegister() {
    return register("target", TypeSet.ANY_RESULT);
  }

  /**
   * Holds one more than the number of arguments of a divert through a value. It is 0 when the game
   * enters, and when a tunnel simply returns.
   */
  VariableSymbol passedRegister() {
    return register("passed", TypeSet.INT);
  }

  private VariableSymbol register(String name, TypeSet held) {
    return once(
        Key.of("register", name), VariableSymbol.Storage.REGISTER, held, resolved.top().span());
  }

  /** Runs some work, after which the scratch variables that it took are free again. */
  void withScratch(Runnable work) {
    int before = scratchInUse;
    work.run();
    scratchInUse = before;
  }

  VariableSymbol scratch(TypeSet held, Span span) {
    String number = Integer.toString(++scratchInUse);
    String kinds = held.asSet().stream().map(Enum::name).collect(Collectors.joining("|"));
    return local(Key.of(Key.SCRATCH, kinds.toLowerCase(Locale.ROOT), number), held, span);
  }

  /** Works a value out now. */
  Operand hold(Value value, TypeSet held, Span span) {
    VariableSymbol scratch = scratch(held, span);
    out.add(new Statement.Assign(scratch, value, span));
    return Operand.of(new Value.Read(scratch), held);
  }

  /** Works an operand out now, unless nothing that happens later can change it. */
  Operand settle(Operand operand, Span span) {
    Value value = operand.value();
    boolean fixed =
        value instanceof Value.Constant
            || value instanceof Value.Literal
            || value instanceof Value.Address
            || (value instanceof Value.Read read
                && read.variable().key().kind().equals(Key.SCRATCH));
    return fixed ? operand : hold(value, operand.types(), span);
  }

  /** Says what the parameters of a function stand for while it is being inlined. */
  void substitute(Map<InkVariable, Operand> values, Map<InkVariable, InkVariable> referents) {
    inlinedValues = values;
    inlinedReferents = referents;
  }

  Operand read(InkVariable named, Span span) {
    Operand argument = inlinedValues.get(named);
    if (argument != null) {
      return argument;
    }
    InkVariable variable = inlinedReferents.getOrDefault(named, named);
    FlagSymbol flag = flags.get(variable);
    if (flag != null) {
      return Operand.of(new Condition.IsSet(flag));
    }
    Value value =
        isReference(variable)
            ? Value.of(Builtin.LOAD, address(variable, span).value())
            : new Value.Read(symbol(variable));
    return Operand.of(value, types.of(variable));
  }

  Operand address(InkVariable variable, Span span) {
    if (!isReference(variable)) {
      return Operand.of(new Value.Address(symbol(variable)), TypeSet.REFERENCE);
    }
    if (variable.function().isEmpty()) {
      keepLentLive(span);
    }
    return Operand.of(new Value.Read(symbol(variable)), TypeSet.REFERENCE);
  }

  /** A knot's {@code ref} parameter may refer to any temporary that a divert has lent. */
  void keepLentLive(Span span) {
    resolved.lentAcrossDiverts().forEach(lent -> keepLive(symbol(lent), span));
  }

  /** Keeps the slot of a local up to here, for the sake of a reference to it. */
  void keepLive(VariableSymbol local, Span span) {
    out.add(new Statement.Assign(local, new Value.Read(local), span));
  }

  void assign(InkVariable named, Operand operand, Span span) {
    InkVariable variable = inlinedReferents.getOrDefault(named, named);
    FlagSymbol flag = flags.get(variable);
    if (flag != null) {
      setFlag(flag, operand.test(span));
      return;
    }
    Value value = operand.value();
    if (operand.types().meets(TypeSet.LIST) && !hasItems(value)) {
      value = Value.of(Builtin.KEEP_ORIGINS, read(variable, span).value(), value);
    }
    if (isReference(variable)) {
      out.add(new Statement.Store(symbol(variable), value, span));
      if (variable.function().isEmpty()) {
        keepLentLive(span);
      }
    } else {
      out.add(new Statement.Assign(symbol(variable), value, span));
    }
  }

  private static boolean hasItems(Value value) {
    return value instanceof Value.Literal literal
        && literal.datum() instanceof Datum.Items list
        && !list.items().isEmpty();
  }

  private void setFlag(FlagSymbol flag, Condition truth) {
    if (truth.isAlways() || truth.isNever()) {
      out.add(new Statement.SetFlag(flag, truth.isAlways()));
    } else {
      out.add(
          new Statement.If(
              truth,
              List.of(new Statement.SetFlag(flag, true)),
              List.of(new Statement.SetFlag(flag, false))));
    }
  }

  static Statement increment(VariableSymbol counter, Span span) {
    Value sum =
        Value.of(new Value.Read(counter), Value.Operator.WRAPPING_ADD, new Value.Constant(1));
    return new Statement.Assign(counter, sum, span);
  }

  static Condition compare(VariableSymbol left, Condition.Relation relation, int right, Span span) {
    return new Condition.Compare(new Value.Read(left), relation, new Value.Constant(right), span);
  }
}
