package dev.storykiln.compiler.front.shared.symbols;

import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Snippet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One story's words: its texts, the lines and cues that show them, and the stage they change. */
public final class Script {
  private final List<Text> texts = new ArrayList<>();
  private final List<Statement.Shown> lines = new ArrayList<>();
  private final Set<String> characters = new LinkedHashSet<>();
  private final Map<List<String>, Property> properties = new LinkedHashMap<>();

  /** Words in which a {@code $name} shows a value, besides the texts that are not verbatim. */
  private final List<Snippet> arguments = new ArrayList<>();

  /** Words that are stored as typed, although a {@code $name} in them may look as if it counted. */
  private final List<Snippet> constants = new ArrayList<>();

  private final Map<String, Integer> keyUses = new HashMap<>();
  private final Map<List<String>, Text> values = new HashMap<>();

  public Script() {}

  public List<Text> texts() {
    return List.copyOf(texts);
  }

  public List<Statement.Shown> lines() {
    return List.copyOf(lines);
  }

  public List<String> characters() {
    return List.copyOf(characters);
  }

  public List<Property> properties() {
    return List.copyOf(properties.values());
  }

  public List<Snippet> arguments() {
    return List.copyOf(arguments);
  }

  public List<Snippet> constants() {
    return List.copyOf(constants);
  }

  /**
   * Words that nobody speaks.
   *
   * @param key should outlast edits as far as the format allows; a repeat gets a number added
   */
  public Text text(String key, Snippet source, String place) {
    return add(key, source, place, "", false);
  }

  public Text speech(String key, Snippet source, String place, String speaker) {
    return add(key, source, place, speaker, false);
  }

  /** Words that are printed as a piece of a line, or held as a string. */
  public Text phrase(String key, Snippet source, String place) {
    return add(key, source, place, "", true);
  }

  private Text add(String key, Snippet source, String place, String speaker, boolean verbatim) {
    String unique = key;
    while (keyUses.putIfAbsent(unique, 1) != null) {
      unique = key + "#" + keyUses.merge(key, 1, Integer::sum);
    }
    Text text =
        new Text(texts.size(), unique, source.text(), place, speaker, verbatim, source.span());
    texts.add(text);
    return text;
  }

  public Statement.Say say(Text text, List<String> tags) {
    Statement.Say say = new Statement.Say(lines.size(), text, tags);
    lines.add(say);
    return say;
  }

  /** Puts a character, named in lower case, on the stage. */
  public void addCharacter(String id) {
    characters.add(id);
  }

  /** Finds a property, or makes it with the given first value. */
  public Property property(String owner, String name, Snippet initial) {
    return properties.computeIfAbsent(
        List.of(owner, name),
        key -> new Property(properties.size(), owner, name, value(owner, name, initial)));
  }

  Text constant(String owner, Snippet value) {
    constants.add(value);
    return values.computeIfAbsent(
        List.of(owner, value.text()), key -> phrase(String.join("/", key), value, ""));
  }

  private Text value(String owner, String name, Snippet value) {
    return values.computeIfAbsent(
        List.of(owner, name, value.text()), key -> add(String.join("/", key), value, "", "", true));
  }

  /**
   * A cue that stores its value in a property of the character, or of the stage if that is empty.
   *
   * @param attribute what the cue shows as its attribute, if anything
   */
  public Statement.Cue cue(
      String kind,
      String character,
      String attribute,
      String property,
      Snippet value,
      List<String> tags) {
    constants.add(value);
    Statement.Setting setting =
        new Statement.Setting(
            property(character, property, new Snippet("", value.span())),
            value(character, property, value));
    Statement.Cue cue =
        new Statement.Cue(
            lines.size(),
            kind,
            character,
            attribute,
            value.text(),
            List.of(),
            List.of(),
            tags,
            setting);
    lines.add(cue);
    return cue;
  }

  /** A cue for the game whose arguments are templates. */
  public Statement.Cue emit(String name, List<Snippet> templates, List<String> tags) {
    arguments.addAll(templates);
    return emit(name, templates.stream().map(Snippet::text).toList(), List.of(), tags);
  }

  /** A cue that only tells the game something. */
  public Statement.Cue emit(
      String name, List<String> arguments, List<VariableSymbol> values, List<String> tags) {
    Statement.Cue cue =
        new Statement.Cue(lines.size(), "emit", "", "", name, arguments, values, tags, null);
    lines.add(cue);
    return cue;
  }
}
