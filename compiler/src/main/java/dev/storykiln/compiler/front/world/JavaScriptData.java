package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.Node;
import dev.storykiln.compiler.front.SyntaxError;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Limits;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.EmptyExpression;
import org.mozilla.javascript.ast.EmptyStatement;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.TemplateLiteral;
import org.mozilla.javascript.ast.UnaryExpression;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/** Turns the assignments of a script into one object, as if the world were written in JSON. */
final class JavaScriptData {
  private final SourceFile file;
  private final Diagnostics diagnostics;
  private final Map<String, Node.Member> variables = new LinkedHashMap<>();

  /** Positions count from the parent's. These spare each term the walk up a long sum. */
  private final Map<AstNode, Integer> sumStarts = new HashMap<>();

  private JavaScriptData(SourceFile file, Diagnostics diagnostics) {
    this.file = file;
    this.diagnostics = diagnostics;
  }

  /** Empty if any of it is broken, or is not data. */
  static Optional<Node> parse(SourceFile file, Diagnostics diagnostics) {
    int errors = diagnostics.errorCount();
    JavaScriptData data = new JavaScriptData(file, diagnostics);
    try {
      for (org.mozilla.javascript.Node statement : JavaScriptSyntax.parse(file)) {
        data.statement((AstNode) statement);
      }
    } catch (SyntaxError e) {
      diagnostics.add(e.diagnostic());
    }
    Node.Member scenes = data.variables.get("scenes");
    Span span = scenes == null ? file.span(0, 0) : scenes.key().span();
    return diagnostics.errorCount() > errors
        ? Optional.empty()
        : Optional.of(new Node.Dictionary(data.variables, span));
  }

  private void statement(AstNode statement) {
    AstNode expression =
        statement instanceof ExpressionStatement wrapper ? wrapper.getExpression() : statement;
    if (statement instanceof VariableDeclaration declaration) {
      for (VariableInitializer variable : declaration.getVariables()) {
        assign(variable.getTarget(), variable.getInitializer());
      }
    } else if (expression instanceof Assignment assignment
        && assignment.getType() == Token.ASSIGN) {
      assign(assignment.getLeft(), assignment.getRight());
    } else if (!(statement instanceof EmptyStatement) && !isStrictMode(expression)) {
      refuse(expression);
    }
  }

  private static boolean isStrictMode(AstNode expression) {
    return expression instanceof StringLiteral text && text.getValue().equals("use strict");
  }

  private void assign(AstNode target, @Nullable AstNode value) {
    if (!(target instanceof Name name)) {
      refuse(target);
    } else if (value != null && WorldReader.knows(name.getIdentifier())) {
      Node data = name.getIdentifier().equals("locat") ? startingScene(value) : value(value, 1);
      new Node.Member(Snippet.of(span(name)), data).addTo(variables, diagnostics);
    } else if (value != null) {
      // Its value may be any code. Only its name is kept, in case that is misspelt.
      variables.putIfAbsent(
          name.getIdentifier(), new Node.Member(Snippet.of(span(name)), new Node.Null(span(name))));
    }
  }

  /** Besides data, it may be {@code scenes[0]} or {@code scenes[0].id}. */
  private Node startingScene(AstNode value) {
    AstNode scene =
        value instanceof PropertyGet field && isName(field.getProperty(), "id")
            ? field.getTarget()
            : value;
    if (!(scene instanceof ElementGet element
        && isName(element.getTarget(), "scenes")
        && element.getElement() instanceof NumberLiteral number)) {
      return value(value, 1);
    }
    Node.Member scenes = variables.get("scenes");
    int index = (int) number.getNumber();
    if (scenes != null
        && scenes.value() instanceof Node.Sequence list
        && index < list.items().size()) {
      return list.items().get(index);
    }
    diagnostics.add(
        Diagnostic.error(span(scene), "there is no such scene")
            .withHelp("scenes count from 0, and must stand above this line"));
    return new Node.Null(span(scene));
  }

  private Node value(AstNode node, int depth) {
    boolean nests =
        node instanceof ObjectLiteral
            || node instanceof ArrayLiteral
            || node instanceof ParenthesizedExpression;
    if (!nests) {
      return node.getType() == Token.ADD ? joined(node, depth) : leaf(node);
    }
    int start = start(node);
    Span opening = file.span(start, start + 1);
    if (depth > Limits.NESTING) {
      throw new SyntaxError(opening, Limits.TOO_DEEP);
    }
    if (node instanceof ObjectLiteral object) {
      return new Node.Dictionary(members(object, depth), opening);
    } else if (node instanceof ArrayLiteral array) {
      List<Node> items = new ArrayList<>();
      for (AstNode item : array.getElements()) {
        if (!(item instanceof EmptyExpression)) {
          items.add(value(item, depth + 1));
        }
      }
      return new Node.Sequence(items, opening);
    }
    return value(((ParenthesizedExpression) node).getExpression(), depth + 1);
  }

  private Map<String, Node.Member> members(ObjectLiteral object, int depth) {
    Map<String, Node.Member> members = new LinkedHashMap<>();
    for (AstNode element : object.getElements()) {
      if (!(element instanceof ObjectProperty property)) {
        refuse(element);
        continue;
      }
      Node key =
          property.getKey() instanceof Name name
              ? new Node.Scalar(new Snippet(name.getIdentifier(), span(name)), true)
              : leaf(property.getKey());
      if (key instanceof Node.Scalar name) {
        new Node.Member(name.content(), value(property.getValue(), depth + 1))
            .addTo(members, diagnostics);
      }
    }
    return members;
  }

  private Node leaf(AstNode node) {
    Span span = span(node);
    String text = textOf(node);
    if (text != null) {
      return new Node.Scalar(new Snippet(text, file.span(span.start() + 1, span.end() - 1)), true);
    } else if (node instanceof NumberLiteral
        || (node instanceof UnaryExpression sign
            && sign.getType() == Token.NEG
            && sign.getOperand() instanceof NumberLiteral)) {
      return new Node.Scalar(Snippet.of(span), false);
    } else if (node instanceof PropertyGet type && isName(type.getTarget(), "ObjType")) {
      return new Node.Scalar(Snippet.of(span(type.getProperty())), true);
    } else if (node.getType() == Token.TRUE || node.getType() == Token.FALSE) {
      return new Node.Truth(node.getType() == Token.TRUE, span);
    } else if (node instanceof NewExpression made
        && isName(made.getTarget(), "Array")
        && made.getArguments().isEmpty()) {
      return new Node.Sequence(List.of(), span);
    } else if (node.getType() != Token.NULL && node.getType() != Token.UNDEFINED) {
      refuse(node);
    }
    return new Node.Null(span);
  }

  private static @Nullable String textOf(AstNode node) {
    if (node instanceof TemplateLiteral template && template.getSubstitutions().isEmpty()) {
      return template.getSize() == 0 ? "" : template.getTemplateStrings().get(0).getValue();
    }
    return node instanceof StringLiteral text ? text.getValue() : null;
  }

  /** A sum's tree is as deep as it is long, so this does not recurse. */
  private Node joined(AstNode sum, int depth) {
    Deque<AstNode> terms = new ArrayDeque<>();
    AstNode first = sum;
    while (first instanceof InfixExpression plus && plus.getType() == Token.ADD) {
      sumStarts.put(plus, start(plus));
      terms.push(plus.getRight());
      first = plus.getLeft();
    }
    terms.push(first);
    StringBuilder whole = new StringBuilder();
    for (AstNode term : terms) {
      Node part = value(term, depth);
      if (!(part instanceof Node.Scalar scalar && scalar.quoted())) {
        return refuse(term);
      }
      whole.append(scalar.content().text());
    }
    Span span = file.span(span(first).start() + 1, span(terms.getLast()).end() - 1);
    return new Node.Scalar(new Snippet(whole.toString(), span), true);
  }

  private static boolean isName(AstNode node, String identifier) {
    return node instanceof Name name && name.getIdentifier().equals(identifier);
  }

  private Node refuse(AstNode node) {
    Span whole = span(node);
    Span span = file.span(whole.start(), Math.min(whole.end(), file.lineEnd(whole.line())));
    diagnostics.add(
        Diagnostic.error(span, "this is code, not data, and a story file is never run")
            .withHelp(
                node instanceof Name
                    ? "text needs quotes round it"
                    : "assign text, numbers, lists and objects to plain variables"));
    return new Node.Null(span);
  }

  private Span span(AstNode node) {
    int start = Math.max(0, start(node));
    return file.span(start, start + Math.max(0, node.getLength()));
  }

  private int start(AstNode node) {
    int offset = 0;
    for (AstNode at = node; at != null; at = at.getParent()) {
      Integer known = sumStarts.get(at);
      if (known != null) {
        return known + offset;
      }
      offset += at.getPosition();
    }
    return offset;
  }
}
