package dev.storykiln.compiler.front.shared.symbols;

import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntFunction;

/** One story's argument registers, and the functions of the game that it calls through them. */
public final class CallingConvention {
  private final Names names;
  private final Span span;
  private final List<VariableSymbol> arguments = new ArrayList<>();
  private final List<ExternalFunction> externalFunctions = new ArrayList<>();

  public CallingConvention(Names names, Span span) {
    this.names = names;
    this.span = span;
  }

  /** The register for the argument at a position. The first also carries results. */
  public VariableSymbol argument(int position) {
    while (arguments.size() <= position) {
      arguments.add(
          names.newVariable(
              Key.of("argument", Integer.toString(arguments.size())),
              VariableSymbol.Storage.REGISTER,
              EnumSet.range(ValueType.INT, ValueType.NOTHING),
              new Value.Constant(0),
              span));
    }
    return arguments.get(position);
  }

  /** Takes a function that makes the declaration from its index. */
  public ExternalFunction declare(IntFunction<ExternalFunction> fromIndex) {
    ExternalFunction function = fromIndex.apply(externalFunctions.size());
    argument(function.parameters().size());
    externalFunctions.add(function);
    return function;
  }

  public List<VariableSymbol> arguments() {
    return List.copyOf(arguments);
  }

  public List<ExternalFunction> externalFunctions() {
    return List.copyOf(externalFunctions);
  }
}
