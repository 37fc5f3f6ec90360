package dev.storykiln.compiler.front.shared.symbols;

import dev.storykiln.compiler.front.shared.syntax.Respelling;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.ir.VariableSymbol.Storage;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One story's flags and variables, which come into being at their first mention. */
public final class Names {
  private final List<FlagSymbol> flags = new ArrayList<>();
  private final List<VariableSymbol> variables = new ArrayList<>();
  private final Map<String, FlagSymbol> authorsFlags = new LinkedHashMap<>();
  private final Map<String, VariableSymbol> authorsVariables = new LinkedHashMap<>();
  private final Map<String, VariableSymbol> visits = new LinkedHashMap<>();

  /** Variables stand here with their {@code $}. */
  private final Set<String> written = new LinkedHashSet<>();

  private final Set<String> read = new HashSet<>();

  /** Those that one effect writes, and no other. */
  private final Map<String, Span> writtenOnce = new LinkedHashMap<>();

  private final Respelling spellings = new Respelling();
  private final Set<String> excused = new HashSet<>();

  private final VariableTypes types;
  private final Script script;

  public Names(VariableTypes types, Script script) {
    this.types = types;
    this.script = script;
  }

  public Respelling spellings() {
    return spellings;
  }

  public VariableTypes types() {
    return types;
  }

  /** Makes state for the front end's own use. The key must be new. */
  public FlagSymbol newFlag(Key key, boolean initial, Span span) {
    return addFlag(new FlagSymbol(flags.size(), key, initial, span));
  }

  /** Makes an author's variable that only ever holds booleans. The key must be new. */
  public FlagSymbol newBoolean(Key key, boolean initial, Span span) {
    return addFlag(new FlagSymbol(flags.size(), key, initial, true, span));
  }

  private FlagSymbol addFlag(FlagSymbol flag) {
    flags.add(flag);
    return flag;
  }

  /** Makes a variable of any type. The key must be new. */
  public VariableSymbol newVariable(
      Key key, Storage storage, Set<ValueType> types, Value initial, Span span) {
    return add(new VariableSymbol(variables.size(), key, storage, types, initial, Range.ALL, span));
  }

  private VariableSymbol newInteger(Key key, long initial, Range bounds, Span span) {
    return add(
        new VariableSymbol(
            variables.size(),
            key,
            Storage.GLOBAL,
            Set.of(ValueType.LONG),
            new Value.Constant(initial),
            bounds,
            span));
  }

  private VariableSymbol add(VariableSymbol variable) {
    variables.add(variable);
    return variable;
  }

  /** Makes a flag that authors can name and the format writes, before any mention of it. */
  public FlagSymbol declareFlag(String name, boolean initial, Span span) {
    FlagSymbol flag = flag(name, initial, span);
    written.add(flag.name());
    read.add(flag.name());
    return flag;
  }

  /** Makes a variable that authors can name and the format writes, before any mention of it. */
  public VariableSymbol declareVariable(String name, long initial, Range bounds, Span span) {
    types.declare(spellings.of(name), ValueType.LONG, span);
    VariableSymbol variable = variable(name, initial, bounds, span);
    written.add("$" + variable.name());
    noteRead(variable);
    return variable;
  }

  public FlagSymbol readFlag(String name, Span span) {
    FlagSymbol flag = flag(name, false, span);
    read.add(flag.name());
    return flag;
  }

  public FlagSymbol writeFlag(String name, Span span) {
    noteWrite(spellings.of(name), span);
    return flag(name, false, span);
  }

  public VariableSymbol readVariable(String name, Span span) {
    VariableSymbol variable = variable(name, 0, Range.ALL, span);
    noteRead(variable);
    return variable;
  }

  public void noteRead(VariableSymbol variable) {
    read.add("$" + variable.name());
  }

  private void noteWrite(String name, Span span) {
    if (written.add(name)) {
      writtenOnce.put(name, span);
    } else {
      writtenOnce.remove(name);
    }
  }

  public VariableSymbol writeVariable(String name, Span span) {
    noteWrite("$" + spellings.of(name), span);
    return variable(name, 0, Range.ALL, span);
  }

  private FlagSymbol flag(String name, boolean initial, Span span) {
    return authorsFlags.computeIfAbsent(
        spellings.of(name), key -> newFlag(Key.of("", key), initial, span));
  }

  private VariableSymbol variable(String name, long initial, Range bounds, Span span) {
    return authorsVariables.computeIfAbsent(
        spellings.of(name),
        key ->
            types.typeFor(key) == ValueType.STRING
                ? newText(key, span)
                : newInteger(Key.of("", key), initial, bounds, span));
  }

  private VariableSymbol newText(String name, Span span) {
    Value empty = text("$" + name, new Snippet("", span));
    return newVariable(Key.of("", name), Storage.GLOBAL, Set.of(ValueType.STRING), empty, span);
  }

  /** A text constant, which translators know by what it is given to or compared with. */
  public Value text(String owner, Snippet words) {
    return new Value.Literal(new Datum.Phrase(script.constant(owner, words)));
  }

  /** A location gets a counter only once it is asked for, since each arrival pays for that. */
  public VariableSymbol visits(Snippet location) {
    return visits.computeIfAbsent(
        spellings.of(location.id()),
        id -> newInteger(Key.of(Key.VISITS, id), 0, Range.ALL, location.span()));
  }

  public Map<String, VariableSymbol> visitCounters() {
    return visits;
  }

  public List<FlagSymbol> flags() {
    return List.copyOf(flags);
  }

  public List<VariableSymbol> variables() {
    return List.copyOf(variables);
  }

  /** Spares the names in text that could not be parsed a second message. */
  public void excuse(String text) {
    Collections.addAll(excused, text.split("[^\\p{L}\\p{M}\\p{N}_.$\\u200C\\u200D-]+"));
    Collections.addAll(excused, text.split("[^\\p{L}\\p{M}\\p{N}_$]+"));
  }

  public void warnOfSlips(Diagnostics diagnostics) {
    Map<String, FlagSymbol> byLowerCase = new HashMap<>();
    Set<String> twins = new HashSet<>();
    for (FlagSymbol flag : authorsFlags.values()) {
      FlagSymbol twin = byLowerCase.putIfAbsent(flag.name().toLowerCase(Locale.ROOT), flag);
      if (twin != null) {
        diagnostics.add(
            Diagnostic.caseTwins("flags", flag.name(), flag.span(), twin.name(), twin.span()));
        Collections.addAll(twins, flag.name(), twin.name());
      }
    }
    for (FlagSymbol flag : authorsFlags.values()) {
      if (!twins.contains(flag.name())) {
        warnIfUnwritten("flag", flag.name(), flag.span(), diagnostics);
      }
    }
    for (VariableSymbol variable : authorsVariables.values()) {
      warnIfUnwritten("variable", "$" + variable.name(), variable.span(), diagnostics);
    }
  }

  /** Call it once the texts have been noted too. The game may read any name, so most are right. */
  public void warnOfUnread(Diagnostics diagnostics) {
    List<String> used = written.stream().filter(read::contains).toList();
    for (Map.Entry<String, Span> write : writtenOnce.entrySet()) {
      String name = write.getKey();
      String meant = read.contains(name) ? null : diagnostics.nearest(name, used);
      // A flag and a variable may share a name, and flags that differ by case have been reported.
      if (meant != null
          && meant.startsWith("$") == name.startsWith("$")
          && (name.startsWith("$") || !meant.equalsIgnoreCase(name))) {
        String help = diagnostics.suggestForSlip(name, List.of(meant));
        if (!help.isEmpty()) {
          String message = Diagnostic.quote(name) + " is set here, but never read";
          diagnostics.add(Diagnostic.warning(write.getValue(), message).withHelp(help));
        }
      }
    }
  }

  private void warnIfUnwritten(String kind, String name, Span span, Diagnostics diagnostics) {
    if (!written.contains(name) && !excused.contains(name)) {
      String help =
          name.equalsIgnoreCase("true") || name.equalsIgnoreCase("false")
              ? "true and false are names like any other; an empty condition always holds"
              : diagnostics.suggest(name, written);
      diagnostics.add(
          Diagnostic.warning(span, kind + " " + Diagnostic.quote(name) + " is read but never set")
              .withHelp(help.isEmpty() ? "if the game sets it, list it under \"external\"" : help));
    }
  }
}
