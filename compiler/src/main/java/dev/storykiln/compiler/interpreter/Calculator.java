package dev.storykiln.compiler.interpreter;

import dev.storykiln.compiler.ir.Builtin;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.runtime.spi.Fault;
import dev.storykiln.runtime.spi.Host;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.table.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Lends the runtime's own operations to a tool that has values but no game. */
public final class Calculator implements Host {
  /** Nothing frees what the operations build, so the memory is replaced this often. */
  private static final int USES_PER_MEMORY = 4096;

  private final Interpreter program;
  private final Tables tables;
  private Step step;
  private int uses;

  public Calculator(Layout layout) {
    program = new Interpreter(layout);
    tables = new Tables(program);
    step = newStep();
  }

  private Step newStep() {
    return new Memory(program, tables, this, 0).main.begin();
  }

  /** A step to build operands in. Those that an earlier one gave are no longer valid. */
  public Step begin() {
    if (++uses % USES_PER_MEMORY == 0) {
      step = newStep();
    }
    return step;
  }

  /** Throws a {@link Fault} if the operands do not fit. */
  public long apply(Builtin builtin, long... operands) {
    List<ToLongFunction<Step>> given = new ArrayList<>();
    for (long operand : operands) {
      given.add(any -> operand);
    }
    return BuiltinCalls.of(builtin, given).applyAsLong(step);
  }

  public void control(Statement.Control control) {
    BodyLinker.methodFor(control).accept(step.screen.lines);
  }

  @Override
  public boolean isBound(int function) {
    return false;
  }

  @Override
  public boolean isAction(int function) {
    return false;
  }

  @Override
  public long call(int function, Step caller) {
    throw new IllegalStateException("no function is bound");
  }

  @Override
  public RuntimeException report(Fault fault, int site) {
    return fault;
  }
}
