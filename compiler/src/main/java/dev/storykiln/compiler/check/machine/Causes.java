package dev.storykiln.compiler.check.machine;

import dev.storykiln.compiler.check.domain.Blame;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers all that a {@link Blame} can name: flags, then variables, then addresses, then calls. */
public final class Causes {
  private final StoryIr story;
  private final List<Statement> statements;
  private final int flagCount;

  Causes(StoryIr story, List<Statement> statements) {
    this.story = story;
    this.statements = statements;
    flagCount = story.state().flags().size();
  }

  public int of(FlagSymbol flag) {
    return flag.index();
  }

  public int of(VariableSymbol variable) {
    return flagCount + variable.index();
  }

  int at(int address) {
    return flagCount + story.state().variables().size() + address;
  }

  int of(Statement.Call call) {
    return at(statements.size()) + call.index();
  }

  boolean isCall(int cause) {
    return cause >= at(statements.size());
  }

  int count() {
    return at(statements.size()) + story.sites().size();
  }

  /** Null if the cause is a flag or a statement. */
  public @Nullable VariableSymbol variableOf(int cause) {
    return cause >= flagCount && cause < at(0)
        ? story.state().variables().get(cause - flagCount)
        : null;
  }

  /** Whether it is a flag or variable that the front end has made. */
  public boolean isBookkeeping(int cause) {
    VariableSymbol variable = variableOf(cause);
    return variable != null
        ? !variable.key().isAuthors()
        : cause < flagCount && !story.state().flags().get(cause).key().isAuthors();
  }

  /** Names a cause for an author. */
  public String describe(int cause) {
    VariableSymbol variable = variableOf(cause);
    if (variable != null) {
      boolean global = variable.storage() == VariableSymbol.Storage.GLOBAL;
      if (variable.key().isAuthors()) {
        return (variable.types().contains(ValueType.LONG) ? "$" : "") + variable.name();
      }
      return global ? variable.name() : "a temporary value" + where(variable.span());
    } else if (cause < flagCount) {
      FlagSymbol flag = story.state().flags().get(cause);
      return flag.key().isAuthors() ? flag.name() : "what is remembered" + where(flag.span());
    } else if (isCall(cause)) {
      return "the call" + where(story.sites().get(cause - at(statements.size())).span());
    }
    Statement statement = statements.get(cause - at(0));
    if (statement instanceof Statement.CallGame call) {
      return "what the game's function " + call.function().name() + " gives";
    } else if (statement instanceof Statement.Site site) {
      return "the recursion" + where(site.span());
    } else if (statement instanceof Statement.Offer offer) {
      return "the repeated choice" + where(offer.choice().span());
    }
    return statement instanceof Statement.Assign assign
        ? "the roll" + where(assign.span())
        : "a string that it builds";
  }

  public static String where(Span span) {
    return " at " + span.file().name() + ":" + span.line();
  }
}
