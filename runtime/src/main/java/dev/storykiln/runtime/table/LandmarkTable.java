package dev.storykiln.runtime.table;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A story's {@link Landmark}s, and the indexes that the compiler has made for them. Each landmark
 * is read when a save first needs it.
 */
public final class LandmarkTable {
  public static final int FINGERPRINT = 0;
  public static final int COUNT = 1;

  /** How many of the first landmarks are state that every save lists, changed or not. */
  public static final int ALWAYS_SAVED = 2;

  public static final int FLAG_WORDS = 3;

  /** Old and new names, in turns. */
  public static final int RENAMES = 4;

  /** What a save's legend starts with, a character for each byte. */
  public static final int PREAMBLE = 5;

  /** The first of the pages of landmarks, which hold a character for each byte. */
  public static final int LANDMARK_PAGE = 6;

  /** The first of the buckets, in which each landmark is half of its key and then its number. */
  public static final int BUCKET_PAGE = 7;

  public static final int BUCKET_COUNT = 8;

  /** The first of four pages that give landmarks' numbers plus 1, in two characters each. */
  public static final int LOOKUP_PAGE = 9;

  public static final int PER_PAGE = 10;

  /** The lookup by the entry of a text, a menu, a choice, a call or an entry point. */
  public static final int BY_ENTRY = 0;

  /** The lookup by the entry at which play goes on after a landmark. */
  public static final int BY_AFTER = 1;

  /** The lookup by a flag's bit, and after those by a word. */
  public static final int BY_STATE = 2;

  /** The lookup by a bit of a set. */
  public static final int BY_ITEM = 3;

  public final long fingerprint;
  public final int count;
  public final int alwaysSaved;
  private final int flagWords;
  public final List<String> renames;
  public final byte[] preamble;
  private final long[] startingWords;
  private final PageSource pages;
  private final int landmarkPage;
  private final int perPage;
  private final int bucketPage;
  private final int bucketCount;
  private final String[] lookups = new String[BY_ITEM + 1];
  private final @Nullable Landmark[] landmarks;

  public LandmarkTable(Tables tables) {
    pages = tables.pages;
    Row row = new Row(pages.page(tables.header.row.index(StoryHeader.LANDMARK_PAGE)));
    fingerprint = row.number(FINGERPRINT);
    count = row.index(COUNT);
    alwaysSaved = row.index(ALWAYS_SAVED);
    flagWords = row.index(FLAG_WORDS);
    renames = row.texts(RENAMES);
    preamble = row.text(PREAMBLE).getBytes(StandardCharsets.ISO_8859_1);
    landmarkPage = row.index(LANDMARK_PAGE);
    perPage = row.index(PER_PAGE);
    bucketPage = row.index(BUCKET_PAGE);
    bucketCount = row.index(BUCKET_COUNT);
    for (int i = 0; i < lookups.length; i++) {
      lookups[i] = pages.page(row.index(LOOKUP_PAGE) + i);
    }
    startingWords = tables.header.startingWords();
    landmarks = new Landmark[count];
  }

  public Landmark get(int index) {
    Landmark known = landmarks[index];
    if (known == null) {
      byte[] bytes =
          Packing.unpack(pages.page(landmarkPage + index / perPage))[index % perPage].getBytes(
              StandardCharsets.ISO_8859_1);
      known = new Landmark(index, new ByteReader(bytes, 0, bytes.length), bytes);
      landmarks[index] = known;
    }
    return known;
  }

  public Landmark by(int lookup, int number) {
    String table = lookups[lookup];
    return get((table.charAt(2 * number) << 16 | table.charAt(2 * number + 1)) - 1);
  }

  /** The owner of a word that holds no flags. */
  public Landmark ofWord(int word) {
    return by(BY_STATE, word + flagWords * (Long.SIZE - 1));
  }

  /** The owners of the state that is not as the story declares it. */
  public List<Landmark> changed(long[] words) {
    List<Landmark> owners = new ArrayList<>(64);
    for (int word = 0; word < words.length; word++) {
      long changed = words[word] ^ startingWords[word];
      if (word >= flagWords && changed != 0) {
        owners.add(ofWord(word));
      }
      for (; word < flagWords && changed != 0; changed &= changed - 1) {
        owners.add(by(BY_STATE, word * Long.SIZE + Long.numberOfTrailingZeros(changed)));
      }
    }
    return owners;
  }

  /** The first few landmarks of a kind that have exactly these words. */
  public List<Landmark> find(int kind, String words) {
    int key = Landmark.key(kind, words);
    String bucket = pages.page(bucketPage + (key >>> 16) % bucketCount);
    List<Landmark> found = new ArrayList<>(1);
    for (int at = 0; at < bucket.length(); at += 3) {
      if (bucket.charAt(at) == (char) key) {
        Landmark landmark = get(bucket.charAt(at + 1) << 16 | bucket.charAt(at + 2));
        if (landmark.kind == kind && landmark.words.equals(words)) {
          found.add(landmark);
        }
      }
    }
    return found;
  }

  /** Stands for a rename among those that a save's own story already had. */
  public static long renameHash(String from, String to) {
    return (from + Landmark.PART + to).hashCode() & 0xffffffffL;
  }
}
