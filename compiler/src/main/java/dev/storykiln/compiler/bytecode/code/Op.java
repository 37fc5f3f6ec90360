package dev.storykiln.compiler.bytecode.code;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Span;
import java.util.List;

/**
 * A short piece of code that starts and ends with an empty stack. A story's code can therefore be
 * cut into methods between any two.
 */
sealed interface Op {
  void writeTo(ChunkWriter writer);

  /** Whether control never runs on into the next one. */
  default boolean leaves() {
    return false;
  }

  /** The op itself, without the operands that a stencil gives it. */
  default Op bare() {
    return this;
  }

  /** One that may go to a mark. */
  sealed interface Transfer extends Op {
    int target();
  }

  /** A place that code can go to. */
  record Mark(int label) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.mark(label);
    }
  }

  /** The best kind of place to cut: nothing runs across it, and little jumps across it. */
  record CutPoint() implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {}

    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** Says where the following code was written. */
  record SourceLine(Span span) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.line(span);
    }
  }

  /** Says which line is at fault if the following code fails. */
  record FaultSite(Span span) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().blame(span);
    }
  }

  /** Goes to a mark. */
  record Jump(int target) implements Transfer {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.jump(target);
    }

    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** Goes to a mark if a small condition is, or is not, true. */
  record Branch(Condition condition, boolean when, int target) implements Transfer {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.branch(condition, when, target);
    }
  }

  /** Goes to a mark if the menu has no room left. */
  record BranchIfFull(int limit, int target) implements Transfer {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.branchIfFull(limit, target);
    }
  }

  /** Stores a small value in a variable. */
  record Assign(Statement.Assign statement) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().assign(statement);
    }
  }

  /** Stores the position of a flag that is drawn. */
  record Draw(Statement.Draw statement) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().draw(statement);
    }
  }

  /** Sets a bit of the offers if a small condition that cannot fail holds. */
  record OfferBit(int bit, Condition guard) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().offer(bit, guard);
    }
  }

  /** Sets or clears a flag's bit. */
  record SetFlag(int bit, boolean value) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().setFlag(bit, value);
    }
  }

  /** Stores a constant in a word. */
  record Write(int word, long value) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.expressions().write(word, value);
    }
  }

  /** Records a word for the line that comes next. */
  record Capture(int word) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.capture(word);
    }
  }

  /**
   * Calls a method of the runtime.
   *
   * @param arguments each an {@link Integer}, a {@link String}, or a small expression
   */
  record Invoke(Receiver receiver, String method, List<Object> arguments, Next next) implements Op {
    static Invoke of(Receiver receiver, String method, Object... arguments) {
      return new Invoke(receiver, method, List.of(arguments), Next.OP);
    }

    Invoke then(Next other) {
      return new Invoke(receiver, method, arguments, other);
    }

    @Override
    public void writeTo(ChunkWriter writer) {
      writer.invoke(this);
    }

    @Override
    public boolean leaves() {
      return next != Next.OP;
    }
  }

  /** Calls a method that may end a line, and leaves for the pause with an entry if it says so. */
  record EndLine(Invoke call, int pause) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.endLine(call, pause);
    }
  }

  /**
   * Starts a call or a thread, and runs its target as a call of the JVM's, whose return the
   * processor predicts. If that comes back to the site, play runs on; all else is passed up.
   */
  record Enter(Invoke start, int unsetLocals, int target, int site) implements Transfer {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.enter(this);
    }
  }

  /** An op of a {@link Stencil}, with the operand that fills each of its holes. */
  @SuppressWarnings("ArrayRecordComponent") // Ops are never compared.
  record Filled(Op op, int[] operands) implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.fill(op, operands);
    }

    @Override
    public boolean leaves() {
      return op.leaves();
    }

    @Override
    public Op bare() {
      return op;
    }
  }

  /** Goes on at the address that fills its hole. */
  record Leave() implements Op {
    @Override
    public void writeTo(ChunkWriter writer) {
      writer.leaveWith(0);
    }

    @Override
    public boolean leaves() {
      return true;
    }
  }

  /** An object of the runtime that generated code keeps at hand. */
  enum Receiver {
    STEP,
    LINES,
    STACK
  }

  /** Where play goes on after a call. */
  enum Next {
    OP,
    /** The step is over. */
    NOWHERE,
    /** At the entry that the method gives. */
    RESULT
  }
}
