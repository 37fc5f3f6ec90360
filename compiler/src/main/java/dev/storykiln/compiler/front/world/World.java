package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Snippet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A world as its author wrote it. Maps and sets are in the order of the file.
 *
 * @param events in the order in which they are handled
 */
record World(
    Map<String, Scene> scenes,
    Map<String, Door> doors,
    Map<Spot, Thing> things,
    Map<String, Event> events,
    String start,
    Set<String> inventory,
    VariableSymbol turns,
    @Nullable VariableSymbol health) {

  /** What a scene can hold. */
  enum Kind {
    OBJECT,
    CHARACTER,
    EXIT;

    String noun() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Names something that a scene can hold. */
  record Spot(Kind kind, String id) {}

  /**
   * A scene.
   *
   * @param contents what it holds at the start
   * @param reactions by event
   */
  record Scene(
      LocationSymbol location,
      Label arrival,
      Snippet name,
      List<Statement> description,
      Menu.EndingKind ending,
      Set<Spot> contents,
      Map<String, List<Response>> reactions) {
    String id() {
      return location.id();
    }
  }

  /**
   * An object or a character.
   *
   * @param taking what taking it runs, or null if it cannot be taken
   * @param uses by the object that is used on it
   */
  record Thing(
      Spot spot,
      Snippet name,
      List<Statement> line,
      List<String> tags,
      @Nullable CommandList taking,
      boolean disablesExits,
      Map<String, List<Response>> uses,
      Map<String, List<Response>> actions,
      Map<String, List<Response>> reactions) {
    String id() {
      return spot.id();
    }
  }

  /** A door, whose title may be blank. */
  record Door(
      String id,
      Snippet title,
      List<String> tags,
      Set<String> connects,
      Set<String> keys,
      boolean startsOpen,
      boolean startsLocked) {}

  /** An event, whose rank is its place in the order of handling. */
  record Event(String id, int rank, FlagSymbol active, List<Statement> defaultLine) {}

  /**
   * An interaction, an action or a behaviour. Of those with one id, the first that holds applies.
   *
   * @param line null if no {@code msg} is written, and empty if an empty one is
   */
  record Response(
      Snippet id,
      Snippet title,
      Condition condition,
      @Nullable List<Statement> line,
      CommandList code,
      List<String> tags) {
    List<Statement> lineOr(List<Statement> fallback) {
      return line == null ? fallback : line;
    }
  }

  Scene scene(String id) {
    return Objects.requireNonNull(scenes.get(id));
  }

  Thing thing(Spot spot) {
    return Objects.requireNonNull(things.get(spot));
  }

  Thing object(String id) {
    return thing(new Spot(Kind.OBJECT, id));
  }

  Door door(String id) {
    return Objects.requireNonNull(doors.get(id));
  }

  Event event(String id) {
    return Objects.requireNonNull(events.get(id));
  }
}
