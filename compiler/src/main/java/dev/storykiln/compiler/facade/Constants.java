package dev.storykiln.compiler.facade;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.ValueType;
import dev.storykiln.compiler.ir.VariableSymbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Picks the constants of a facade, with their types and names. Each group is sorted, so that moving
 * things about in the story never changes which name gets a number.
 */
final class Constants {
  /** A longer name does not fit in a literal, and is reached through the methods that take text. */
  static final int LONGEST_NAME = 20_000;

  private static final String RUNTIME = "dev.storykiln.runtime.";

  /** Its type and its constructor's arguments are Java source. */
  record Field(String type, String name, String arguments) {}

  /** The constants of one interface. */
  record ConstantGroup(String name, String noun, List<Field> constants) {}

  private final JavaNames names = new JavaNames();
  private final List<Field> constants = new ArrayList<>();

  private Constants() {}

  static List<ConstantGroup> of(StoryIr story, String className) {
    List<ConstantGroup> groups = new ArrayList<>();
    groups.add(new ConstantGroup("Flags", "Flag", flags(story)));
    groups.add(new ConstantGroup("Variables", "Variable", variables(story)));
    groups.add(new ConstantGroup("Locations", "Location", locations(story)));
    if (!story.state().listItems().isEmpty()) {
      groups.add(
          new ConstantGroup(Facade.memberName("Items", className), "List item", items(story)));
    }
    return groups;
  }

  private static List<Field> flags(StoryIr story) {
    Constants group = new Constants();
    Stream.concat(
            story.state().flags().stream()
                .filter(flag -> flag.key().isAuthors())
                .map(FlagSymbol::name),
            globals(story).filter(Constants::isBoolean).map(VariableSymbol::name))
        .sorted()
        .forEachOrdered(name -> group.add("Flag", name));
    return group.constants;
  }

  private static List<Field> variables(StoryIr story) {
    Constants group = new Constants();
    globals(story)
        .filter(variable -> !isBoolean(variable))
        .sorted(Comparator.comparing(VariableSymbol::name))
        .forEachOrdered(
            each ->
                group.add(
                    each.isInteger() ? "Variable" : "Global<" + javaType(each.types()) + ">",
                    each.name()));
    return group.constants;
  }

  /** Those where play can stand come first, and then those that it can only be sent to. */
  private static List<Field> locations(StoryIr story) {
    Set<String> ids = new LinkedHashSet<>();
    story.locations().stream().map(LocationSymbol::id).sorted().forEachOrdered(ids::add);
    story.entryPoints().stream()
        .filter(point -> point.kind() == EntryPoint.Kind.PLACE)
        .map(EntryPoint::name)
        .sorted()
        .forEachOrdered(ids::add);
    Constants group = new Constants();
    ids.forEach(id -> group.add("Location", id));
    return group.constants;
  }

  private static List<Field> items(StoryIr story) {
    Constants group = new Constants();
    for (ListItem item :
        story.state().listItems().stream()
            .sorted(Comparator.comparing(ListItem::toString))
            .toList()) {
      String arguments = literal(item.list()) + ", " + literal(item.name()) + ", " + item.value();
      group.add("Item", item.list() + " " + item.name(), arguments);
    }
    return group.constants;
  }

  private static Stream<VariableSymbol> globals(StoryIr story) {
    return story.state().variables().stream()
        .filter(each -> each.key().isAuthors() && each.storage() == VariableSymbol.Storage.GLOBAL);
  }

  private static boolean isBoolean(VariableSymbol variable) {
    return variable.types().equals(Set.of(ValueType.BOOLEAN));
  }

  /** The class in which the runtime gives a value that has one of these types. */
  static String javaType(Set<ValueType> types) {
    if (types.size() != 1) {
      return "java.lang.Object";
    }
    return switch (types.iterator().next()) {
      case LONG -> "java.lang.Long";
      case INT -> "java.lang.Integer";
      case BOOLEAN -> "java.lang.Boolean";
      case FLOAT -> "java.lang.Float";
      case STRING -> "java.lang.String";
      case LIST -> "java.util.List<" + RUNTIME + "Item>";
      case TARGET -> RUNTIME + "Location";
      case REFERENCE, NOTHING -> "java.lang.Object";
    };
  }

  static String literal(String text) {
    return '"' + Facade.ascii(text) + '"';
  }

  private void add(String type, String id) {
    add(type, id, literal(id));
  }

  private void add(String type, String id, String arguments) {
    if (id.length() <= LONGEST_NAME) {
      constants.add(new Field(RUNTIME + type, names.constantName(id), arguments));
    }
  }
}
