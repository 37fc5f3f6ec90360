package dev.storykiln.compiler.layout.saves;

import dev.storykiln.compiler.ir.Key;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Trees;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.layout.Entries;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Literals;
import dev.storykiln.compiler.layout.RowWriter;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.runtime.table.Landmark;
import dev.storykiln.runtime.table.LandmarkTable;
import dev.storykiln.runtime.table.ListTable;
import dev.storykiln.runtime.table.Packing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers a story's landmarks, and writes the pages of its {@link LandmarkTable}. */
public final class LandmarkPages {
  /** Words that stand in more places than this tell nothing of where a landmark has gone. */
  private static final int MOST_NAMESAKES = 4;

  /** A bucket, and a page of landmarks, serves about this many entries and words. */
  private static final int BUCKET_LOAD = 48;

  private final Layout layout;
  private final StoryIr story;
  private final Entries entries;
  private final FirstNames names;
  private final ScriptOrder order;
  private final List<LandmarkDraft> drafts = new ArrayList<>();
  private final List<String> pages = new ArrayList<>();
  private final int[][] lookups;
  private final Map<Integer, Long> firstValues = new HashMap<>();
  private final RowWriter facts = new RowWriter();

  /** The number of pages that follow the table's first. */
  public static int count(Layout layout) {
    return LandmarkTable.BY_ITEM + 1 + 2 * buckets(layout);
  }

  /** It is known before the landmarks are, so that the interpreter need not survey a story. */
  private static int buckets(Layout layout) {
    return Math.min(1 << 15, (layout.entries().count() + layout.wordCount()) / BUCKET_LOAD + 1);
  }

  public LandmarkPages(Layout layout, Wording wording, ListTable lists) {
    this.layout = layout;
    story = layout.story();
    entries = layout.entries();
    names = new FirstNames(story.about().renamed());
    order = new ScriptOrder(layout, new Deeds(story, names));
    StateSurvey state = new StateSurvey(layout, lists);
    drafts.addAll(state.alwaysSaved);
    drafts.addAll(state.named);
    addStrings(state.unnamed);
    List<LandmarkDraft> script = order.sorted(state.unnamed);
    drafts.addAll(script);
    for (int i = 0; i < drafts.size(); i++) {
      drafts.get(i).index = i;
    }
    order.link(script);
    int flagBits = layout.firstVariableWord() * (Long.SIZE - 1);
    lookups =
        new int[][] {
          new int[entries.firstPause()],
          new int[entries.count()],
          new int[flagBits + layout.wordCount()],
          new int[lists.setWords * Long.SIZE]
        };
    drafts.forEach(draft -> enter(draft, flagBits));
    findFirstValues();
    script.forEach(draft -> complete(draft, wording, flagBits));
    digest(script);
    new Kinship(drafts, entries.isScripted()).assign(script);
    state.findKin();
    facts
        .number(LandmarkTable.COUNT, drafts.size())
        .number(LandmarkTable.ALWAYS_SAVED, state.alwaysSaved.size())
        .number(LandmarkTable.FLAG_WORDS, layout.firstVariableWord());
    write();
  }

  /** The table's first page, given where the others start. */
  public synchronized String head(int firstPage) {
    int buckets = buckets(layout);
    return facts
        .number(LandmarkTable.LOOKUP_PAGE, firstPage)
        .number(LandmarkTable.BUCKET_PAGE, (long) firstPage + lookups.length)
        .number(LandmarkTable.LANDMARK_PAGE, (long) firstPage + lookups.length + buckets)
        .number(LandmarkTable.BUCKET_COUNT, buckets)
        .packed();
  }

  public String page(int number) {
    return pages.get(number);
  }

  /** Adds the texts that only a variable can bring into a save. */
  private void addStrings(List<LandmarkDraft> unnamed) {
    BitSet known = new BitSet();
    for (List<LandmarkDraft> body : order.survey.drafts) {
      for (LandmarkDraft draft : body) {
        if (draft.entry >= 0) {
          known.set(draft.entry);
        }
      }
    }
    for (Text text : layout.literals().phrases()) {
      if (!known.get(entries.of(text))) {
        LandmarkDraft draft =
            new LandmarkDraft(Landmark.PHRASE, Sketches.of(text.source()), text.span());
        draft.entry = entries.of(text);
        known.set(draft.entry);
        unnamed.add(draft);
      }
    }
  }

  private void enter(LandmarkDraft draft, int flagBits) {
    if (draft.entry >= 0) {
      int lookup = draft.kind == Landmark.ITEM ? LandmarkTable.BY_ITEM : LandmarkTable.BY_ENTRY;
      if (lookups[lookup][draft.entry] == 0) {
        lookups[lookup][draft.entry] = draft.index + 1;
      }
    }
    // A location's heading goes on at its menu, which has a landmark of its own below it.
    if (draft.after >= 0) {
      lookups[LandmarkTable.BY_AFTER][draft.after] = draft.index + 1;
    }
    if (draft.slot >= 0) {
      boolean flag = draft.slot < layout.firstVariableWord() * Long.SIZE;
      lookups[LandmarkTable.BY_STATE][flag ? draft.slot : draft.slot / Long.SIZE + flagBits] =
          draft.index + 1;
    }
  }

  /** A temporary that is only ever given one constant can have that in a save that lacks it. */
  private void findFirstValues() {
    for (Statement statement : Trees.statements(story)) {
      if (statement instanceof Statement.Assign assign
          && assign.variable().storage() == VariableSymbol.Storage.LOCAL) {
        long value = Landmark.UNKNOWN;
        if (assign.value() instanceof Value.Constant constant) {
          value = constant.number();
        } else if (assign.value() instanceof Value.Literal literal) {
          value = layout.literals().word(literal.datum());
        }
        firstValues.merge(
            assign.variable().index(),
            value,
            (one, other) -> one.equals(other) ? one : Landmark.UNKNOWN);
      }
    }
  }

  private void complete(LandmarkDraft draft, Wording wording, int flagBits) {
    if (draft.kind == Landmark.LINE) {
      Statement.Shown line = entries.line(draft.entry);
      draft.captures = new ArrayList<>();
      for (int word : wording.captures(line)) {
        draft.captures.add(lookups[LandmarkTable.BY_STATE][word + flagBits] - 1L);
      }
      if (line instanceof Statement.Cue cue) {
        cue.values().forEach(value -> draft.captures.add((long) ~Literals.mask(value.types())));
      }
    }
  }

  /** A place whose digest is the same has its landmarks where they were. */
  private static void digest(List<LandmarkDraft> script) {
    long hash = 0;
    for (int i = script.size() - 1; i >= 0; i--) {
      LandmarkDraft draft = script.get(i);
      if (draft.kind == Landmark.HEADING) {
        draft.deeds = Sketches.bytes(Long.toString(hash), 4);
        hash = 0;
      } else {
        hash = Sketches.hash(hash, draft.kind + draft.words + draft.deeds);
      }
    }
  }

  private void write() {
    for (int[] lookup : lookups) {
      StringBuilder page = new StringBuilder(lookup.length * 2);
      for (int number : lookup) {
        page.append((char) (number >>> 16)).append((char) number);
      }
      pages.add(page.toString());
    }
    int buckets = buckets(layout);
    writeBuckets(buckets);
    int perPage = drafts.size() / buckets + 1;
    for (int page = 0; page < buckets; page++) {
      int from = Math.min(drafts.size(), page * perPage);
      List<LandmarkDraft> some = drafts.subList(from, Math.min(drafts.size(), from + perPage));
      pages.add(Packing.pack(some.stream().map(this::bytes).toList()));
    }
    List<String> renames = new ArrayList<>();
    List<Long> hashes = new ArrayList<>();
    story
        .about()
        .renamed()
        .forEach(
            (from, to) -> {
              Collections.addAll(renames, FirstNames.bare(from), FirstNames.bare(to));
              hashes.add(LandmarkTable.renameHash(FirstNames.bare(from), FirstNames.bare(to)));
            });
    ByteWriter preamble = new ByteWriter().numbers(hashes);
    preamble.numbers(story.files().stream().map(layout::linesBefore).toList());
    story.files().forEach(file -> preamble.text(file.name()));
    facts
        .number(LandmarkTable.PER_PAGE, perPage)
        .texts(LandmarkTable.RENAMES, renames)
        .text(LandmarkTable.PREAMBLE, preamble.toString())
        .number(LandmarkTable.FINGERPRINT, fingerprint(renames));
  }

  /** It changes with any edit, since even one to a condition can leave a save nothing to choose. */
  private long fingerprint(List<String> renames) {
    long hash = Sketches.hash(renames.toString());
    for (String page : pages) {
      hash = Sketches.hash(hash, page);
    }
    for (SourceFile file : story.files()) {
      hash = Sketches.hash(hash, file.text());
    }
    for (long word : layout.startingWords()) {
      hash = Sketches.hash(hash, Long.toString(word));
    }
    return hash;
  }

  private void writeBuckets(int count) {
    List<StringBuilder> buckets = new ArrayList<>();
    while (buckets.size() < count) {
      buckets.add(new StringBuilder());
    }
    Map<String, List<LandmarkDraft>> byWords = new HashMap<>(drafts.size() * 2);
    for (LandmarkDraft draft : drafts) {
      List<LandmarkDraft> namesakes =
          byWords.computeIfAbsent((char) draft.kind + draft.words, key -> new ArrayList<>(1));
      namesakes.add(draft);
      draft.isCommon = namesakes.size() > 1;
      namesakes.get(0).isCommon = draft.isCommon;
      if (namesakes.size() <= MOST_NAMESAKES) {
        int key = Landmark.key(draft.kind, draft.words);
        buckets
            .get((key >>> 16) % count)
            .append((char) key)
            .append((char) (draft.index >>> 16))
            .append((char) draft.index);
      }
    }
    buckets.forEach(bucket -> pages.add(bucket.toString()));
  }

  private String bytes(LandmarkDraft draft) {
    ByteWriter out = draft.description(draft.kind < Landmark.HEADING ? 0 : order.site(draft));
    out.number(draft.entry + 1L).number(draft.after + 1L).number(draft.slot + 1L);
    out.number(draft.types).number(draft.heading == null ? 0 : draft.heading.index + 1);
    List<List<? extends Number>> lists =
        List.of(draft.kin, draft.sequel, draft.captures, locals(draft), draft.bounds);
    int count = lists.size();
    while (count > 0 && lists.get(count - 1).isEmpty()) {
      count--;
    }
    for (int i = 0; i < count; i++) {
      out.numbers(lists.get(i));
    }
    return out.toString();
  }

  private List<Long> locals(LandmarkDraft draft) {
    if (draft.locals.isEmpty()) {
      return List.of();
    }
    List<Long> fields = new ArrayList<>();
    List<VariableSymbol> locals = new ArrayList<>(draft.locals);
    locals.sort(Comparator.comparingInt(layout::place));
    for (VariableSymbol local : locals) {
      List<String> parts = local.key().names();
      String name = local.key().kind() + " " + names.of(parts.get(parts.size() - 1));
      Collections.addAll(
          fields,
          (long) layout.place(local),
          Sketches.hash(local.key().kind().equals(Key.SCRATCH) ? local.name() : name) >>> 36,
          (long) Literals.mask(local.types()),
          firstValues.getOrDefault(local.index(), Landmark.UNKNOWN));
    }
    return fields;
  }
}
