package dev.storykiln.compiler.layout.pages;

import dev.storykiln.compiler.ir.About;
import dev.storykiln.compiler.ir.Captions;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.FlagSymbol;
import dev.storykiln.compiler.ir.LineIds;
import dev.storykiln.compiler.ir.ListItem;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Translation;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.RowWriter;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.layout.format1.AnchorPages;
import dev.storykiln.compiler.layout.saves.LandmarkPages;
import dev.storykiln.compiler.source.SourceFile;
import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.table.ListTable;
import dev.storykiln.runtime.table.Packing;
import dev.storykiln.runtime.table.PageSource;
import dev.storykiln.runtime.table.Row;
import dev.storykiln.runtime.table.SourceMap;
import dev.storykiln.runtime.table.StoryHeader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the tables that the runtime reads. Each page is worked out when it is asked for. */
public final class Pages implements PageSource {
  private final Layout layout;
  private final StoryIr story;
  private final Wording wording;
  private final EntryRows rows;
  private final List<Supplier<String>> pages = new ArrayList<>();
  private @Nullable LineIds lineIds;
  private @Nullable AnchorPages anchorPages;
  private final RowWriter header;

  private @Nullable LandmarkPages landmarkPages;
  private @Nullable ForkJoinTask<LandmarkPages> landmarksAhead;

  public Pages(Layout layout, Wording wording) {
    this.layout = layout;
    this.story = layout.story();
    this.wording = wording;
    this.rows = new EntryRows(layout, wording);
    this.header = facts();
    setSpareRegisters(0);
    pages.add(StoryHeader.PAGE, header::packed);
    List<Integer> textPages = new ArrayList<>(List.of(addTexts(List.of())));
    header
        .number(StoryHeader.ROW_PAGE, addTable(entry -> rows.row(entry).packed()))
        .number(StoryHeader.SYMBOL_PAGE, add(() -> new SymbolPage(layout).row().packed()))
        .number(
            StoryHeader.TAGGED_CHOICES,
            story.choices().stream().filter(choice -> !choice.hints().tags().isEmpty()).count())
        .text(StoryHeader.VARIABLE_SIGN, story.about().notation().variableSign())
        .texts(StoryHeader.RENAME_WORDS, story.about().notation().renameWords())
        .number(StoryHeader.LIST_PAGE, add(() -> lists().packed()))
        .number(StoryHeader.FILE_PAGE, add(() -> files().packed()));
    header.number(StoryHeader.ID_PAGE, addTable(entry -> Wording.plain(lineId(entry))));
    for (Translation translation : story.translations()) {
      List<Translation> chain = wording.chain(translation.locale());
      add(() -> wording.wordless(chain));
      add(() -> captions(chain));
      textPages.add(addTexts(chain));
    }
    header
        .numbers(StoryHeader.TEXT_PAGES, textPages)
        .number(StoryHeader.LANDMARK_PAGE, addLandmarks());
    // Format 1 could not hold choices that gather.
    header.number(StoryHeader.ANCHOR_PAGE, story.offers().isEmpty() ? addAnchors() : 0);
  }

  /** Takes how many of the {@linkplain Layout#spareRegister spare ones} the code uses. */
  public void setSpareRegisters(int count) {
    header.number(StoryHeader.REGISTER_COUNT, (long) layout.registerCount() + count);
  }

  /** Starts on the slowest pages in another thread. They come late in the numbering. */
  public void workAhead() {
    landmarksAhead = ForkJoinTask.adapt(this::surveyLandmarks).fork();
  }

  public int count() {
    return pages.size();
  }

  @Override
  public String page(int number) {
    return pages.get(number).get();
  }

  private int add(Supplier<String> page) {
    pages.add(page);
    return pages.size() - 1;
  }

  /** Adds a cell for each entry, and gives the first page. */
  private int addTable(IntFunction<String> cell) {
    int firstPage = pages.size();
    int count = layout.entries().firstPause();
    for (int entry = 0; entry < count; entry += ENTRIES) {
      int first = entry;
      add(
          () ->
              Packing.pack(
                  IntStream.range(first, Math.min(first + ENTRIES, count))
                      .mapToObj(cell)
                      .toList()));
    }
    return firstPage;
  }

  private int addTexts(List<Translation> chain) {
    return addTable(
        entry -> {
          Text text = rows.text(entry);
          return text == null ? "" : wording.cell(entry, text, chain);
        });
  }

  private String captions(List<Translation> chain) {
    return Packing.pack(
        Captions.all(story).stream().map(caption -> Wording.target(caption, chain)).toList());
  }

  private synchronized String lineId(int entry) {
    Text text = entry < layout.entries().firstLine() ? null : rows.text(entry);
    Passage passage = text == null ? null : wording.passage(text);
    if (lineIds == null) {
      lineIds = new LineIds(story);
    }
    if (passage != null) {
      return lineIds.of(passage.text());
    }
    return text == null || text.verbatim() ? "" : lineIds.of(text);
  }

  /** The first that a translation names, unless the story is translated into that as well. */
  private String sourceLanguage() {
    List<Locale> targets = story.translations().stream().map(Translation::locale).toList();
    return story.translations().stream()
        .map(Translation::from)
        .filter(from -> !from.getLanguage().isEmpty() && !targets.contains(from))
        .map(Locale::toLanguageTag)
        .findFirst()
        .orElse("");
  }

  private int addAnchors() {
    int entryPage = addTable(entry -> anchorPages().entries().get(entry));
    int groupPage = pages.size();
    for (int word = 0; word < layout.wordCount(); word += Anchor.GROUP_WORDS) {
      int group = word / Anchor.GROUP_WORDS;
      add(() -> anchorPages().group(group));
    }
    return add(
        () ->
            anchorPages()
                .facts()
                .number(Anchor.ENTRY_PAGE, entryPage)
                .number(Anchor.GROUP_PAGE, groupPage)
                .packed());
  }

  private synchronized AnchorPages anchorPages() {
    if (anchorPages == null) {
      anchorPages = new AnchorPages(layout);
    }
    return anchorPages;
  }

  private int addLandmarks() {
    int firstPage = pages.size();
    for (int i = 0; i < LandmarkPages.count(layout); i++) {
      int number = i;
      add(() -> landmarkPages().page(number));
    }
    return add(() -> landmarkPages().head(firstPage));
  }

  /** The interpreter needs these only if a game saves. */
  private synchronized LandmarkPages landmarkPages() {
    if (landmarkPages == null) {
      landmarkPages = landmarksAhead == null ? surveyLandmarks() : landmarksAhead.join();
    }
    return landmarkPages;
  }

  private LandmarkPages surveyLandmarks() {
    return new LandmarkPages(layout, wording, new ListTable(new Row(lists().packed())));
  }

  private RowWriter facts() {
    long[] words = layout.startingWords();
    List<Long> starts = new ArrayList<>();
    for (int word = 0; word < words.length; word++) {
      if (words[word] != 0) {
        Collections.addAll(starts, (long) word, words[word]);
      }
    }
    About.Total total = story.about().treasureTotal();
    return new RowWriter()
        .text(StoryHeader.FORMAT, story.about().format())
        .text(StoryHeader.SOURCE_LANGUAGE, sourceLanguage())
        .text(StoryHeader.TREASURE_TOTAL, total == null ? "" : Long.toString(total.amount()))
        .number(StoryHeader.ENTRY_COUNT, layout.entries().firstPause())
        .number(StoryHeader.WORD_COUNT, words.length)
        .numbers(StoryHeader.STARTING_WORDS, starts)
        .numbers(StoryHeader.EXTERNAL_BITS, externalBits())
        .number(StoryHeader.FRAME_SIZE, layout.frames().size())
        .number(StoryHeader.CALL_LIMIT, story.callLimit())
        .number(StoryHeader.FIRST_ENTRY_POINT, layout.entries().firstEntryPoint())
        .number(StoryHeader.ENTRY_POINT_COUNT, story.entryPoints().size())
        .texts(
            StoryHeader.LANGUAGES,
            story.translations().stream().map(each -> each.locale().toLanguageTag()).toList());
  }

  private List<Long> externalBits() {
    List<Long> masks = new ArrayList<>();
    for (FlagSymbol flag : story.state().externalFlags()) {
      Collections.addAll(masks, (long) layout.bit(flag) / Long.SIZE, 1L << layout.bit(flag));
    }
    for (State.External external : story.state().externalVariables()) {
      Collections.addAll(masks, (long) layout.place(external.variable()), -1L);
    }
    return masks;
  }

  private RowWriter files() {
    return new RowWriter()
        .texts(SourceMap.FILES, story.files().stream().map(SourceFile::name).toList())
        .numbers(SourceMap.LINES_BEFORE, story.files().stream().map(layout::linesBefore).toList());
  }

  private RowWriter lists() {
    Map<ListItem, Integer> itemNumbers = layout.literals().itemNumbers();
    Set<ListItem> items = itemNumbers.keySet();
    Map<String, Integer> listNumbers = new LinkedHashMap<>();
    for (ListItem item : items) {

      listNumbers.putIfAbsent(item.list(), listNumbers.size());
    }
    List<RowWriter> constants = new ArrayList<>();
    for (Datum.Items set : layout.literals().sets()) {
      List<String> origins = set.items().isEmpty() ? set.origins() : List.of();
      constants.add(
          new RowWriter()
              .numbers(
                  ListTable.CONSTANT_ITEMS, set.items().stream().map(itemNumbers::get).toList())
              .numbers(
                  ListTable.CONSTANT_ORIGINS, origins.stream().map(listNumbers::get).toList()));
    }
    return new RowWriter()
        .texts(ListTable.LIST_NAMES, List.copyOf(listNumbers.keySet()))
        .texts(ListTable.ITEM_NAMES, items.stream().map(ListItem::name).toList())
        .numbers(
            ListTable.ITEM_LISTS, items.stream().map(ListItem::list).map(listNumbers::get).toList())
        .numbers(ListTable.ITEM_VALUES, items.stream().map(ListItem::value).toList())
        .rows(ListTable.CONSTANTS, constants);
  }
}
