package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.front.shared.expression.ExpressionParser;
import dev.storykiln.compiler.front.shared.expression.Expressions;
import dev.storykiln.compiler.front.shared.expression.GameFunctions;
import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.front.shared.syntax.Scanner;
import dev.storykiln.compiler.front.shared.syntax.SyntaxError;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields that any format may have at its top, and what they declare. */
public final class Header {
  /** Marks a place that the game sends play to. */
  public static final String ENTRY_TAG = "entry";

  private final Names names;
  private final Expressions expressions;
  private final GameFunctions functions;
  private final Diagnostics diagnostics;

  final List<FlagSymbol> externalFlags = new ArrayList<>();
  final List<State.External> externalVariables = new ArrayList<>();
  final Renames renames = new Renames();
  String title = "";
  String description = "";
  List<String> tags = List.of();
  @Nullable Condition goal;
  private final List<String> entrances = new ArrayList<>();
  @Nullable VariableSymbol treasure;
  About.@Nullable Total treasureTotal;
  About.AuthorSyntax notation =
      new About.AuthorSyntax("$", List.of("add \"", "\": \"", "\" to \"renamed\""));

  Header(Names names, Expressions expressions, GameFunctions functions, Diagnostics diagnostics) {
    this.names = names;
    this.functions = functions;
    this.expressions = expressions;
    this.diagnostics = diagnostics;
  }

  /** A format's own top fields, and those that {@link #read} uses. */
  public static List<String> fieldsWith(String... own) {
    List<String> fields = new ArrayList<>(List.of(own));
    Collections.addAll(fields, "$schema", "title", "description", "goal", "external", "renamed");
    return List.copyOf(fields);
  }

  /** For a format that declares renames in a way of its own. */
  public void notation(About.AuthorSyntax own) {
    notation = own;
  }

  /** Call it after declaring the format's own flags and variables, since it may mention them. */
  public void read(Fields top) {
    title = top.text("title").text();
    description = top.text("description").text();
    for (DataNode.Member external : top.members("external")) {
      external(external);
    }
    for (DataNode.Member rename : top.members("renamed")) {
      renames.add(rename.key().id(), Fields.text(rename.value(), "renamed", diagnostics));
    }
    setGoal(top.text("goal"));
  }

  /** For a format that has no such fields. */
  public void describe(String newTitle, String newDescription, List<String> newTags) {
    title = newTitle;
    description = newDescription;
    tags = newTags;
  }

  public void rename(String oldName, Snippet newName) {
    renames.add(oldName, newName);
  }

  public void warnOfUnreadRename(Span span, String help) {
    diagnostics.add(
        Diagnostic.warning(
                span, "this rename is not understood, so saves lose what had the old name")
            .withHelp(help));
  }

  /** Takes ids that may leave no trace in the IR, and yet are the story's own. */
  public void allowRenamesTo(Collection<String> ids) {
    renames.allow(ids);
  }

  /** Those that were declared, and the places that are tagged as such. */
  List<String> entrances(List<EntryPoint> all) {
    return all.stream()
        .filter(point -> point.kind() == EntryPoint.Kind.PLACE && point.parameters().isEmpty())
        .filter(point -> entrances.contains(point.name()) || point.tags().contains(ENTRY_TAG))
        .map(EntryPoint::name)
        .toList();
  }

  public void addExternal(FlagSymbol flag) {
    externalFlags.add(flag);
  }

  public void addExternal(VariableSymbol variable, Range range) {
    externalVariables.add(new State.External(variable, range));
  }

  public void warn(Diagnostic warning) {
    diagnostics.add(warning);
  }

  public void addEntrance(String entryPoint) {
    entrances.add(entryPoint);
  }

  public void countTreasureIn(VariableSymbol counter) {
    treasure = counter;
  }

  public void setTreasureTotal(VariableSymbol counter, long amount, Span span) {
    treasureTotal = new About.Total(counter, amount, span);
  }

  void setGoal(Snippet condition) {
    if (!condition.isBlank()) {
      goal = expressions.condition(condition);
    }
  }

  private void external(DataNode.Member member) {
    Scanner scanner = new Scanner(member.key());
    boolean isVariable = scanner.sees("$");
    try {
      String name = isVariable ? scanner.variableName() : scanner.flagName();
      if (!isVariable && !name.isEmpty() && scanner.sees("(")) {
        externalFunction(name, scanner, member);
      } else if (name.isEmpty() || !scanner.atEnd()) {
        throw new SyntaxError(
            member.key().span(), "this is not the name of a flag, $variable or function()");
      } else if (isVariable) {
        externalVariable(name, member.key().span(), member.value());
      } else {
        externalFlag(names.declareFlag(name, false, member.key().span()), member.value());
      }
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
      names.excuse(member.key().text());
    }
  }

  private void externalFlag(FlagSymbol flag, DataNode kind) {
    if (!isWord(kind, "flag")) {
      throw new SyntaxError(
          Diagnostic.error(kind.span(), "an external flag is declared as \"flag\"")
              .withHelp("a variable's name starts with $, as in \"$level\": [1, 10]"));
    }
    externalFlags.add(flag);
  }

  private void externalVariable(String name, Span span, DataNode kind) {
    boolean isText = isWord(kind, "text");
    Range range =
        isText ? Range.ALL : range(kind, "an external variable needs \"text\", or a range");
    ValueType type = isText ? ValueType.STRING : ValueType.LONG;
    names.types().declare(names.spellings().of(name), type, span);
    VariableSymbol variable = names.declareVariable(name, range.clamp(0), Range.ALL, span);
    names.types().require(new Value.Read(variable), type, span);
    Range bounds = variable.bounds();
    externalVariables.add(
        new State.External(
            variable, new Range(bounds.clamp(range.min()), bounds.clamp(range.max()))));
  }

  private void externalFunction(String name, Scanner parameters, DataNode.Member member) {
    DataNode result = member.value();
    Span span = member.key().span();
    if (isWord(result, "text")) {
      functions.declare(name, parameters, ValueType.STRING, null, span);
    } else if (isWord(result, "nothing")) {
      functions.declare(name, parameters, ValueType.NOTHING, null, span);
    } else {
      Range range = range(result, "a function gives \"nothing\", \"text\", or a number in a range");
      functions.declare(name, parameters, ValueType.LONG, range, span);
    }
  }

  private static boolean isWord(DataNode node, String word) {
    return node instanceof DataNode.Scalar scalar && scalar.content().id().equalsIgnoreCase(word);
  }

  private Range range(DataNode range, String need) {
    if (!(range instanceof DataNode.Sequence ends) || ends.items().size() != 2) {
      throw new SyntaxError(range.span(), need + " such as [1, 10]");
    }
    long min = Fields.number(ends.items().get(0), "external", diagnostics).orElse(Long.MIN_VALUE);
    long max = Fields.number(ends.items().get(1), "external", diagnostics).orElse(Long.MAX_VALUE);
    if (min > max) {
      throw new SyntaxError(range.span(), ExpressionParser.EMPTY_RANGE);
    }
    return new Range(min, max);
  }
}
