package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.SourceFile;
import java.util.List;

/**
 * A whole story. Whatever has an {@code index} stands at that index of its list here.
 *
 * @param files the sources that statements come from
 * @param opening the block where play starts
 * @param lines every line and cue
 * @param calls every call site
 */
public record StoryIr(
    About about,
    List<SourceFile> files,
    State state,
    List<LocationSymbol> locations,
    List<Block> blocks,
    List<Arrival> arrivals,
    Label opening,
    List<Menu> menus,
    List<Statement.Shown> lines,
    List<Statement.Call> calls,
    List<Text> texts,
    List<Translation> translations,
    List<Asset> assets) {

  /**
   * A location that play can come to.
   *
   * @param resumption shows it without its effects, for a save that has lost its menu; play itself
   *     never gets there, unless it is the block itself
   */
  public record Arrival(String location, Label block, Label resumption) {}

  public String id() {
    return about.id();
  }

  public List<Statement> body(Label label) {
    return blocks.get(label.index()).body();
  }

  public StoryIr withTranslations(List<Translation> added) {
    return new StoryIr(
        about, files, state, locations, blocks, arrivals, opening, menus, lines, calls, texts,
        added, assets);
  }

  @Override
  public String toString() {
    return IrDump.of(this);
  }
}
