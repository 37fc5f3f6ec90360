package dev.storykiln.compiler.front.shared.lower;

import dev.storykiln.compiler.front.Reading;
import dev.storykiln.compiler.front.shared.expression.Expressions;
import dev.storykiln.compiler.front.shared.expression.GameFunctions;
import dev.storykiln.compiler.front.shared.symbols.CallingConvention;
import dev.storykiln.compiler.front.shared.symbols.Names;
import dev.storykiln.compiler.front.shared.symbols.Script;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.Block;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.ExternalFunction;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.LocationSymbol;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects the IR of one story as a front end lowers it, and numbers its parts. */
public final class StoryBuilder {
  private static final int DEFAULT_CALL_LIMIT = 1_000;

  private final Reading reading;
  private boolean hasOwnGoalSyntax;
  private final String id;
  private final String format;
  private final Path origin;
  private final Span span;
  private final int errorsAtStart;

  private final Script script = new Script();
  private final Names names;
  private final Expressions expressions;
  private final Header header;

  private final Set<SourceFile> files = new LinkedHashSet<>();
  private final List<LocationSymbol> locations = new ArrayList<>();
  private final List<Label> labels = new ArrayList<>();
  private final List<List<Statement>> bodies = new ArrayList<>();
  private final Arrivals arrivals = new Arrivals();
  private final List<Menu> menus = new ArrayList<>();
  private final List<Statement.Site> sites = new ArrayList<>();
  private final List<Statement.Offer> offers = new ArrayList<>();
  private final List<EntryPoint> entryPoints = new ArrayList<>();
  private final CallingConvention calls;
  private final List<ListItem> listItems = new ArrayList<>();
  private final List<Passage> passages = new ArrayList<>();
  private int callLimit = DEFAULT_CALL_LIMIT;
  private final Map<String, Asset> assets = new TreeMap<>();
  private final List<State.Listed> inventory = new ArrayList<>();
  private final List<State.Listed> events = new ArrayList<>();
  private @Nullable AssetNames assetNames;
  private final List<FlagSymbol> inspectable = new ArrayList<>();
  private State.@Nullable Gauge health;

  /**
   * Starts a story.
   *
   * @param origin the file, folder or zip that holds it
   * @param span where it is named, in its main file
   */
  public StoryBuilder(Reading reading, String id, String format, Path origin, Span span) {
    this.reading = reading;
    this.id = id;
    this.format = format;
    this.origin = origin;
    this.span = span;
    this.errorsAtStart = reading.diagnostics().errorCount();
    this.names = new Names(reading.types(), script);
    this.calls = new CallingConvention(names, span);
    GameFunctions functions = new GameFunctions(calls, names, script, reading.diagnostics());
    this.expressions = new Expressions(names, functions, reading.diagnostics());
    this.header = new Header(names, expressions, functions, reading.diagnostics());
    files.add(span.file());
  }

  public Names names() {
    return names;
  }

  public Script script() {
    return script;
  }

  public Expressions expressions() {
    return expressions;
  }

  public Header header() {
    return header;
  }

  /** Adds a further file that statements come from. */
  public void addFile(SourceFile file) {
    files.add(file);
  }

  public void addAsset(Asset asset) {
    assets.put(asset.name(), asset);
  }

  /** Ask for it only once the assets that it should know are added. */
  public AssetNames assetNames() {
    if (assetNames == null) {
      assetNames = new AssetNames(assets.keySet(), reading.diagnostics());
    }
    return assetNames;
  }

  /** Reads the field {@code tags}, which may name sounds. */
  public List<String> tags(Fields owner) {
    return tags(owner.texts("tags"));
  }

  public List<String> tags(List<Snippet> tags) {
    tags.forEach(tag -> assetNames().checkTag(tag));
    return tags.stream().map(Snippet::id).toList();
  }

  public void listInInventory(String item, FlagSymbol carried, Text title) {
    inventory.add(new State.Listed(item, carried, title));
  }

  /** Makes a flag that an author may write while testing. */
  public FlagSymbol inspectableFlag(Key key, boolean initial, Span place) {
    FlagSymbol flag = names.newFlag(key, initial, place);
    inspectable.add(flag);
    return flag;
  }

  public void listAsEvent(String event, FlagSymbol active) {
    events.add(new State.Listed(event, active, null));
  }

  public void setHealth(State.Gauge gauge) {
    health = gauge;
  }

  public LocationSymbol location(
      String name, Text title, String image, List<String> tags, Span place) {
    LocationSymbol location = new LocationSymbol(locations.size(), name, title, image, tags, place);
    locations.add(location);
    return location;
  }

  /** Reserves a block, which must be {@linkplain #define defined} before the story is finished. */
  public Label label(String name) {
    Label label = new Label(labels.size(), name);
    labels.add(label);
    bodies.add(List.of());
    return label;
  }

  /** Reserves a block whose every run counts for {@code visits(location)}. */
  public Label arrival(String location) {
    Label label = label(location);
    arrivals.blocks.put(location, label);
    return label;
  }

  /** The same for a place with tags, which play may only ever pass through. */
  public Label arrival(String place, List<String> tags) {
    arrivals.tags.put(place, tags);
    return arrival(place);
  }

  public void define(Label label, List<Statement> body) {
    bodies.set(label.index(), List.copyOf(body));
  }

  /**
   * Says how a save that has lost its menu goes on at a location, in place of a {@link Resumption}.
   */
  public void resumeWith(String location, List<Statement> body) {
    Label label = label(location + " (resumed)");
    define(label, body);
    arrivals.resumptions.put(location, label);
  }

  List<Statement> body(Label label) {
    return bodies.get(label.index());
  }

  public Menu menu(
      LocationSymbol location,
      List<Choice> choices,
      int limit,
      Menu.EndingKind ending,
      Span place) {
    Menu menu = new Menu(menus.size(), location, List.copyOf(choices), limit, ending, place);
    menus.add(menu);
    return menu;
  }

  public Statement.Call call(Label target, Label resume, String location, Span place) {
    Statement.Call call = new Statement.Call(sites.size(), target, resume, location, place);
    sites.add(call);
    return call;
  }

  public Statement.Fork fork(Label target, Label resume, String location, Span place) {
    Statement.Fork fork = new Statement.Fork(sites.size(), target, resume, location, place);
    sites.add(fork);
    return fork;
  }

  /** For a format in which recursion is the usual way to loop. */
  public void setCallLimit(int limit) {
    callLimit = limit;
  }

  public Statement.Offer offer(
      Choice choice, LocationSymbol location, @Nullable VariableSymbol text, boolean fallback) {
    Statement.Offer offer = new Statement.Offer(offers.size(), choice, location, text, fallback);
    offers.add(offer);
    return offer;
  }

  /** The register for the argument at a position. The first also carries results. */
  public VariableSymbol argument(int position) {
    return calls.argument(position);
  }

  /** Takes a function that makes an entry point from its index. */
  public void addEntryPoint(IntFunction<EntryPoint> entryPoint) {
    EntryPoint made = entryPoint.apply(entryPoints.size());
    argument(made.parameters().size());
    entryPoints.add(made);
  }

  /** Declares a function whose values name their own types. */
  public ExternalFunction externalFunction(IntFunction<ExternalFunction> fromIndex) {
    return calls.declare(fromIndex);
  }

  public void addPassage(Passage passage) {
    passages.add(passage);
  }

  public void addListItem(ListItem item) {
    listItems.add(item);
  }

  /** The same choice, to be taken at most once. */
  public Choice once(Choice choice) {
    FlagSymbol taken = names.newFlag(Key.of(Key.ONCE, choice.id()), false, choice.span());
    List<Statement> body = new ArrayList<>(List.of(new Statement.SetFlag(taken, true)));
    body.addAll(choice.body());
    Condition guard = Condition.all(Condition.not(new Condition.IsSet(taken)), choice.guard());
    return new Choice(
        choice.id(),
        choice.named(),
        choice.text(),
        guard,
        List.copyOf(body),
        choice.hints(),
        taken,
        choice.span());
  }

  /** The condition that the caller gave as the goal. It is blank if there is none. */
  public SourceFile goal() {
    return new SourceFile("--goal", "--goal", reading.goal());
  }

  /** For a format that reads {@link #goal} in its own syntax. */
  public void setGoal(Condition goal) {
    header.goal = goal;
    hasOwnGoalSyntax = true;
  }

  /** Makes the last checks, and hands the story to the reading if it has no errors. */
  public void finish(Label opening) {
    if (!hasOwnGoalSyntax) {
      SourceFile goal = goal();
      header.setGoal(Snippet.of(goal.span(0, goal.text().length())));
    }
    arrivals.countVisits(this, span, reading.diagnostics());
    names.warnOfSlips(reading.diagnostics());
    if (reading.diagnostics().errorCount() > errorsAtStart) {
      return;
    }
    entryPoints.addAll(arrivals.entryPoints(this, locations, entryPoints.size(), span));
    StoryIr story =
        new StoryIr(
            about(),
            List.copyOf(files),
            state(),
            List.copyOf(locations),
            blocks(),
            List.copyOf(entryPoints),
            opening,
            List.copyOf(menus),
            List.copyOf(offers),
            script.lines(),
            List.copyOf(sites),
            calls.arguments(),
            callLimit,
            calls.externalFunctions(),
            script.texts(),
            List.copyOf(passages),
            List.of(),
            List.copyOf(assets.values()));
    header.renames.warnOfUnknownNames(story, reading.diagnostics());
    warnOfMisspellings(story.state());
    reading.stories().add(story);
  }

  private void warnOfMisspellings(State state) {
    Misspellings misspellings = new Misspellings(state, reading.diagnostics());
    List<Snippet> templates = new ArrayList<>(script.arguments());
    for (Text text : script.texts()) {
      if (!text.verbatim() && text.source().contains("$")) {
        templates.add(new Snippet(text.source(), text.span()));
      }
    }
    templates.forEach(text -> misspellings.checkTemplate(text).forEach(names::noteRead));
    script.constants().forEach(misspellings::checkConstant);
    names.warnOfUnread(reading.diagnostics());
  }

  private About about() {
    return new About(
        id,
        format,
        header.title.isEmpty() ? id : header.title,
        header.description,
        header.tags,
        origin,
        header.goal,
        header.entrances(entryPoints),
        header.treasure,
        header.treasureTotal,
        header.renames.asMap(),
        header.notation,
        span);
  }

  private State state() {
    return new State(
        names.flags(),
        names.variables(),
        List.copyOf(listItems),
        List.copyOf(header.externalFlags),
        List.copyOf(header.externalVariables),
        script.characters(),
        script.properties(),
        List.copyOf(inventory),
        List.copyOf(events),
        List.copyOf(inspectable),
        health);
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    for (Label label : labels) {
      List<Statement> body = body(label);
      if (!Statement.exits(body)) {
        throw new IllegalStateException("a front end left block " + label.name() + " open");
      }
      blocks.add(new Block(label, body));
    }
    return List.copyOf(blocks);
  }
}
