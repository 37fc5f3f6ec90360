package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Expression;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.format1.Format1Blocks;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.table.Landmark;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Drafts a landmark for each line, effect, jump, call, choice and menu in a story's code, and notes
 * which leads to which. As a visitor, it takes one statement with the flow as it stands above that.
 */
final class FlowSurvey implements Statement.Visitor<Void> {
  /** How many bytes of its choices' deeds a menu takes for its own. */
  private static final int MENU_DEED_BYTES = 5;

  /** A line that ends in no phrase is known by this many characters of its source at most. */
  private static final int BREAK_CONTEXT = 200;

  /** By body: the drafts that stand in it. */
  final List<List<LandmarkDraft>> drafts = new ArrayList<>();

  /** By body: what play comes in from, which is its choice, its heading or its block's start. */
  final List<LandmarkDraft> starts = new ArrayList<>();

  final List<LandmarkDraft> menus = new ArrayList<>();

  /** For the start of each block, what runs into it. */
  final Map<LandmarkDraft, List<LandmarkDraft>> incoming = new HashMap<>();

  private final Layout layout;
  private final Entries entries;
  private final Deeds deeds;
  private final List<LandmarkDraft> blockStarts = new ArrayList<>();
  private final List<Expression> conditions = new ArrayList<>();

  private List<LandmarkDraft> found = new ArrayList<>();
  private int nextPause;

  /** The latest landmark that play can come from, or null after an exit. */
  private @Nullable LandmarkDraft previous;

  private boolean joins;

  /** The landmarks from which play always comes here. */
  private List<LandmarkDraft> leading = new ArrayList<>();

  /** Takes the headings that start blocks. */
  FlowSurvey(Layout layout, Deeds deeds, Map<Label, LandmarkDraft> headings) {
    this.layout = layout;
    this.entries = layout.entries();
    this.deeds = deeds;
    StoryIr story = layout.story();
    for (int i = 0; i < story.blocks().size(); i++) {
      blockStarts.add(new LandmarkDraft(LandmarkDraft.BLOCK_START, "", null));
      starts.add(headings.getOrDefault(story.blocks().get(i).label(), blockStarts.get(i)));
    }
    for (int entry = entries.firstChoice(); entry < entries.firstSite(); entry++) {
      starts.add(choice(entry));
    }
    story.menus().forEach(menu -> menus.add(menu(menu)));
    BitSet copies = Format1Blocks.of(layout);
    for (int body = 0; body < starts.size(); body++) {
      if (copies.get(body)) {
        drafts.add(List.of());
      } else {
        survey(body);
      }
    }
  }

  private void survey(int body) {
    LandmarkDraft start = starts.get(body);
    found = new ArrayList<>();
    nextPause = entries.firstPause(body);
    previous = start;
    joins = false;
    leading = new ArrayList<>(List.of(start));
    if (start.kind == Landmark.HEADING) {
      leading.add(blockStarts.get(body));
    }
    walk(entries.bodies().get(body));
    drafts.add(found);
  }

  private LandmarkDraft choice(int entry) {
    Choice choice = entries.choice(entry);
    int kind = entry < entries.firstOffer() ? Landmark.CHOICE : Landmark.OFFER;
    LandmarkDraft draft =
        new LandmarkDraft(kind, Sketches.of(choice.text().source()), choice.span());
    draft.deeds = deeds.of(choice);
    if (kind == Landmark.CHOICE) { // An offer's stamp takes in the conditions round it.
      draft.stamp = deeds.stamp(choice, List.of(choice.guard()));
    }
    draft.entry = entry;
    draft.after = entry;
    draft.slot = choice.once() == null ? Landmark.NONE : layout.bit(choice.once());
    draft.locals = layout.frames().localsAt(entries.bodyOf(entry));
    return draft;
  }

  LandmarkDraft choiceAt(int entry) {
    return starts.get(entries.bodyOf(entry));
  }

  private LandmarkDraft menu(Menu menu) {
    List<String> texts = new ArrayList<>();
    StringBuilder done = new StringBuilder();
    int kind = menu.choices().isEmpty() ? Landmark.ENDING : Landmark.DECISION;
    LandmarkDraft draft = new LandmarkDraft(kind, "", menu.span());
    for (int i = 0; i < menu.choices().size(); i++) {
      LandmarkDraft choice = choiceAt(entries.firstChoice(menu) + i);
      texts.add(menu.choices().get(i).text().source());
      done.append(choice.deeds);
      choice.previous = draft;
    }
    texts.sort(null);
    if (texts.isEmpty() || !entries.isScripted()) {
      // A location's menu is known by its location, whatever it offers.
      draft.words = Sketches.of(texts.isEmpty() ? menu.ending().name() : "");
    } else {
      draft.words = Sketches.of(String.join(" ", texts));
      done.chars()
          .distinct()
          .sorted()
          .limit(MENU_DEED_BYTES)
          .forEach(each -> draft.deeds += (char) each);
    }
    draft.entry = menu.index();
    draft.after = menu.index();
    draft.locals = layout.frames().localsAt(menu);
    return draft;
  }

  private void walk(List<Statement> statements) {
    for (Statement statement : statements) {
      statement.accept(this);
    }
  }

  private LandmarkDraft add(int kind, String text, @Nullable Span span) {
    LandmarkDraft draft = new LandmarkDraft(kind, Sketches.of(text), span);
    draft.previous = previous;
    found.add(draft);
    return draft;
  }

  private void reach(LandmarkDraft draft) {
    draft.joins = joins || (draft.kind >= Landmark.DECISION && draft.previous != null);
    draft.previous = previous;
    leading.forEach(earlier -> earlier.next = draft);
    leading = new ArrayList<>();
  }

  /** Goes on after a landmark at which a save can take play up. */
  private void pass(LandmarkDraft draft) {
    reach(draft);
    previous = draft;
    joins = false;
    leading.add(draft);
  }

  private Void pause(LandmarkDraft draft, Statement statement) {
    draft.after = nextPause++;
    draft.locals = layout.frames().localsAfter(statement);
    pass(draft);
    return null;
  }

  private Void exit() {
    previous = null;
    leading = new ArrayList<>();
    return null;
  }

  private Void flowTo(Label block) {
    LandmarkDraft blockStart = blockStarts.get(block.index());
    blockStart.joins |= joins;
    if (previous != null) {
      incoming.computeIfAbsent(blockStart, key -> new ArrayList<>(1)).add(previous);
    }
    leading.forEach(earlier -> earlier.next = blockStart);
    return exit();
  }

  private Void effect(Statement statement, @Nullable Span span) {
    return entries.hasPauseAfter(statement)
        ? pause(add(Landmark.EFFECT, deeds.effect(statement), span), statement)
        : null;
  }

  @Override
  public Void branch(Statement.If branch) {
    LandmarkDraft above = previous;
    boolean joinsAbove = joins;
    leading = new ArrayList<>();
    conditions.add(branch.condition());
    walk(branch.then());
    conditions.remove(conditions.size() - 1);
    LandmarkDraft then = previous;
    boolean joinsThen = joins;
    List<LandmarkDraft> leadingThen = leading;
    previous = above;
    joins = joinsAbove;
    leading = new ArrayList<>();
    walk(branch.otherwise());
    leading.addAll(leadingThen);
    if (then != null) {
      joins = joinsThen || (previous != null && (joins || !previous.equals(then)));
      previous = previous == null || previous.equals(above) ? then : previous;
    }
    return null;
  }

  @Override
  public Void say(Statement.Say say) {
    LandmarkDraft draft = add(Landmark.LINE, say.text().source(), say.text().span());
    draft.entry = entries.of(say);
    return pause(draft, say);
  }

  @Override
  public Void cue(Statement.Cue cue) {
    List<String> words = new ArrayList<>(List.of(cue.character(), cue.attribute(), cue.value()));
    words.addAll(cue.arguments());
    LandmarkDraft draft = add(Landmark.LINE, String.join(" ", words), null);
    draft.deeds = Sketches.bytes(cue.kind(), 1);
    draft.entry = entries.of(cue);
    return pause(draft, cue);
  }

  @Override
  public Void print(Statement.Print print) {
    Text phrase = print.printedPhrase();
    if (phrase != null) {
      add(Landmark.PHRASE, phrase.source(), print.span()).entry = entries.of(phrase);
    }
    return null;
  }

  /** A line and its last phrase are one landmark, since most lines are one phrase. */
  @Override
  public Void newline(Statement.Newline newline) {
    LandmarkDraft last = found.isEmpty() ? null : found.get(found.size() - 1);
    Span span = last == null ? null : last.span;
    if (last != null
        && last.kind == Landmark.PHRASE
        && last.after < 0
        && span != null
        && span.line() == newline.span().line()) {
      return pause(last, newline);
    }
    Span end = newline.span();
    int start = end.file().text().lastIndexOf('\n', end.start() - 1) + 1;
    int from = Math.max(start, end.start() - BREAK_CONTEXT);
    return pause(add(Landmark.BREAK, end.file().text().substring(from, end.start()), end), newline);
  }

  @Override
  public Void offer(Statement.Offer offer) {
    LandmarkDraft draft = choiceAt(entries.of(offer));
    List<Expression> all = new ArrayList<>(conditions);
    all.add(offer.choice().guard());
    draft.stamp = deeds.stamp(offer.choice(), all);
    draft.types = offer.text() == null ? 0 : 1;
    reach(draft);
    found.add(draft);
    return null;
  }

  @Override
  public Void jump(Statement.Goto jump) {
    boolean intoChoice =
        previous != null && jump.span().equals(previous.span) && previous.isChoice();
    if (!jump.counted() || intoChoice || !entries.isScripted()) {
      return flowTo(jump.target());
    }
    reach(add(Landmark.JUMP, deeds.target(jump.target()), jump.span()));
    return exit();
  }

  @Override
  public Void call(Statement.Call call) {
    return site(Landmark.CALL, call);
  }

  @Override
  public Void fork(Statement.Fork fork) {
    return site(Landmark.FORK, fork);
  }

  private Void site(int kind, Statement.Site site) {
    LandmarkDraft draft = add(kind, deeds.target(site.target()), site.span());
    draft.entry = entries.of(site);
    draft.after = draft.entry;
    draft.locals = layout.frames().localsAt(site.resume().index());
    if (!takesResult(site.resume())) {
      pass(draft);
    }
    return flowTo(site.resume());
  }

  /** Play cannot be taken up in the middle of an expression. */
  private boolean takesResult(Label resume) {
    for (Statement statement : layout.story().body(resume)) {
      if (!(statement instanceof Statement.Control)) {
        return statement instanceof Statement.Assign assign
            && assign.value() instanceof Value.Read read
            && read.variable().storage() == VariableSymbol.Storage.REGISTER;
      }
    }
    return false;
  }

  @Override
  public Void await(Statement.Await await) {
    reach(menus.get(await.menu().index()));
    found.add(menus.get(await.menu().index()));
    return exit();
  }

  @Override
  public Void finish(Statement.Finish finish) {
    LandmarkDraft draft = menus.get(finish.screen().index());
    Span span = finish.screen().span();
    draft.kind = Landmark.FINISH;
    draft.span = new Span(span.file(), span.end(), span.end());
    reach(draft);
    found.add(draft);
    return exit();
  }

  @Override
  public Void setFlag(Statement.SetFlag set) {
    return effect(set, null);
  }

  @Override
  public Void assign(Statement.Assign assign) {
    return effect(assign, assign.span());
  }

  @Override
  public Void store(Statement.Store store) {
    return effect(store, store.span());
  }

  @Override
  public Void draw(Statement.Draw draw) {
    return null;
  }

  @Override
  public Void callGame(Statement.CallGame call) {
    return effect(call, call.span());
  }

  @Override
  public Void reset(Statement.Reset reset) {
    return null;
  }

  @Override
  public Void control(Statement.Control control) {
    return null;
  }

  @Override
  public Void dispatch(Statement.Dispatch dispatch) {
    return exit();
  }

  @Override
  public Void leave(Statement.Return back) {
    return exit();
  }

  @Override
  public Void fail(Statement.Fail fail) {
    return exit();
  }
}
