package dev.storykiln.runtime.spi;

import dev.storykiln.runtime.table.ListTable;
import dev.storykiln.runtime.table.Texts;
import java.util.Arrays;
import java.util.List;

/** The operations on one playthrough's sets of list items, which {@link ListTable} lays out. */
public final class Sets {
  private static final long SINGLES = (long) Word.LIST << Integer.SIZE | ListTable.SINGLE;
  private static final int SINGLE_SHIFT = Integer.numberOfTrailingZeros(ListTable.SINGLE);

  private final ListTable table;
  private final Heap heap;
  private final int itemWords;

  Sets(ListTable table, Heap heap) {
    this.table = table;
    this.heap = heap;
    this.itemWords = table.itemWords;
  }

  /** The bits of a list. Only those of one that is {@linkplain #empty new} may be written. */
  public long[] bits(long list) {
    return (int) list < 0 ? heap.cell(list).words : table.constant((int) list);
  }

  /** A new list, without items or origins. */
  public long empty() {
    long list = heap.allocate(Word.LIST, table.setWords);
    Arrays.fill(bits(list), 0, table.setWords, 0);
    return list;
  }

  /** The list of one item, or an empty one for -1. */
  private long single(int item) {
    return item < 0 ? empty() : SINGLES + item;
  }

  /** Whether a word itself names a list's only item. A list in the heap may have one too. */
  static boolean isSingle(long word) {
    return word >>> SINGLE_SHIFT == SINGLES >>> SINGLE_SHIFT;
  }

  private static int item(long single) {
    return (int) single - ListTable.SINGLE;
  }

  private int firstItem(long list) {
    return isSingle(list) ? item(list) : table.nextItem(bits(list), 0);
  }

  private int lastItem(long list) {
    return isSingle(list) ? item(list) : table.lastItem(bits(list));
  }

  boolean isEmpty(long list) {
    return lastItem(list) < 0;
  }

  int count(long list) {
    long[] bits = bits(list);
    int count = 0;
    for (int i = 0; i < itemWords; i++) {
      count += Long.bitCount(bits[i]);
    }
    return count;
  }

  boolean areEqual(long left, long right) {

    long[] first = bits(left);
    long[] second = bits(right);
    long different = 0;
    for (int i = 0; i < itemWords; i++) {
      different |= first[i] ^ second[i];
    }
    return different == 0;
  }

  /** Nothing contains an empty list. */
  boolean contains(long whole, long part) {
    if (isSingle(part)) {
      return isSingle(whole)
          ? whole == part
          : (bits(whole)[item(part) >>> 6] & 1L << item(part)) != 0;
    }
    long[] all = bits(whole);
    long[] some = bits(part);
    long missing = 0;
    long wanted = 0;
    for (int i = 0; i < itemWords; i++) {
      missing |= some[i] & ~all[i];
      wanted |= some[i];
    }
    return missing == 0 && wanted != 0;
  }

  long union(long left, long right) {
    if (isEmpty(right)) {
      return left;
    }
    long result = empty();
    long[] bits = bits(result);
    long[] first = bits(left);
    long[] second = bits(right);
    for (int i = 0; i < itemWords; i++) {
      bits[i] = first[i] | second[i];
    }
    return result;
  }

  long difference(long left, long right) {
    if (isSingle(left) && !contains(right, left)) {
      return left;
    }
    long result = empty();
    long[] bits = bits(result);
    long[] first = bits(left);
    long[] second = bits(right);
    for (int i = 0; i < itemWords; i++) {
      bits[i] = first[i] & ~second[i];
    }
    return withOriginsOf(left, result);
  }

  long intersection(long left, long right) {
    long result = empty();
    long[] bits = bits(result);
    long[] first = bits(left);
    long[] second = bits(right);
    for (int i = 0; i < itemWords; i++) {
      bits[i] = first[i] & second[i];
    }
    return result;
  }

  /** Gives a new list the origins of another, if it has no items to have origins of its own. */
  private long withOriginsOf(long source, long result) {
    if (isEmpty(result)) {
      long[] from = bits(source);
      long[] bits = bits(result);
      System.arraycopy(from, itemWords, bits, itemWords, table.setWords - itemWords);
      for (int item = table.nextItem(from, 0); item >= 0; item = table.nextItem(from, item + 1)) {
        ListTable.add(bits, table.originBit((int) table.itemLists[item]));
      }
    }
    return result;
  }

  /**
   * The value to assign in place of a list: an empty one stays with the old one's lists, if any.
   */
  public long keepOrigins(long before, long after) {
    boolean keeps = isEmpty(after) && (!isEmpty(before) || table.nextOrigin(bits(before), 0) >= 0);
    return keeps ? withOriginsOf(before, empty()) : after;
  }

  /** Every item of the lists that a set's items, or an empty set, belong to. */
  long all(long list) {
    long result = empty();
    long[] bits = bits(result);
    long[] source = bits(list);
    for (int word = 0; word < itemWords; word++) {
      for (long rest; (rest = source[word] & ~bits[word]) != 0; ) {
        addMembers(
            bits, (int) table.itemLists[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]);
      }
    }
    for (int origin = table.nextOrigin(source, 0);
        origin >= 0;
        origin = table.nextOrigin(source, origin + 1)) {
      addMembers(bits, origin);
    }
    return result;
  }

  private void addMembers(long[] bits, int list) {
    long[] members = table.members[list];
    for (int i = 0; i < itemWords; i++) {
      bits[i] |= members[i];
    }
  }

  long inverse(long list) {
    long result = all(list);
    long[] bits = bits(result);
    long[] source = bits(list);
    for (int i = 0; i < itemWords; i++) {
      bits[i] &= ~source[i];
    }
    return result;
  }

  long least(long list) {
    return single(firstItem(list));
  }

  /** Of several items with the greatest value, it takes the first. */
  long greatest(long list) {
    if (isSingle(list)) {
      return list;
    }
    long[] bits = bits(list);
    int last = table.lastItem(bits);
    return single(last < 0 ? last : table.nextItem(bits, table.firstFrom(table.itemValues[last])));
  }

  /** The item at a position from 0, or an empty list. */
  long at(long list, int position) {
    long[] bits = bits(list);
    int item = table.nextItem(bits, 0);
    for (int i = 0; i < position; i++) {
      item = table.nextItem(bits, item + 1);
    }
    return single(item);
  }

  long leastValue(long list, long ifEmpty) {
    int item = firstItem(list);
    return item < 0 ? ifEmpty : table.itemValues[item];
  }

  long greatestValue(long list, long ifEmpty) {
    int item = lastItem(list);
    return item < 0 ? ifEmpty : table.itemValues[item];
  }

  /**
   * Whether all of one list lies below all of another. An empty one lies below any but its like.
   */
  boolean isBelow(long low, long high) {
    return greatestValue(low, Long.MIN_VALUE) < leastValue(high, Long.MIN_VALUE);
  }

  /** Whether neither end of one list lies above that end of another, which is not empty. */
  boolean isAtMost(long low, long high) {
    return !isEmpty(high)
        && leastValue(low, Long.MIN_VALUE) <= leastValue(high, 0)
        && greatestValue(low, Long.MIN_VALUE) <= greatestValue(high, 0);
  }

  long range(long list, long from, long to) {
    long result = empty();
    if (isEmpty(list)) {
      return result;
    }
    long[] source = bits(list);
    for (int item = table.nextItem(source, table.firstFrom(from));
        item >= 0 && table.itemValues[item] <= to;
        item = table.nextItem(source, item + 1)) {
      ListTable.add(bits(result), item);
    }
    return withOriginsOf(list, result);
  }

  /** Moves each item along its own list, and drops those that fall on no item. */
  long shift(long list, int distance) {
    if (isSingle(list)) {
      return single(moved(item(list), distance));
    }
    long result = empty();
    long[] source = bits(list);
    for (int item = table.nextItem(source, 0); item >= 0; item = table.nextItem(source, item + 1)) {
      int moved = moved(item, distance);
      if (moved >= 0) {
        ListTable.add(bits(result), moved);
      }
    }
    return result;
  }

  private int moved(int item, int distance) {
    return table.itemOf(table.itemLists[item], table.itemValues[item] + distance);
  }

  /** The item with a value in the list that a set belongs to. */
  long withValue(long list, long value) {
    long[] bits = bits(list);
    int item = table.nextItem(bits, 0);
    long origin = item >= 0 ? table.itemLists[item] : table.nextOrigin(bits, 0);
    return single(origin < 0 ? -1 : table.itemOf(origin, value));
  }

  void appendTo(StringBuilder text, long list, Texts texts) {
    List<String> names = texts.language.isEmpty() ? table.itemNames : texts.captions();
    long[] bits = bits(list);
    String separator = "";
    for (int item = table.nextItem(bits, 0); item >= 0; item = table.nextItem(bits, item + 1)) {
      text.append(separator).append(names.get(item));
      separator = ", ";
    }
  }
}
