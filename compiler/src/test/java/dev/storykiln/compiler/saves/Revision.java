package dev.storykiln.compiler.saves;

import dev.storykiln.compiler.saves.Novel.Kind;
import dev.storykiln.compiler.saves.Novel.Node;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Edits a novel as its author would. */
final class Revision {
  private final Novel novel;
  private final Random random;

  Revision(Novel novel) {
    this.novel = novel;
    this.random = novel.random;
  }

  void editOnce() {
    switch (random.nextInt(19)) {
      case 0 -> any(Revision::hasWords, this::fixTypo);
      case 1 -> novel.all().filter(Revision::hasWords).forEach(this::proofread);
      case 2 -> any(Revision::hasWords, this::changeWord);
      case 3 -> any(Kind.LINE, line -> line.text = novel.sentence(3, 12) + ".");
      case 4 -> insert(novel.line());
      case 5 -> insert(novel.pay());
      case 6 -> insert(novel.line(), novel.decision(1, false));
      case 7 -> insertCall();
      case 8 -> any(Kind.LINE, line -> line.deleted = true);
      case 9 -> any(Kind.PAY, pay -> pay.deleted = random.nextBoolean() || ++pay.amount < 0);
      case 10 -> any(Kind.DECISION, decision -> decision.deleted = true);
      case 11 -> any(Kind.DECISION, this::addOption);
      case 12 -> any(Kind.DECISION, decision -> Collections.shuffle(decision.children, random));
      case 13 -> any(node -> node.once, option -> option.deleted = true);
      case 14 -> any(Kind.END, this::addEpisode);
      case 15 -> any(Kind.CHAPTER, chapter -> chapter.text = rename(chapter.text));
      case 16 -> novel.gold = rename(novel.gold);
      case 17 -> Collections.shuffle(novel.chapters, random);
      default -> novel.hasHealth = true;
    }
  }

  private static boolean hasWords(Node node) {
    return node.kind == Kind.LINE || node.kind == Kind.SEQUENCE || node.kind == Kind.OPTION;
  }

  private void any(Kind kind, Consumer<Node> edit) {
    any(node -> node.kind == kind, edit);
  }

  private void any(Predicate<Node> which, Consumer<Node> edit) {
    List<Node> nodes = novel.all().filter(which).toList();
    if (!nodes.isEmpty()) {
      edit.accept(nodes.get(random.nextInt(nodes.size())));
    }
  }

  private void fixTypo(Node node) {
    int at = 1 + random.nextInt(Math.max(1, node.text.length() - 1));
    node.text =
        node.text.substring(0, at) + (char) ('a' + random.nextInt(26)) + node.text.substring(at);
  }

  private void proofread(Node node) {
    switch (random.nextInt(5)) {
      case 0 -> fixTypo(node);
      case 1 -> node.text = node.text.replaceFirst(" ", ", ");
      case 2 -> node.text = node.text.replaceFirst("\\.?$", "!");
      default -> {}
    }
  }

  private void changeWord(Node node) {
    String[] words = node.text.split(" ");
    if (words.length < 3) {
      node.text += ", " + novel.word();
    } else {
      words[1 + random.nextInt(words.length - 1)] = novel.word();
      node.text = String.join(" ", words);
    }
  }

  private void insert(Node... nodes) {
    any(
        node -> node.kind == Kind.CHAPTER || node.kind == Kind.OPTION,
        into -> insertInto(into, nodes));
  }

  private void insertCall() {
    insertInto(
        novel.chapters.get(random.nextInt(novel.chapters.size())), novel.line(), novel.call());
  }

  private void insertInto(Node parent, Node... nodes) {
    int open = 0;
    while (open < parent.children.size()
        && parent.children.get(open).kind.ordinal() <= Kind.CALL.ordinal()) {
      open++;
    }
    int at = random.nextInt(open + 1);
    for (Node node : nodes) {
      parent.insert(at++, node).added = true;
    }
  }

  private void addOption(Node decision) {
    Node option = novel.option(novel.sentence(2, 5), 2, false);
    option.once = random.nextBoolean();
    decision.insert(random.nextInt(decision.children.size() + 1), option);
  }

  private void addEpisode(Node end) {
    end.deleted = true;
    end.parent.add(Novel.jump(Kind.GOTO, novel.episode(null))).added = true;
  }

  private String rename(String name) {
    String renamed = novel.name();
    novel.renames.put(name, renamed);
    return renamed;
  }
}
