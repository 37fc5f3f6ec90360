package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.EntryPoint;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.compiler.source.Span;
import dev.storykiln.runtime.table.Landmark;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the landmarks of a story's code in the author's order, each below its place's heading. */
final class ScriptOrder {
  private static final int MOST_HOPS = 64;

  final FlowSurvey survey;

  /** The heading of what stands above the first place. It has no name, as files get renamed. */
  private final LandmarkDraft top = new LandmarkDraft(Landmark.HEADING, "", null);

  private final Layout layout;
  private final StoryIr story;
  private final Entries entries;
  private final Map<Label, LandmarkDraft> headings = new LinkedHashMap<>();
  private final Map<SourceFile, Integer> files = new HashMap<>();

  ScriptOrder(Layout layout, Deeds deeds) {
    this.layout = layout;
    this.story = layout.story();
    this.entries = layout.entries();
    story.files().forEach(file -> files.put(file, files.size()));
    Set<String> locations = new HashSet<>();
    story.locations().forEach(location -> locations.add(location.id()));
    for (EntryPoint point : story.entryPoints()) {
      // A label inside a knot is no place of its own, and neither is the top of a file.
      if ((locations.contains(point.name()) || !point.name().contains("."))
          && !(point.block().equals(story.opening()) && isTop(point))) {
        headings.put(point.block(), heading(point));
      }
    }
    headings.putIfAbsent(story.opening(), top);
    survey = new FlowSurvey(layout, deeds, headings);
  }

  private boolean isTop(EntryPoint point) {
    return point.span().end() == 0 || point.span().equals(story.about().span());
  }

  private LandmarkDraft heading(EntryPoint point) {
    LandmarkDraft heading =
        new LandmarkDraft(Landmark.HEADING, point.name(), isTop(point) ? null : point.span());
    heading.after = entries.of(point);
    heading.types = point.parameters().size();
    if (entries.isScripted() && point.visits() instanceof Value.Read count) {
      heading.captures = List.of((long) layout.place(count.variable()));
    }
    return heading;
  }

  /** Takes the landmarks that stand in no code, such as strings. */
  List<LandmarkDraft> sorted(List<LandmarkDraft> unnamed) {
    return entries.isScripted() ? bySpan(unnamed) : byLocation(unnamed);
  }

  private List<LandmarkDraft> bySpan(List<LandmarkDraft> unnamed) {
    Listing all = new Listing();
    all.add(top);
    all.addAll(headings.values());
    for (int body = 0; body < survey.drafts.size(); body++) {
      LandmarkDraft start = survey.starts.get(body);
      List<LandmarkDraft> drafts = new ArrayList<>(survey.drafts.get(body));
      if (start.kind != LandmarkDraft.BLOCK_START) {
        drafts.add(0, start);
      }
      lendSpans(drafts, body);
      all.addAll(drafts);
    }
    all.addAll(survey.menus);
    all.addAll(unnamed);
    all.drafts.forEach(draft -> draft.rank = rank(draft));
    all.drafts
        .subList(1, all.drafts.size())
        .sort((one, other) -> Long.compare(one.rank, other.rank));
    return all.drafts;
  }

  /** What has no span of its own stands with what is above it in its body, or else below it. */
  private void lendSpans(List<LandmarkDraft> drafts, int body) {
    Span span = null;
    for (LandmarkDraft draft : drafts) {
      if (draft.span == null && span == null) {
        Span below = firstSpan(body);
        span = below.file().span(Math.max(0, below.start() - 1), below.start());
      }
      draft.span = draft.span == null ? span : draft.span;
      span = draft.span;
    }
  }

  private Span firstSpan(int first) {
    int body = first;
    for (int hops = 0; hops < MOST_HOPS; hops++) {
      for (LandmarkDraft draft : survey.drafts.get(body)) {
        if (draft.span != null) {
          return draft.span;
        }
      }
      List<Statement> statements = entries.bodies().get(body);
      Statement exit = statements.get(statements.size() - 1);
      if (!(exit instanceof Statement.Goto jump)) {
        return exit instanceof Statement.Return back ? back.span() : story.about().span();
      }
      if (headings.containsKey(jump.target())) {
        return jump.span();
      }
      body = jump.target().index();
    }
    return story.about().span();
  }

  /** By file and offset, and at one offset a heading first and a decision second. */
  private long rank(LandmarkDraft draft) {
    Span span = draft.span;
    long position =
        span == null
            ? 0
            : (long) files.getOrDefault(span.file(), -1) << Integer.SIZE | span.start();
    return 4 * position
        + (draft.kind == Landmark.HEADING ? 0 : draft.kind == Landmark.DECISION ? 1 : 2);
  }

  /** In a story of records, each place has what play passes on its way to the place's menu. */
  private List<LandmarkDraft> byLocation(List<LandmarkDraft> unnamed) {
    Listing all = new Listing();
    all.add(top);
    all.addAll(unnamed);
    BitSet seen = new BitSet();
    headings.keySet().forEach(block -> seen.set(block.index()));
    for (EntryPoint point : story.entryPoints()) {
      LandmarkDraft heading = headings.get(point.block());
      if (heading != null && !heading.equals(top)) {
        all.add(heading);
        heading.after = Landmark.NONE;
        gather(point.block().index(), heading, seen, all);
      }
    }
    LandmarkDraft rest = new LandmarkDraft(Landmark.HEADING, String.valueOf(Landmark.PART), null);
    all.add(rest);
    survey.drafts.forEach(all::addAll);
    for (Menu menu : story.menus()) {
      if (all.add(survey.menus.get(menu.index()))) {
        addChoices(menu, all);
      }
    }
    for (Menu menu : story.menus()) {
      addChoices(menu, all);
    }
    return all.drafts;
  }

  private void gather(int block, LandmarkDraft heading, BitSet seen, Listing all) {
    Deque<Integer> pending = new ArrayDeque<>(List.of(block));
    while (!pending.isEmpty()) {
      int body = pending.remove();
      all.addAll(survey.drafts.get(body));
      for (Statement statement : Trees.flatten(entries.bodies().get(body))) {
        for (int next : bodiesAfter(statement)) {
          if (!seen.get(next)) {
            seen.set(next);
            pending.add(next);
          }
        }
        if (statement instanceof Statement.Await await && isAt(await.menu(), heading)) {
          addChoices(await.menu(), all);
          LandmarkDraft menu = survey.menus.get(await.menu().index());
          if (heading.after < 0 || menu.kind == Landmark.DECISION) {
            heading.after = menu.after;
          }
        }
      }
    }
  }

  private static boolean isAt(Menu menu, LandmarkDraft heading) {
    return menu.location().id().equals(heading.words);
  }

  private List<Integer> bodiesAfter(Statement statement) {
    List<Integer> bodies = new ArrayList<>();
    if (statement instanceof Statement.Goto jump) {
      bodies.add(jump.target().index());
    } else if (statement instanceof Statement.Site site) {
      bodies.addAll(List.of(site.target().index(), site.resume().index()));
    } else if (statement instanceof Statement.Await await) {
      for (int i = 0; i < await.menu().choices().size(); i++) {
        bodies.add(entries.bodyOf(entries.firstChoice(await.menu()) + i));
      }
    }
    return bodies;
  }

  /** A location's menu is known by its location, so only one-time choices need landmarks there. */
  private void addChoices(Menu menu, Listing all) {
    if (menu.choices().stream().anyMatch(choice -> choice.once() != null)) {
      for (int i = 0; i < menu.choices().size(); i++) {
        all.add(survey.choiceAt(entries.firstChoice(menu) + i));
      }
    }
  }

  /** Once they are numbered, leads each landmark's links past the starts of blocks. */
  void link(List<LandmarkDraft> drafts) {
    LandmarkDraft heading = top;
    for (LandmarkDraft draft : drafts) {
      heading = draft.kind == Landmark.HEADING ? draft : heading;
      draft.heading = heading;
      LandmarkDraft previous = draft.previous;
      if (!entries.isScripted()) {
        draft.previous = heading;
        draft.joins = false;
      } else if (previous != null && previous.kind == LandmarkDraft.BLOCK_START) {
        draft.previous = latestBefore(previous);
        draft.joins |= previous.joins;
      }
      while (draft.next != null && draft.next.kind == LandmarkDraft.BLOCK_START) {
        draft.next = draft.next.next;
      }
    }
  }

  /** It works without recursion, since a long run of blocks may hold no landmark. */
  private @Nullable LandmarkDraft latestBefore(LandmarkDraft blockStart) {
    Deque<LandmarkDraft> pending = new ArrayDeque<>(List.of(blockStart));
    Set<LandmarkDraft> opened = new HashSet<>();
    while (!pending.isEmpty()) {
      LandmarkDraft last = pending.peek();
      List<LandmarkDraft> sources = survey.incoming.getOrDefault(last, List.of());
      if (opened.add(last)) {
        for (LandmarkDraft source : sources) {
          if (source.kind == LandmarkDraft.BLOCK_START) {
            pending.push(source);
          }
        }
        continue;
      }
      pending.pop();
      for (LandmarkDraft source : sources) {
        LandmarkDraft from = source.kind == LandmarkDraft.BLOCK_START ? source.previous : source;
        LandmarkDraft known = last.previous;
        last.joins |= source.kind == LandmarkDraft.BLOCK_START && source.joins;
        last.joins |= from != null && known != null && !Objects.equals(from, known);
        last.previous = from != null && (known == null || from.index > known.index) ? from : known;
      }
      survey.incoming.remove(last);
    }
    return blockStart.previous;
  }

  int site(LandmarkDraft draft) {
    Span span = draft.span;
    return span != null && files.containsKey(span.file()) ? layout.site(span) : 1;
  }

  /** Lists each draft once, where it is first added. */
  private static final class Listing {
    final List<LandmarkDraft> drafts = new ArrayList<>();

    boolean add(LandmarkDraft draft) {
      boolean isNew = !draft.isListed;
      draft.isListed = true;
      return isNew && drafts.add(draft);
    }

    void addAll(Collection<LandmarkDraft> more) {
      more.forEach(this::add);
    }
  }
}
