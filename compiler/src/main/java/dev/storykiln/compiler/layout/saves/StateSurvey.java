package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Property;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Successors;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Literals;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.spi.Word;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.ListTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drafts a landmark for each piece of state, and for each named thing that state can hold. */
final class StateSurvey {
  /** In a story with more flags than this, a save leaves out those that are as they started. */
  private static final int MOST_FLAGS_LISTED = 256;

  private static final int MOST_COPIES = 32;

  /** What every save lists, so that a later version can tell what is new to it. */
  final List<LandmarkDraft> alwaysSaved = new ArrayList<>();

  final List<LandmarkDraft> named = new ArrayList<>();

  /** The state that has no name, and is known by the text at its span. */
  final List<LandmarkDraft> unnamed = new ArrayList<>();

  private final Layout layout;
  private final StoryIr story;
  private final Set<Key> writtenByOpening = new HashSet<>();
  private final Map<String, List<LandmarkDraft>> things = new HashMap<>();
  private final BitSet values = new BitSet();

  StateSurvey(Layout layout, ListTable lists) {
    this.layout = layout;
    this.story = layout.story();
    State state = story.state();
    surveyOpening();
    boolean few =
        state.flags().stream().filter(flag -> flag.key().isAuthors()).count() <= MOST_FLAGS_LISTED;
    for (FlagSymbol flag : state.flags()) {
      if (!flag.key().kind().equals(Key.ONCE)) {
        boolean always =
            flag.key().isAuthors()
                ? few || flag.initial()
                : flag.initial() && flag.key().kind().equals(Key.CARRIED);
        LandmarkDraft draft = add(flag.key(), Landmark.FLAG, always, flag.span());
        draft.slot = layout.bit(flag);
        if (draft.kind == Landmark.PRESENCE) {
          addPresence(flag, draft);
        }
      }
    }
    for (VariableSymbol variable : state.variables()) {
      if (variable.storage() == VariableSymbol.Storage.GLOBAL) {
        LandmarkDraft draft =
            add(variable.key(), Landmark.VARIABLE, variable.key().isAuthors(), variable.span());
        draft.slot = layout.place(variable) * Long.SIZE;
        draft.types = Literals.mask(variable.types());
        if (!variable.bounds().isAll()) {
          draft.bounds = List.of(variable.bounds().min(), variable.bounds().max());
        }
      }
    }
    addStage(state);
    addValues(lists);
  }

  private void addPresence(FlagSymbol flag, LandmarkDraft draft) {
    String thing =
        name(flag.key().names().subList(flag.key().names().size() - 1, flag.key().names().size()));
    things
        .computeIfAbsent(
            thing, key -> new ArrayList<>(List.of(add(Landmark.VALUE, key, Landmark.NONE))))
        .add(draft);
    draft.deeds = flag.initial() ? "1" : "";
  }

  /** Once they are numbered, gives a thing and its presences those that hold at the start. */
  void findKin() {
    for (List<LandmarkDraft> thing : things.values()) {
      List<Integer> starting =
          thing.stream()
              .filter(each -> !each.deeds.isEmpty())
              .limit(MOST_COPIES)
              .map(each -> each.index)
              .toList();
      thing.forEach(each -> each.kin = starting);
    }
  }

  /** Finds what a new game may have changed by its first screen. */
  private void surveyOpening() {
    Successors successors = new Successors(layout.literals().targets());
    Set<Label> seen = new HashSet<>(Set.of(story.opening()));
    Deque<Label> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      for (Statement statement : Trees.flatten(story.body(pending.remove()))) {
        List<Label> next = new ArrayList<>(successors.of(statement));
        if (statement instanceof Statement.SetFlag set) {
          writtenByOpening.add(set.flag().key());
        } else if (statement instanceof Statement.Assign assign) {
          writtenByOpening.add(assign.variable().key());
        } else if (statement instanceof Statement.Call call) {
          next.add(call.target());
        }
        next.stream().filter(seen::add).forEach(pending::add);
      }
    }
  }

  private LandmarkDraft add(Key key, int authorsKind, boolean always, Span span) {
    List<String> parts = new ArrayList<>(key.names());
    int kind =
        switch (key.kind()) {
          case "" -> authorsKind;
          case Key.VISITS, Key.SEEN -> Landmark.VISITS;
          case Key.OBJECT, Key.CHARACTER, Key.CARRIED -> Landmark.PRESENCE;
          case Key.SEQUENCE, Key.DRAWN -> Landmark.SEQUENCE;
          default -> Landmark.STATE;
        };
    if (kind == Landmark.SEQUENCE) {
      LandmarkDraft draft = new LandmarkDraft(kind, Sketches.of(span.text()), span);
      draft.stamp =
          key.kind().equals(Key.DRAWN) ? Sketches.bytes(parts.get(parts.size() - 1), 1) : "";
      unnamed.add(draft);
      return draft;
    } else if (kind == Landmark.PRESENCE || kind == Landmark.STATE) {
      parts.add(0, key.kind());
    }
    LandmarkDraft draft = new LandmarkDraft(kind, name(parts), span);
    boolean listed = always || writtenByOpening.contains(key);
    (listed ? alwaysSaved : named).add(draft);
    return draft;
  }

  private static String name(List<String> parts) {
    return String.join(
        String.valueOf(Landmark.PART),
        parts.stream().map(part -> part.replace(Landmark.PART, '?')).toList());
  }

  private void addStage(State state) {
    for (Property property : state.properties()) {
      addValue(property, property.initial());
      if (layout.word(property) != Layout.CONSTANT) {
        LandmarkDraft draft =
            new LandmarkDraft(
                Landmark.PROPERTY, name(List.of(property.owner(), property.name())), null);
        draft.slot = layout.word(property) * Long.SIZE;
        draft.types = 1 << Word.STRING;
        alwaysSaved.add(draft);
      }
    }
    for (Statement.Shown line : story.lines()) {
      if (line instanceof Statement.Cue cue && cue.sets() != null) {
        addValue(cue.sets().property(), cue.sets().value());
      }
    }
  }

  private void addValue(Property property, Text value) {
    if (!values.get(value.index())) {
      values.set(value.index());
      String name = name(List.of(property.owner(), property.name(), value.source()));
      add(Landmark.VALUE, name, layout.entries().of(value));
    }
  }

  private void addValues(ListTable lists) {
    for (EntryPoint point : layout.literals().targets()) {
      add(
          Landmark.TARGET,
          point.name(),
          (int) layout.literals().word(new Datum.Target(point.name())));
    }
    for (int item = 0; item < lists.itemNames.size(); item++) {
      String list = lists.listNames.get((int) lists.itemLists[item]);
      add(Landmark.ITEM, list + "." + lists.itemNames.get(item), item);
    }
    for (int list = 0; list < lists.listNames.size(); list++) {
      add(Landmark.ITEM, lists.listNames.get(list), lists.originBit(list));
    }
  }

  private LandmarkDraft add(int kind, String name, int entry) {
    LandmarkDraft draft = new LandmarkDraft(kind, name, null);
    draft.entry = entry;
    named.add(draft);
    return draft;
  }
}
