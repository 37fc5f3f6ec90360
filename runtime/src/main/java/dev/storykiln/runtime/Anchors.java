package dev.storykiln.runtime;

import dev.storykiln.runtime.spi.Anchor;
import dev.storykiln.runtime.table.PageSource;
import dev.storykiln.runtime.table.Row;
import dev.storykiln.runtime.table.Tables;
import dev.storykiln.runtime.table.Texts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.DeflaterOutputStream;

/** A story's {@link Anchor}s, which saves carry so that they can outlive it. */
final class Anchors {
  /** Changes with any edit that gives a number in a save another meaning. */
  final long fingerprint;

  final int firstVariable;
  final int firstProperty;
  final int entryCount;

  /** Whether every word starts at 0, so that a save need not name flags that are all clear. */
  final boolean startsClear;

  /** Old and new names, in turns. */
  final String[] renames;

  private final PageSource pages;
  private final Texts entries;
  private final int firstGroupPage;

  /** Bytes held as strings, which threads can share without a lock. */
  private final String[] deflated;

  Anchors(Tables tables) {
    pages = tables.pages;
    entryCount = tables.header.entryCount;
    Row facts = new Row(pages.page(tables.header.anchorPage()));
    fingerprint = facts.number(Anchor.FINGERPRINT);
    firstVariable = facts.index(Anchor.FIRST_VARIABLE);
    firstProperty = facts.index(Anchor.FIRST_PROPERTY);
    renames = facts.texts(Anchor.RENAMES).toArray(new String[0]);
    entries = new Texts(pages, "", facts.index(Anchor.ENTRY_PAGE), entryCount);
    firstGroupPage = facts.index(Anchor.GROUP_PAGE);
    long[] words = tables.header.startingWords();
    startsClear = Arrays.equals(words, new long[words.length]);
    deflated = new String[(words.length + Anchor.GROUP_WORDS - 1) / Anchor.GROUP_WORDS];
  }

  String entry(int number) {
    return Objects.requireNonNull(entries.plain(number));
  }

  int groupCount() {
    return deflated.length;
  }

  /** An anchor for each bit of a word of flags, and one for each other word. */
  String group(int number) {
    return pages.page(firstGroupPage + number);
  }

  byte[] deflatedGroup(int number) {
    String bytes = deflated[number];
    if (bytes == null) {
      ByteArrayOutputStream buffer = new ByteArrayOutputStream();
      try (OutputStream deflater = new DeflaterOutputStream(buffer)) {
        deflater.write(group(number).getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      bytes = new String(buffer.toByteArray(), StandardCharsets.ISO_8859_1);
      deflated[number] = bytes;
    }
    return bytes.getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Stands for a rename in the list of those that a save has already been through. */
  int renameHash(int index) {
    return (renames[index] + Anchor.NAME + renames[index + 1]).hashCode();
  }
}
