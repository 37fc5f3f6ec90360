package dev.storykiln.compiler.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a story remembers besides its place, and how a host sees it.
 *
 * @param variables globals, locals and registers
 * @param listItems the items of all lists, as they were declared
 * @param externalFlags flags that the game writes
 * @param externalVariables variables that the game writes
 * @param characters the owners of properties, in lower case
 * @param inventory the flags that a host lists as carried things
 * @param events the flags that a host lists as active events
 * @param inspectable flags that a front end has made, and that an author may write while testing
 */
public record State(
    List<FlagSymbol> flags,
    List<VariableSymbol> variables,
    List<ListItem> listItems,
    List<FlagSymbol> externalFlags,
    List<External> externalVariables,
    List<String> characters,
    List<Property> properties,
    List<Listed> inventory,
    List<Listed> events,
    List<FlagSymbol> inspectable,
    @Nullable Gauge health) {

  /** A variable that the game may set: an integer to anything in the range, others freely. */
  public record External(VariableSymbol variable, Range range) {}

  /** An id that is listed while its flag is set. */
  public record Listed(String id, FlagSymbol flag, @Nullable Text title) {}

  /** A variable from 0 to its greatest value, shown as one of the labels if there are any. */
  public record Gauge(VariableSymbol variable, List<Text> labels) {
    /**
     * Whether a menu is a losing ending, whatever its mark, while the game has written 0 here. The
     * front end sees to it that no guard then holds.
     */
    public boolean canEnd(Menu menu) {
      return !menu.choices().isEmpty();
    }

    public Condition isEmpty() {
      return new Condition.Compare(
          new Value.Read(variable),
          Condition.Relation.AT_MOST,
          new Value.Constant(0),
          variable.span());
    }
  }
}
