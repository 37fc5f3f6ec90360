package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Machine;
import dev.storykiln.runtime.spi.Memory;
import dev.storykiln.runtime.spi.Program;
import dev.storykiln.runtime.spi.Step;
import dev.storykiln.runtime.table.ChoiceRow;
import dev.storykiln.runtime.table.MenuRow;
import dev.storykiln.runtime.table.Tables;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The public face of one conversation. The work is done by the types that it passes calls to. */
final class Game implements Playthrough {
  final LoadedStory loaded;
  final Machine machine;

  /** Null for a plain game, which reads whole screens and binds and watches nothing. */
  private @Nullable MoveHooks hooks;

  Game(LoadedStory loaded, Machine machine) {
    this.loaded = loaded;
    this.machine = machine;
  }

  Memory memory() {
    return machine.memory;
  }

  /** Another conversation of this game. */
  Game at(Machine other) {
    Game view = new Game(loaded, other);
    view.hooks = hooks();
    view.hooks.isShared = true;
    return view;
  }

  @SuppressWarnings("ReferenceEquality")
  Game main() {
    return machine == memory().main ? this : at(memory().main);
  }

  private MoveHooks hooks() {
    if (hooks == null) {
      hooks = new MoveHooks(memory());
    }
    return hooks;
  }

  /** Makes or drops the hooks, after a change to what the game asks for. */
  void updateHooks() {
    boolean plain = !memory().lineByLine && memory().host.equals(loaded);
    hooks = plain && hooks().isIdle() && !hooks().isShared ? null : hooks();
  }

  void requireIdle() {
    if (memory().isCallingGame()) {
      throw new IllegalStateException("the story is calling the game, so play cannot move yet");
    }
  }

  @Nullable Memory before() {
    return hooks == null ? null : hooks.before();
  }

  private void after(@Nullable Memory before, Machine moved, boolean undoable) {
    if (hooks != null) {
      hooks.after(before, moved, undoable);
    }
  }

  void open() {
    machine.run(machine.begin(), Program.OPENING);
  }

  /** Takes what {@link #before} gave. That may collect the heap, so the value is built after it. */
  void write(@Nullable Memory before, int word, long value) {
    machine.write(word, value);
    after(before, machine, false);
  }

  @Override
  public void choose(int index) {
    if (hooks == null) {
      machine.choose(index);
    } else {
      chooseWithHooks(index);
    }
  }

  private void chooseWithHooks(int index) {
    requireIdle();
    Memory before = before();
    if (memory().lineByLine) {
      machine.chooseAndPause(index);
    } else {
      machine.choose(index);
    }
    after(before, machine, true);
  }

  @Override
  public boolean nextLine() {
    requireIdle();
    Memory before = before();
    boolean more = machine.nextLine();
    after(before, machine, false);
    return more;
  }

  @Override
  public void goTo(String place, Object... arguments) {
    requireIdle();
    Memory before = before();
    EntryPoints.goTo(loaded, machine, place, arguments);
    after(before, machine, true);
  }

  @Override
  public Answer call(String function, Object... arguments) {
    Memory before = before();
    Machine aside = machine.aside();
    Answer answer = EntryPoints.call(loaded, aside, function, arguments);
    after(before, aside, false);
    return answer;
  }

  @Override
  public void restart() {
    requireIdle();
    Memory before = before();
    Step step = memory().main.begin();
    step.reset();
    memory().main.run(step, Program.OPENING);
    memory().closeConversations();
    after(before, memory().main, true);
  }

  @Override
  public Playthrough copy() {
    requireIdle();
    Game copy = new Game(loaded, new Memory(memory()).main);
    if (memory().host instanceof Bindings) {
      copy.memory().host = new Bindings(copy);
    }
    if (hooks != null) {
      copy.updateHooks();
    }
    return copy;
  }

  @Override
  public void bind(Setup setup) {
    setup.bind(this);
  }

  @Override
  public byte[] save() {
    requireIdle();
    return new SaveWriter(this).write();
  }

  @Override
  public void addListener(Listener listener) {
    hooks().listeners.all.add(listener);
  }

  @Override
  public void removeListener(Listener listener) {
    hooks().listeners.all.remove(listener);
    updateHooks();
  }

  @Override
  public void keepHistory(int steps) {
    hooks().limitHistory(steps);
    updateHooks();
  }

  @Override
  public boolean canUndo() {
    return hooks != null && hooks.canUndo();
  }

  @Override
  public boolean undo() {
    requireIdle();
    if (!canUndo()) {
      return false;
    }
    hooks().undo();
    return true;
  }

  @Override
  public void fixRoll(long result) {
    memory().dice.fix(result);
  }

  @Override
  public void setLanguageTag(String tag) {
    memory().texts = tag.isEmpty() ? loaded.tables.written : loaded.tables.nearest(tag);
  }

  @Override
  public String ending() {
    return paused() ? "" : menu().ending(machine.words, !ended());
  }

  private MenuRow menu() {
    return loaded.tables.menu(machine.menu());
  }

  private ChoiceRow choice(int index) {
    return loaded.tables.choice(machine.choiceEntry(index));
  }

  @Override
  public Story story() {
    return loaded.story;
  }

  @Override
  public Globals globals() {
    return new Globals(this);
  }

  @Override
  public Conversations conversations() {
    return new Conversations(this);
  }

  @Override
  public String languageTag() {
    return memory().texts.language;
  }

  @Override
  public boolean paused() {
    return machine.isPaused();
  }

  @Override
  public long visits(String place) {
    return EntryPoints.visits(loaded, memory(), place);
  }

  @Override
  public boolean visited(String place) {
    return EntryPoints.visited(loaded, memory(), place);
  }

  @Override
  public int lineCount() {
    return machine.lineCount();
  }

  @Override
  public int choiceCount() {
    return machine.choiceCount();
  }

  @Override
  public @Nullable Cue cue(int index) {
    return Typesetter.cue(loaded, machine, index);
  }

  @Override
  public String location() {
    return menu().location;
  }

  @Override
  public String title() {
    return machine.menu() == Tables.NOWHERE ? "" : Typesetter.live(memory(), machine.menu());
  }

  @Override
  public String image() {
    return menu().image;
  }

  @Override
  public String text() {
    return Typesetter.text(machine);
  }

  @Override
  public String lineText(int index) {
    return Typesetter.line(machine, index);
  }

  @Override
  public String speaker(int index) {
    return Typesetter.speaker(machine, index);
  }

  @Override
  public String choiceText(int index) {
    return Typesetter.choice(machine, index);
  }

  @Override
  public String choiceId(int index) {
    return choice(index).id;
  }

  @Override
  public String choiceVerb(int index) {
    return choice(index).verb;
  }

  @Override
  public String itemTitle(String id) {
    return Displays.itemTitle(memory(), id);
  }

  @Override
  public String health() {
    return Displays.gauge(memory());
  }

  @Override
  public String attribute(String character, String name) {
    return Displays.attribute(memory(), character, name, loaded.tables.written);
  }

  @Override
  public String characterName(String character) {
    return Displays.characterName(memory(), character);
  }

  @Override
  public Map<String, String> attributes(String character) {
    return Displays.attributes(memory(), character);
  }

  @Override
  public List<String> locationTags() {
    return menu().tags;
  }

  @Override
  public List<String> lineTags(int index) {
    return Typesetter.lineTags(machine, index);
  }

  @Override
  public String lineId(int index) {
    return Typesetter.lineId(machine, index);
  }

  @Override
  public List<String> cueArguments(int index) {
    return Typesetter.cueArguments(machine, index);
  }

  @Override
  public List<String> choiceTags(int index) {
    return Typesetter.choiceTags(machine, index);
  }

  @Override
  public List<String> choiceSubjects(int index) {
    return choice(index).subjects;
  }

  @Override
  public List<String> inventory() {
    return Displays.listed(memory(), loaded.tables.symbols().items);
  }

  @Override
  public List<String> events() {
    return Displays.listed(memory(), loaded.tables.symbols().events);
  }
}
