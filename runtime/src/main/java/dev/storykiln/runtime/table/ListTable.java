package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The items of all of a story's lists, numbered in the order in which they are printed. A set is a
 * bit for each item; after those, an empty set has a bit for each list that it belongs to.
 */
public final class ListTable {
  public static final int LIST_NAMES = 0;
  public static final int ITEM_NAMES = 1;

  /** For each item, the index of its list. */
  public static final int ITEM_LISTS = 2;

  public static final int ITEM_VALUES = 3;

  /** The sets that are written in the story: rows of the next two columns. */
  public static final int CONSTANTS = 4;

  public static final int CONSTANT_ITEMS = 0;
  public static final int CONSTANT_ORIGINS = 1;

  /** A list's content has this bit if the rest is the number of its only item. */
  public static final int SINGLE = 1 << 30;

  public final List<String> listNames;
  public final List<String> itemNames;
  public final long[] itemLists;
  public final long[] itemValues;

  /** The words that a set's items take, and those that it takes in all. */
  public final int itemWords;

  public final int setWords;

  /** For each list, the set of all its items. */
  public final long[][] members;

  private final long[][] constants;

  /** Not an {@code AtomicReferenceArray}, which TeaVM lacks. */
  private final List<AtomicReference<long[]>> singles = new ArrayList<>();

  public ListTable(Row row) {
    listNames = row.texts(LIST_NAMES);
    itemNames = row.texts(ITEM_NAMES);
    itemLists = row.numbers(ITEM_LISTS);
    itemValues = row.numbers(ITEM_VALUES);
    itemWords = (itemLists.length + Long.SIZE - 1) / Long.SIZE;
    setWords = itemWords + (listNames.size() + Long.SIZE - 1) / Long.SIZE;
    members = new long[listNames.size()][setWords];
    for (int item = 0; item < itemLists.length; item++) {
      add(members[(int) itemLists[item]], item);
      singles.add(new AtomicReference<>());
    }

    List<Row> rows = row.rows(CONSTANTS);
    constants = new long[rows.size()][setWords];
    for (int i = 0; i < constants.length; i++) {
      for (long item : rows.get(i).numbers(CONSTANT_ITEMS)) {
        add(constants[i], (int) item);
      }
      for (long list : rows.get(i).numbers(CONSTANT_ORIGINS)) {
        add(constants[i], originBit((int) list));
      }
    }
  }

  /** The set that a list's content stands for, unless that is in the heap. */
  public long[] constant(int content) {
    if (content < SINGLE) {
      return constants[content];
    }
    long[] set = singles.get(content - SINGLE).get();
    if (set == null) {
      set = new long[setWords];
      add(set, content - SINGLE);
      singles.get(content - SINGLE).set(set);
    }
    return set;
  }

  public static void add(long[] set, int bit) {
    set[bit >>> 6] |= 1L << bit;
  }

  public int originBit(int list) {
    return itemWords * Long.SIZE + list;
  }

  /** The first item of a set from this one on, or -1. */
  public int nextItem(long[] set, int from) {
    return nextBit(set, from, itemWords);
  }

  /** The first list that an empty set belongs to from this one on, or a negative number. */
  public int nextOrigin(long[] set, int from) {
    return nextBit(set, originBit(from), setWords) - originBit(0);
  }

  private static int nextBit(long[] set, int from, int words) {
    long mask = -1L << from;
    for (int word = from >>> 6; word < words; word++, mask = -1) {
      if ((set[word] & mask) != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(set[word] & mask);
      }
    }
    return -1;
  }

  /** The last item of a set, or -1. */
  public int lastItem(long[] set) {
    for (int word = itemWords - 1; word >= 0; word--) {
      if (set[word] != 0) {
        return word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(set[word]);
      }
    }
    return -1;
  }

  /** The first item whose value is at least this, or the number of items. */
  public int firstFrom(long value) {
    int low = 0;
    int high = itemValues.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (itemValues[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** A list's first item with this value, or -1. */
  public int itemOf(long list, long value) {
    int item = nextItem(members[(int) list], firstFrom(value));
    return item >= 0 && itemValues[item] == value ? item : -1;
  }
}
