package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.front.world.World.Kind;
import dev.storykiln.compiler.front.world.World.Spot;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the statements of {@code code} lists. */
final class CodeParser {
  private static final List<String> KEYWORDS =
      List.of(
          "ADD_OBJ",
          "REMOVE_OBJ",
          "ADD_CHAR",
          "REMOVE_CHAR",
          "ADD_EXIT",
          "REMOVE_EXIT",
          "START_EVENT",
          "STOP_EVENT",
          "END");
  private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z},]+");
  private static final Pattern EFFECT_SIGN = Pattern.compile("[$!&=]");
  private static final Pattern CAPITALS = Pattern.compile("[A-Z_]{2,}");

  private final Ids ids;
  private final Mentions mentions;
  private final StoryBuilder story;
  private final Diagnostics diagnostics;

  /** Lone words that set a flag, or else are misspelt statements. */
  private final List<Snippet> doubtful = new ArrayList<>();

  CodeParser(Ids ids, Mentions mentions, StoryBuilder story, Diagnostics diagnostics) {
    this.ids = ids;
    this.mentions = mentions;
    this.story = story;
    this.diagnostics = diagnostics;
  }

  CommandList code(Fields owner) {
    List<CommandList.Command> commands = new ArrayList<>();
    Menu.EndingKind ending = Menu.EndingKind.UNMARKED;
    for (Snippet statement : owner.texts("code")) {
      List<Snippet> words = words(statement);
      if (words.isEmpty() || !KEYWORDS.contains(words.get(0).text())) {
        effects(statement, words, commands);
      } else if (words.get(0).text().equals("END")) {
        Menu.EndingKind written = ending(words);
        ending = ending == Menu.EndingKind.UNMARKED ? written : ending;
      } else {
        command(words.get(0), words.subList(1, words.size()), commands);
      }
    }
    return new CommandList(commands, ending);
  }

  private List<Snippet> words(Snippet statement) {
    int[] offsets = statement.offsets();
    List<Snippet> words = new ArrayList<>();
    Matcher word = WORD.matcher(statement.text());
    while (word.find()) {
      Span span = statement.span().file().span(offsets[word.start()], offsets[word.end()]);
      words.add(new Snippet(story.names().spellings().of(word.group()), span));
    }
    return words;
  }

  private void effects(Snippet statement, List<Snippet> words, List<CommandList.Command> commands) {
    boolean calls = statement.id().endsWith(")");
    if (!words.isEmpty() && !calls && !EFFECT_SIGN.matcher(statement.text()).find()) {
      String first = words.get(0).text();
      if (words.size() > 1) {
        diagnostics.add(unknown(words.get(0)));
        story.names().excuse(statement.text());
        return;
      } else if (CAPITALS.matcher(first).matches() || first.equalsIgnoreCase("END")) {
        doubtful.add(words.get(0));
      }
    }
    mentions.namesIn(statement);
    for (Statement effect : story.expressions().effects(statement)) {
      commands.add(new CommandList.StateWrite(effect));
    }
  }

  /** Call it once every condition has been read. */
  void reportMisspeltStatements() {
    for (Snippet word : doubtful) {
      if (!mentions.matters(word.text())) {
        diagnostics.add(unknown(word));
      }
    }
  }

  private Diagnostic unknown(Snippet word) {
    String help = diagnostics.suggest(word.text(), KEYWORDS);
    return Diagnostic.error(word.span(), "unknown statement " + Diagnostic.quote(word.text()))
        .withHelp(help.isEmpty() ? "the statements are " + String.join(", ", KEYWORDS) : help);
  }

  private Menu.EndingKind ending(List<Snippet> words) {
    String how = words.size() == 1 ? "win" : words.get(1).text();
    boolean known = how.equalsIgnoreCase("win") || how.equalsIgnoreCase("lose");
    if (!known || words.size() > 2) {
      diagnostics.error(
          words.get(known ? 2 : 1).span(), "END stands alone, or before \"win\" or \"lose\"");
    }
    return how.equalsIgnoreCase("lose") ? Menu.EndingKind.LOSE : Menu.EndingKind.WIN;
  }

  private void command(Snippet keyword, List<Snippet> words, List<CommandList.Command> commands) {
    String name = keyword.text();
    if (words.isEmpty()) {
      diagnostics.error(keyword.span(), name + " needs an id after it");
    } else if (name.endsWith("_EVENT")) {
      boolean starts = name.startsWith("START");
      for (Snippet id : arguments("event", words)) {
        commands.add(new CommandList.StateWrite(new Statement.SetFlag(event(id, starts), starts)));
      }
    } else if (name.equals("ADD_EXIT")) {
      addExit(arguments("exit", words), commands);
    } else {
      Kind kind =
          switch (name) {
            case "ADD_OBJ", "REMOVE_OBJ" -> Kind.OBJECT;
            case "ADD_CHAR", "REMOVE_CHAR" -> Kind.CHARACTER;
            default -> Kind.EXIT;
          };
      for (String id : ids.check(kind.noun(), arguments(kind.noun(), words))) {
        commands.add(new CommandList.SetPresence(new Spot(kind, id), name.startsWith("ADD")));
      }
    }
  }

  private FlagSymbol event(Snippet id, boolean starts) {
    String name = id.text();
    // Any other word would pass for an undeclared event.
    if (KEYWORDS.contains(name) || EFFECT_SIGN.matcher(name).find() || name.endsWith(";")) {
      diagnostics.add(
          Diagnostic.error(id.span(), "expected an event, but found " + Diagnostic.quote(name))
              .withHelp("each statement is a string of its own"));
      return mentions.started(id, false);
    }
    return starts ? mentions.started(id, false) : mentions.event(id);
  }

  /** The words, or all of them as one if that is a declared id with spaces in it. */
  private List<Snippet> arguments(String kind, List<Snippet> words) {
    String whole = String.join(" ", words.stream().map(Snippet::text).toList());
    return ids.declared(kind).containsKey(whole)
        ? List.of(new Snippet(whole, words.get(0).span().to(words.get(words.size() - 1).span())))
        : words;
  }

  private void addExit(List<Snippet> words, List<CommandList.Command> commands) {
    String exit = ids.check("exit", words.get(0));
    commands.add(new CommandList.SetPresence(new Spot(Kind.EXIT, exit), true));
    int most = ids.declared("scene").containsKey(exit) ? 1 : 2;
    if (words.size() > most) {
      diagnostics.error(words.get(most).span(), "ADD_EXIT takes one exit, or a door and its key");
    } else if (words.size() == 2) {
      ids.check("object", words.get(1));
      commands.add(new CommandList.Unlock(exit, words.get(1)));
    }
  }
}
