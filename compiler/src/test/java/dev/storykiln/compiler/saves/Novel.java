package dev.storykiln.compiler.saves;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A random novel, as a tree whose nodes keep their identity through edits. It is written out in
 * Happening or in ink, where nothing shows that identity.
 */
final class Novel {
  enum Kind {
    CHAPTER,
    LINE,
    /** A line that changes each time, in ink. */
    SEQUENCE,
    PAY,
    DECISION,
    OPTION,
    CALL,
    GOTO,
    RETURN,
    END
  }

  static final class Node {
    final Kind kind;
    final List<Node> children = new ArrayList<>();
    Node parent;
    Node target;
    String text = "";
    int amount;
    boolean once;
    boolean deleted;
    boolean added;

    Node(Kind kind) {
      this.kind = kind;
    }

    Node add(Node child) {
      return insert(children.size(), child);
    }

    Node insert(int index, Node child) {
      child.parent = this;
      children.add(index, child);
      return child;
    }

    List<Node> live() {
      return children.stream().filter(child -> !child.deleted).toList();
    }

    Stream<Node> all() {
      return Stream.concat(Stream.of(this), live().stream().flatMap(Node::all));
    }
  }

  private static final String[] WORDS =
      ("the the a of and to in she he you it was had his harbour lantern captain letter rain stairs"
              + " window silver morning answer quiet broken garden stranger promise river winter door"
              + " laughs waits turns opens remembers carries whispers follows never again slowly north"
              + " bread candle market soldier daughter map tide smoke bell coat ledger orchard")
          .split(" ");

  private static final String[][] STOCK_CHOICES = {
    {"Continue"}, {"Yes", "No"}, {"Agree", "Refuse"}
  };
  private static final String[] STOCK_LINES = {"She nods.", "Time passes.", "Very well."};

  final Random random;
  final List<Node> chapters = new ArrayList<>();
  final List<Node> routines = new ArrayList<>();
  final Map<String, String> renames = new LinkedHashMap<>();
  Node first;
  String gold = "gold";
  boolean hasHealth;
  private int serial;

  Novel(Random random) {
    this.random = random;
    for (int i = 0; i < 2; i++) {
      Node routine = chapter();
      fill(routine, 2, 1, false);
      routine.add(decision(1, false));
      routine.add(new Node(Kind.RETURN));
      routines.add(routine);
    }
    Node next = null;
    for (int i = 3 + random.nextInt(3); i > 0; i--) {
      next = episode(next);
    }
    first = next;
  }

  Node chapter() {
    Node chapter = new Node(Kind.CHAPTER);
    chapter.text = name();
    return chapter;
  }

  String name() {
    return WORDS[14 + random.nextInt(15)] + "_" + serial++;
  }

  /** A chapter that leads to another, or to the end. */
  Node episode(Node next) {
    Node chapter = chapter();
    if (random.nextInt(3) == 0) {
      chapter.add(line());
      Node hub = chapter.add(new Node(Kind.DECISION));
      String lead = random.nextBoolean() ? "Ask about the " : "";
      for (int i = 2 + random.nextInt(3); i > 0; i--) {
        Node topic = hub.add(option(lead + sentence(1, 3), 2, true));
        topic.once = true;
        topic.add(jump(Kind.GOTO, chapter));
      }
      hub.add(option("Leave", 2, true));
    }
    fill(chapter, 4 + random.nextInt(9), 0, true);
    chapter.add(next == null ? new Node(Kind.END) : jump(Kind.GOTO, next));
    chapters.add(0, chapter);
    return chapter;
  }

  private void fill(Node parent, int count, int depth, boolean calls) {
    for (int i = 0; i < count; i++) {
      int kind = random.nextInt(20);
      if (kind < 4 && depth < 2) {
        parent.add(line());
        parent.add(decision(depth, calls));
      } else if (kind == 4 && calls) {
        parent.add(call());
      } else {
        parent.add(kind < 9 ? pay() : line());
      }
    }
  }

  Node call() {
    return jump(Kind.CALL, routines.get(random.nextInt(routines.size())));
  }

  static Node jump(Kind kind, Node target) {
    Node jump = new Node(kind);
    jump.target = target;
    return jump;
  }

  Node line() {
    int kind = random.nextInt(12);
    Node line = new Node(kind == 0 ? Kind.SEQUENCE : Kind.LINE);
    line.text = kind == 1 ? STOCK_LINES[random.nextInt(3)] : sentence(3, 12) + ".";
    return line;
  }

  Node pay() {
    Node pay = new Node(Kind.PAY);
    pay.amount = random.nextBoolean() ? 10 : 1 + random.nextInt(99);
    return pay;
  }

  Node decision(int depth, boolean calls) {
    Node decision = new Node(Kind.DECISION);
    if (random.nextBoolean()) {
      for (String text : STOCK_CHOICES[random.nextInt(STOCK_CHOICES.length)]) {
        decision.add(option(text, depth + 1, calls));
      }
      return decision;
    }
    for (int i = 1 + random.nextInt(2); i > 0; i--) {
      decision.add(option(sentence(2, 5), depth + 1, calls)).once = random.nextBoolean();
    }
    decision.add(option(sentence(2, 5), depth + 1, calls));
    return decision;
  }

  Node option(String text, int depth, boolean calls) {
    Node option = new Node(Kind.OPTION);
    option.text = text;
    fill(option, text.equals("Continue") ? 0 : random.nextInt(4), depth, calls);
    return option;
  }

  String sentence(int least, int most) {
    List<String> words = new ArrayList<>();
    for (int i = least + random.nextInt(most - least + 1); i > 0; i--) {
      words.add(word());
    }
    String text = String.join(" ", words);
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  String word() {
    return WORDS[random.nextInt(WORDS.length)];
  }

  Stream<Node> all() {
    return Stream.concat(chapters.stream(), routines.stream()).flatMap(Node::all);
  }

  String happening() {
    StringBuilder out = new StringBuilder(hasHealth ? "$hp = 10\n" : "");
    out.append("$" + gold + " = 0\nGOTO " + first.text + "\n");
    Stream.concat(chapters.stream(), routines.stream()).forEach(each -> happening(each, out));
    return out.toString();
  }

  private void happening(Node node, StringBuilder out) {
    out.append(
        switch (node.kind) {
          case CHAPTER -> node.text + ":\n";
          case LINE, SEQUENCE -> "@ADA says \"" + node.text + "\"\n";
          case PAY -> "$" + gold + " += " + node.amount + "\n";
          case DECISION -> "";
          case OPTION ->
              (node.parent.live().get(0) == node ? "choice \"" : "or \"")
                  + (node.text + (node.once ? "\" once {\n" : "\" {\n"));
          case CALL, GOTO -> node.kind + " " + node.target.text + "\n";
          case RETURN, END -> node.kind + "\n";
        });
    node.live().forEach(child -> happening(child, out));
    out.append(node.kind == Kind.OPTION ? "}\n" : "");
  }

  String ink() {
    StringBuilder out = new StringBuilder();
    renames.forEach((from, to) -> out.append("// renamed: " + from + " -> " + to + "\n"));
    out.append(hasHealth ? "VAR hp = 0\n~ hp = 10\n" : "");
    out.append("VAR " + gold + " = 0\n-> " + first.text + "\n");
    Stream.concat(chapters.stream(), routines.stream()).forEach(each -> ink(each, 0, out));
    return out.toString();
  }

  private void ink(Node node, int depth, StringBuilder out) {
    out.append(
        switch (node.kind) {
          case CHAPTER -> "=== " + node.text + " ===\n";
          case LINE -> node.text + "\n";
          case SEQUENCE -> "{" + node.text + "|Again.}\n";
          case PAY -> "~ " + gold + " += " + node.amount + "\n";
          case DECISION -> "";
          case OPTION -> (node.once ? "* " : "+ ").repeat(depth) + "[" + node.text + "]\n";
          case CALL -> "-> " + node.target.text + " ->\n";
          case GOTO -> "-> " + node.target.text + "\n";
          case RETURN -> "->->\n";
          case END -> "-> END\n";
        });
    int inner = node.kind == Kind.DECISION ? depth + 1 : depth;
    node.live().forEach(child -> ink(child, inner, out));
    out.append(node.kind == Kind.DECISION ? "- ".repeat(inner) + "\n" : "");
  }
}
