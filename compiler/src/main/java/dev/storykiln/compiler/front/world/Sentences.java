package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.symbols.Script;
import dev.storykiln.compiler.front.world.World.Door;
import dev.storykiln.compiler.front.world.World.Response;
import dev.storykiln.compiler.front.world.World.Scene;
import dev.storykiln.compiler.front.world.World.Thing;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Snippet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sentences that the format writes itself. Each is one text, wherever it is shown. */
final class Sentences {
  private final Script script;
  private final Map<List<String>, Text> texts = new HashMap<>();
  private final Map<List<Object>, Statement> lines = new HashMap<>();

  Sentences(Script script) {
    this.script = script;
  }

  Text go(Scene scene) {
    return text("go:" + scene.id(), "Go to " + scene.name().text(), scene.name());
  }

  Text take(Thing object) {
    return text("take:" + object.id(), "Take " + object.name().text(), object.name());
  }

  Text title(Thing object) {
    return text("object/" + object.id() + "/title", object.name().text(), object.name());
  }

  Text use(Thing item, Thing target, Response first) {
    String words = "Use " + item.name().text() + " on " + target.name().text();
    return titled("use:" + item.id() + ":" + target.id(), words, first);
  }

  Text act(Thing character, Response first) {
    String action = first.id().id();
    String words = capital(action.replace('_', ' ')) + ": " + character.name().text();
    return titled("act:" + character.id() + ":" + action, words, first);
  }

  /** What to call a door, and the part of a key that stands for it. */
  record DoorName(Door door, String key, String words) {
    /** One without a title is "the door", unless the scene has others that it could mean. */
    static DoorName of(Door door, boolean onlyDoor) {
      if (!door.title().isBlank()) {
        return new DoorName(door, door.id(), door.title().text());
      }
      return onlyDoor
          ? new DoorName(door, "", "the door")
          : new DoorName(door, door.id(), door.id().replace('_', ' '));
    }
  }

  Text unlock(DoorName name, Thing key) {
    String words = "Unlock " + name.words() + " with " + key.name().text();
    return text("unlock:" + name.key() + ":" + key.id(), words, name.door().title());
  }

  Text open(DoorName name) {
    return text("open:" + name.key(), "Open " + name.words(), name.door().title());
  }

  /** Says that a door is "locked" or "closed". */
  List<Statement> status(DoorName name, String status) {
    String words = capital(name.words()) + " is " + status + ".";
    Text text = text(status + ":" + name.key(), words, name.door().title());
    List<String> tags = name.door().tags();
    return List.of(
        lines.computeIfAbsent(List.of(text.index(), tags), any -> script.say(text, tags)));
  }

  private Text titled(String key, String generated, Response first) {
    return first.title().isBlank()
        ? text(key, generated, first.id())
        : text(key, first.title().text(), first.title());
  }

  private Text text(String key, String words, Snippet origin) {
    return texts.computeIfAbsent(
        List.of(key, words), any -> script.text(key, new Snippet(words, origin.span()), ""));
  }

  private static String capital(String words) {
    int first = words.codePointAt(0);
    return Character.toString(Character.toTitleCase(first))
        + words.substring(Character.charCount(first));
  }
}
