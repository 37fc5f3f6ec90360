package dev.storykiln.compiler.ir;

import dev.storykiln.compiler.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole story. Whatever has an {@code index} stands at that index of its list here.
 *
 * @param files the sources that statements come from
 * @param opening the block where play starts
 * @param offers every choice that is not in a menu
 * @param lines every whole line and cue
 * @param sites every call and fork
 * @param arguments the registers that carry arguments, in order; the first also carries results
 * @param callLimit how many calls may nest without a decision
 * @param passages the phrases that are translated together, in the order of the source
 */
public record StoryIr(
    About about,
    List<SourceFile> files,
    State state,
    List<LocationSymbol> locations,
    List<Block> blocks,
    List<EntryPoint> entryPoints,
    Label opening,
    List<Menu> menus,
    List<Statement.Offer> offers,
    List<Statement.Shown> lines,
    List<Statement.Site> sites,
    List<VariableSymbol> arguments,
    int callLimit,
    List<ExternalFunction> externalFunctions,
    List<Text> texts,
    List<Passage> passages,
    List<Translation> translations,
    List<Asset> assets) {

  public String id() {
    return about.id();
  }

  public List<Statement> body(Label label) {
    return blocks.get(label.index()).body();
  }

  /** The choices of the menus, then those that are offered one by one. */
  public List<Choice> choices() {
    List<Choice> choices = new ArrayList<>();
    for (Menu menu : menus) {
      choices.addAll(menu.choices());
    }
    for (Statement.Offer offer : offers) {
      choices.add(offer.choice());
    }
    return choices;
  }

  /** All of the story's code: every block's statements, then every choice's. */
  public List<List<Statement>> bodies() {
    List<List<Statement>> bodies = new ArrayList<>();
    for (Block block : blocks) {
      bodies.add(block.body());
    }
    for (Choice choice : choices()) {
      bodies.add(choice.body());
    }
    return bodies;
  }

  /** Whether its screens are put together as play goes, so that one may span several locations. */
  public boolean gathersScreens() {
    return Trees.statements(this).stream()
        .anyMatch(
            statement ->
                statement instanceof Statement.Finish || statement instanceof Statement.Print);
  }

  public StoryIr withTranslations(List<Translation> added) {
    return new StoryIr(
        about,
        files,
        state,
        locations,
        blocks,
        entryPoints,
        opening,
        menus,
        offers,
        lines,
        sites,
        arguments,
        callLimit,
        externalFunctions,
        texts,
        passages,
        added,
        assets);
  }

  @Override
  public String toString() {
    return IrDump.of(this);
  }
}
