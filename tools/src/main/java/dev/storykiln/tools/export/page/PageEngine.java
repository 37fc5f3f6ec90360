package dev.storykiln.tools.export.page;

import dev.storykiln.runtime.StoryException;
import dev.storykiln.tools.session.Order;
import dev.storykiln.tools.session.Turn;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Answers the page's orders as the server would. */
public final class PageEngine {
  private PageEngine() {}

  /** Takes the parts of an {@link Order}, and gives the turn or else an {@code error}. */
  @JSExport
  public static JSObject takeTurn(
      @Nullable String save,
      double seed,
      @Nullable String locale,
      boolean restart,
      @Nullable String choice,
      int number) {
    Order order = new Order(save, (long) seed, locale, restart, choice, number);
    try {
      return toScript(Turn.take(Exported.story(), order).describe());
    } catch (IllegalArgumentException | StoryException e) {
      return toScript(Map.of("error", String.valueOf(e.getMessage())));
    }
  }

  private static JSObject toScript(Object value) {
    if (value instanceof Map<?, ?> map) {
      JSMapLike<JSObject> object = JSObjects.createWithoutProto();
      map.forEach((name, each) -> object.set((String) name, toScript(each)));
      return object;
    } else if (value instanceof List<?> list) {
      JSArray<JSObject> array = new JSArray<>();
      for (Object each : list) {
        array.push(toScript(each));
      }
      return array;
    } else if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    return value instanceof Boolean truth
        ? JSBoolean.valueOf(truth)
        : JSString.valueOf((String) value);
  }
}
