package dev.storykiln.compiler.front.ink.lower;

import dev.storykiln.compiler.front.ink.syntax.Part;
import dev.storykiln.compiler.ir.Datum;
import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.Value;
import dev.storykiln.runtime.spi.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the passages among the parts that are being lowered, and marks the values in them. */
final class Passages {
  /** So that two runs of this size still have room in the positions of a mark. */
  private static final int MOST_PIECES = Word.POSITION / 4;

  private static final int STAMPS = Word.WORDLESS / (Word.POSITION + 1);

  private enum Kind {
    LINE("", ""),
    CHOICE("/choice", "A choice, as it is offered."),
    STRING("/string", "A string, which other lines may show.");

    final String path;
    final String note;

    Kind(String path, String note) {
      this.path = path;
      this.note = note;
    }
  }

  private record Found(PassageDraft draft, Kind kind, String place, boolean held) {}

  private final LoweringContext context;
  private final Effects prints;
  private final List<Found> found = new ArrayList<>();
  private final Set<List<Part>> scanned = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Part, PassageDraft.Slot> slots = new IdentityHashMap<>();

  /** Those on lines of their own, which ink gives to the next line. */
  private final List<String> tagsAbove = new ArrayList<>();

  /** The stamps of the passages without words. */
  private final BitSet wordless = new BitSet();

  private int openTags;

  Passages(LoweringContext context) {
    this.context = context;
    this.prints = Effects.onScreen(context.resolved);
  }

  /** Takes parts that are about to be lowered. */
  void scan(List<Part> parts) {
    if (!parts.isEmpty() && !Pieces.any(parts, part -> !(part instanceof Part.Tag))) {
      if (!scanned.contains(parts)) {
        Pieces.addTags(parts, tagsAbove);
      }
    } else {
      scan(parts, Kind.LINE);
    }
  }

  private void scan(List<Part> parts, Kind kind) {
    if (openTags > 0 || scanned.remove(parts)) {
      return;
    }
    List<Part> run = new ArrayList<>();
    int size = 0;
    for (Part part : parts) {
      boolean inline = Pieces.isInline(part, prints) && Pieces.size(part) <= MOST_PIECES;
      if (inline) {
        run.add(part);
        size += Pieces.size(part);
      }
      if (!inline || Pieces.leaves(part) || size > MOST_PIECES) {
        end(run, kind);
        size = 0;
      }
    }
    end(run, kind);
  }

  private void end(List<Part> run, Kind kind) {
    if (run.isEmpty()) {
      return;
    }
    boolean worded = Pieces.any(run, Pieces::hasWords);
    if (worded || (Pieces.isPassage(run) && wordless.cardinality() < STAMPS)) {
      PassageSpeller spelled = new PassageSpeller(run);
      PassageDraft draft = spelled.draft;
      draft.stamp = worded ? stamp(draft.source.hashCode()) : wordlessStamp(draft);
      spelled.slots.forEach(slot -> slots.put(slot.part(), slot));
      scanned.addAll(spelled.branches);
      if (kind == Kind.LINE) {
        draft.tags.addAll(0, tagsAbove);
      }
      found.add(new Found(draft, kind, context.place(), false));
    }
    if (kind != Kind.STRING && Pieces.any(run, Pieces::isSolid)) {
      tagsAbove.clear();
    }
    run.clear();
  }

  /** It follows from the words, so that the marks in a save outlast edits elsewhere. */
  private static int stamp(int hash) {
    return Word.MARK + Math.floorMod(hash, STAMPS) * (Word.POSITION + 1);
  }

  private int wordlessStamp(PassageDraft draft) {
    int free =
        wordless.nextClearBit(Math.floorMod((context.place() + draft.source).hashCode(), STAMPS));
    free = free < STAMPS ? free : wordless.nextClearBit(0);
    wordless.set(free);
    return stamp(free) + Word.WORDLESS;
  }

  /** Takes the pieces of a choice that is built as it is offered. */
  void choice(List<Part> pieces) {
    scan(pieces, Kind.CHOICE);
    scanned.add(pieces);
  }

  /** Takes the text of a choice that needs no working out. */
  void choice(Text phrase, List<String> tags) {
    whole(phrase, Kind.CHOICE, tags);
    tagsAbove.clear();
  }

  /** Takes the pieces of a string that is about to be built. */
  void string(List<Part> pieces) {
    scan(pieces, Kind.STRING);
    scanned.add(pieces);
  }

  /** Takes a constant string, and gives it back. */
  Text string(Text phrase) {
    whole(phrase, Kind.STRING, List.of());
    return phrase;
  }

  private void whole(Text phrase, Kind kind, List<String> tags) {
    Part prose = new Part.Prose(phrase.source(), phrase.span());
    if (Pieces.hasWords(prose)) {
      PassageDraft draft = new PassageSpeller(List.of(prose)).draft;
      draft.phrases.add(new Passage.PlacedPhrase(phrase, 0));
      draft.stamp = stamp(draft.source.hashCode());
      draft.tags.addAll(tags);
      boolean held = kind == Kind.STRING;
      found.add(new Found(draft, kind, held ? "" : context.place(), held));
    }
  }

  /** Takes the text that some prose has become, and gives it back. */
  Text phrase(Part.Prose prose, Text phrase) {
    PassageDraft.Slot slot = slots.get(prose);
    if (slot != null) {
      slot.draft().phrases.add(new Passage.PlacedPhrase(phrase, slot.position()));
    }
    return phrase;
  }

  /** Lowers a part, with its marks if it is in a passage that has values. */
  void lower(Part part, Runnable lowering) {
    PassageDraft.Slot slot = slots.get(part);
    int tags = part instanceof Part.Tag ? 1 : 0;
    if (slot != null && !(part instanceof Part.Prose)) {
      mark(slot, slot.position());
    }
    openTags += tags;
    lowering.run();
    openTags -= tags;
    if (slot != null && slot.draft().hasValues) {
      mark(slot, part instanceof Part.Prose ? Word.POSITION : slot.position() + Word.MARK_END);
    }
    slots.remove(part);
  }

  private void mark(PassageDraft.Slot slot, int position) {
    BlockEmitter out = context.out;
    if (out.isReachable()) {
      boolean atLineStart = out.isAtLineStart();
      Datum mark = new Datum.Mark(slot.draft().stamp + position);
      out.add(new Statement.Print(new Value.Literal(mark), slot.part().span()));
      out.resume(new BlockEmitter.Position(out.suspend().statements(), atLineStart));
    }
  }

  /** Hands them to the story. A choice and its echo share their text if it is the same. */
  void finish() {
    Map<List<Object>, Text> texts = new HashMap<>(found.size() * 2);
    Map<String, Integer> counts = new HashMap<>();
    int firstIndex = context.story.script().texts().size();
    for (Found each : found) {
      PassageDraft draft = each.draft();
      List<Object> identity =
          List.of(draft.span.file(), draft.span.line(), draft.source, each.held());
      Text text = texts.get(identity);
      if (text == null) {
        String path = each.held() ? "story:string" : each.place() + each.kind().path;
        String key = path + "/" + counts.merge(path, 1, Integer::sum);
        int index = firstIndex + texts.size();
        text = new Text(index, key, draft.source, each.place(), "", true, draft.span);
        texts.put(identity, text);
      }
      if (each.kind() != Kind.LINE) {
        draft.notes.add(0, each.kind().note);
      }
      context.story.addPassage(
          new Passage(
              text,
              draft.stamp,
              List.copyOf(draft.phrases),
              List.copyOf(draft.codes),
              draft.before,
              draft.after,
              each.held(),
              List.copyOf(draft.tags),
              List.copyOf(draft.notes)));
    }
  }
}
