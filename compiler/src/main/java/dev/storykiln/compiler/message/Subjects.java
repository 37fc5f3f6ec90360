package dev.storykiln.compiler.message;

import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.ir.TemplateParser;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Resolves the names in one story's translations. */
public final class Subjects {
  private final TemplateParser templates;
  private final Map<String, Message.Subject> globals = new HashMap<>();

  public Subjects(State state) {
    templates = new TemplateParser(state);
    for (FlagSymbol flag : state.flags()) {
      if (flag.key().isAuthors()) {
        globals.put(flag.name(), new Message.Flagged(flag));
      }
    }
    for (VariableSymbol variable : state.variables()) {
      if (variable.key().isAuthors() && variable.storage() == VariableSymbol.Storage.GLOBAL) {
        globals.put(variable.name(), new Message.Stored(new Template.OfVariable(variable)));
      }
    }
  }

  public Template template(String text) {
    return templates.parse(text);
  }

  /** All that a template's translation shows or selects by. */
  public List<Template.Reference> references(String source, String target) {
    if (!MessageParser.selects(source, target)) {
      return template(target).references();
    }
    return Message.subjects(MessageParser.parse(this, target)).stream()
        .map(subject -> ((Message.Stored) subject).reference())
        .toList();
  }

  /** A passage records no globals, so a count must be one of the values that it prints. */
  Message.Subject of(@Nullable Passage passage, String name, boolean counts) {
    if (passage != null) {
      Message.Subject global = globals.get(name);
      return global == null || counts || code(passage, name, Passage.Insertion.class).isPresent()
          ? printed(passage, name)
          : global;
    }
    List<Template.Reference> named = template("${" + name + "}").references();
    if (named.isEmpty()) {
      throw new MessageException(
          "names the unknown variable " + Diagnostic.quote("$" + name),
          "a plural or select takes a variable or an attribute, and names are not translated");
    }
    return new Message.Stored(named.get(0));
  }

  static Message.Subject printed(Passage passage, String name) {
    return new Message.Printed(
        code(passage, name, Passage.Insertion.class)
            .orElseThrow(() -> unknown(passage, "{" + name + "}")));
  }

  static Passage.Branch branch(Passage passage, String name) {
    return code(passage, name, Passage.Branch.class)
        .orElseThrow(() -> unknown(passage, "<" + name + ">"));
  }

  private static <T extends Passage.Code> Optional<T> code(
      Passage passage, String name, Class<T> kind) {
    return passage.codes().stream()
        .filter(code -> kind.isInstance(code) && code.name().equals(name))
        .map(kind::cast)
        .findFirst();
  }

  /** A code as a translator types it. */
  public static String spelling(Passage.Code code) {
    return code instanceof Passage.Branch ? "<" + code.name() + ">" : "{" + code.name() + "}";
  }

  private static MessageException unknown(Passage passage, String code) {
    List<String> known = passage.codes().stream().map(Subjects::spelling).toList();
    return new MessageException(
        "has the code " + Diagnostic.quote(code) + ", which its source lacks",
        known.isEmpty()
            ? "a \\ before it shows it as typed"
            : "codes are not translated; the source has " + String.join(", ", known));
  }
}
