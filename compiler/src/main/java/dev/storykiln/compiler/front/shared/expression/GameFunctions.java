package dev.storykiln.compiler.front.shared.expression;

import dev.storykiln.compiler.front.shared.symbols.CallingConvention;
import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.front.shared.symbols.Script;
import dev.storykiln.compiler.front.shared.syntax.Scanner;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that a story declares under {@code external}, and the code that calls them. */
public final class GameFunctions {
  private static final List<String> BUILT_IN = List.of("random", "visits");
  private static final Map<String, ValueType> PARAMETER_TYPES =
      Map.of("number", ValueType.LONG, "text", ValueType.STRING);

  private final CallingConvention calls;
  private final Names names;
  private final Script script;
  private final Diagnostics diagnostics;
  private final Map<String, ExternalFunction> declared = new LinkedHashMap<>();
  private final Map<Key, VariableSymbol> registers = new HashMap<>();

  public GameFunctions(
      CallingConvention calls, Names names, Script script, Diagnostics diagnostics) {
    this.calls = calls;
    this.names = names;
    this.script = script;
    this.diagnostics = diagnostics;
  }

  /** Takes a function whose name has been scanned, and whose parameters are next. */
  public void declare(
      String name, Scanner scanner, ValueType result, @Nullable Range range, Span span) {
    Map<String, Set<ValueType>> parameters = new LinkedHashMap<>();
    scanner.expect("(");
    while (!scanner.take(")")) {
      if (!parameters.isEmpty() && !scanner.take(",")) {
        throw scanner.unexpected("\",\" or \")\"");
      }
      parameter(scanner, parameters);
    }
    ExternalFunction first = declared.get(name);
    if (!scanner.atEnd()) {
      throw scanner.unexpected("nothing after the parameters");
    } else if (BUILT_IN.contains(name.toLowerCase(Locale.ROOT))) {
      throw new SyntaxError(span, Diagnostic.quote(name) + " is built in, so pick another name");
    } else if (first != null) {
      throw new SyntaxError(Diagnostic.duplicate("function", name, span, first.span()));
    }
    declared.put(
        name,
        calls.declare(
            index ->
                new ExternalFunction(
                    index,
                    name,
                    List.copyOf(parameters.keySet()),
                    List.copyOf(parameters.values()),
                    result != ValueType.NOTHING,
                    Set.of(result),
                    range,
                    span)));
  }

  private static void parameter(Scanner scanner, Map<String, Set<ValueType>> parameters) {
    int start = scanner.position();
    String name = scanner.sees("$") ? scanner.variableName() : scanner.flagName();
    ValueType type =
        scanner.take(":") ? PARAMETER_TYPES.get(scanner.flagName().toLowerCase(Locale.ROOT)) : null;
    if (name.isEmpty() || type == null) {
      throw new SyntaxError(
          Diagnostic.error(scanner.spanFrom(start), "a parameter needs a name and a type")
              .withHelp("write them as in skill(stat: text, bonus: number)"));
    } else if (parameters.put(name, Set.of(type)) != null) {
      throw new SyntaxError(scanner.spanFrom(start), "two parameters have this name");
    }
  }

  ExternalFunction find(String name, Span span) {
    ExternalFunction function = declared.get(name);
    if (function == null) {
      List<String> known = new ArrayList<>(BUILT_IN);
      known.addAll(declared.keySet());
      String help =
          name.equalsIgnoreCase("not") ? "write ! for \"not\"" : diagnostics.suggest(name, known);
      throw new SyntaxError(
          Diagnostic.error(span, "unknown function " + Diagnostic.quote(name))
              .withHelp(
                  help.isEmpty()
                      ? "the functions are random(a, b), visits(id) and those under \"external\""
                      : help));
    }
    return function;
  }

  /** Adds a call. If the game has not bound a function that gives nothing, it gets a cue. */
  void call(ExternalFunction function, List<Value> arguments, Span span, List<Statement> body) {
    int count = function.parameters().size();
    if (arguments.size() != count) {
      String takes = " takes " + count + (count == 1 ? " argument, not " : " arguments, not ");
      throw new SyntaxError(
          Diagnostic.error(span, Diagnostic.quote(function.name()) + takes + arguments.size())
              .withNote(function.span(), "it is declared here"));
    }
    List<Statement> call = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      call.add(new Statement.Assign(calls.argument(i), arguments.get(i), span));
    }
    call.add(new Statement.CallGame(function, span));
    if (function.required()) {
      body.addAll(call);
    } else {
      Value bound = Value.of(Builtin.IS_BOUND, new Value.Constant(function.index()));
      body.add(
          new Statement.If(
              new Condition.Truthy(bound, span),
              List.copyOf(call),
              cue(function, arguments, span)));
    }
  }

  private List<Statement> cue(ExternalFunction function, List<Value> arguments, Span span) {
    List<Statement> body = new ArrayList<>();
    List<VariableSymbol> values = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      values.add(register("shown", i, function.parameterTypes().get(i), span));
      body.add(new Statement.Assign(values.get(i), arguments.get(i), span));
    }
    body.add(script.emit(function.name(), List.of(), List.copyOf(values), List.of()));
    return List.copyOf(body);
  }

  /**
   * Adds the code that keeps the last call's answer safe from the next call.
   *
   * @param number how many answers the effect already holds
   */
  Value keepAnswer(ExternalFunction function, int number, Span span, List<Statement> body) {
    VariableSymbol answer = register("answer", number, function.resultTypes(), span);
    body.add(new Statement.Assign(answer, new Value.Read(calls.argument(0)), span));
    return new Value.Read(answer);
  }

  private VariableSymbol register(String purpose, int number, Set<ValueType> types, Span span) {
    return registers.computeIfAbsent(
        Key.of(purpose, types.iterator().next().name(), Integer.toString(number)),
        key ->
            names.newVariable(
                key, VariableSymbol.Storage.REGISTER, types, new Value.Constant(0), span));
  }
}
