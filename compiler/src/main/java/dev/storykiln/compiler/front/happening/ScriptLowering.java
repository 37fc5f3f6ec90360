package dev.storykiln.compiler.front.happening;

import dev.storykiln.compiler.front.happening.Blocks.LoweredBody;
import dev.storykiln.compiler.front.happening.Places.LabelScope;
import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.symbols.Script;
import dev.storykiln.compiler.ir.Choice;
import dev.storykiln.compiler.ir.Condition;
import dev.storykiln.compiler.ir.Label;
import dev.storykiln.compiler.ir.Menu;
import dev.storykiln.compiler.ir.Statement;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;

/** Lowers a story's scripts in the order of their text. */
final class ScriptLowering {
  private final StoryBuilder story;
  private final Script script;
  private final Cast cast;
  private final Diagnostics diagnostics;
  private final Blocks blocks;
  private final Places places;

  /** The nearest label above, whatever block it stands in. */
  private LabelScope place;

  private ScriptLowering(
      StoryBuilder story, Cast cast, Diagnostics diagnostics, List<Syntax.File> files) {
    this.story = story;
    this.script = story.script();
    this.cast = cast;
    this.diagnostics = diagnostics;
    this.blocks = new Blocks(story);
    this.places = new Places(story, diagnostics);
    for (Syntax.File file : files) {
      file.labels().forEach(places::declare);
    }
    this.place = topOf(files.get(0));
  }

  /** Play starts in the first file. */
  static void lower(
      List<Syntax.File> files, StoryBuilder story, Cast cast, Diagnostics diagnostics) {
    new ScriptLowering(story, cast, diagnostics, files).files(files);
  }

  private void files(List<Syntax.File> files) {
    Label opening = places.opening(files.get(0));
    blocks.enter(opening, files.get(0).source().span(0, 0));
    for (Syntax.File file : files) {
      story.addFile(file.source());
      place = topOf(file);
      statements(file.body());
      // Reachability has shown that only a jump by the game can get here.
      Span last =
          file.body().isEmpty()
              ? file.source().span(0, 0)
              : file.body().get(file.body().size() - 1).span();
      blocks.leave(new Statement.Fail("play has run off the end of this file without END", last));
    }
    blocks.defineAll();
    cast.warnOfSlips();
    story.finish(opening);
  }

  private LabelScope topOf(Syntax.File file) {
    return places.at(file.name(), file.source().span(0, 0));
  }

  private void statements(List<Syntax> body) {
    for (Syntax statement : body) {
      statement(statement);
    }
  }

  private void statement(Syntax statement) {
    Span span = statement.span();
    if (statement instanceof Syntax.Say say) {
      Text text =
          script.speech(place.nextLineKey(), say.text(), place.id, cast.resolve(say.speaker()));
      blocks.add(script.say(text, story.tags(say.tags())));
    } else if (statement instanceof Syntax.Direction direction) {
      direction(direction);
    } else if (statement instanceof Syntax.Emit emit) {
      emit.arguments().stream()
          .limit(1)
          .forEach(sound -> story.assetNames().checkSound(emit.name(), sound));
      blocks.add(script.emit(emit.name(), emit.arguments(), story.tags(emit.tags())));
    } else if (statement instanceof Syntax.Effect) {
      story.expressions().effectsOrSums(Snippet.of(span)).forEach(blocks::add);
    } else if (statement instanceof Syntax.LabelDeclaration mark) {
      place = places.at(mark.name(), span);
      blocks.enter(places.label(mark.name(), span), span);
    } else if (statement instanceof Syntax.Jump jump) {
      jump(jump);
    } else if (statement instanceof Syntax.Return) {
      blocks.add(new Statement.Return(span));
    } else if (statement instanceof Syntax.End end) {
      blocks.add(offer(place, List.of(), end.ending(), span));
    } else if (statement instanceof Syntax.If conditional) {
      conditional(conditional);
    } else if (statement instanceof Syntax.Group group) {
      group(group);
    } else {
      statements(((Syntax.Broken) statement).body());
      story.names().excuse(span.text());
    }
  }

  private void direction(Syntax.Direction cue) {
    String owner = cue.character() == null ? "" : cast.resolve(cue.character());
    if (owner.equals(Cast.NARRATOR)) {
      diagnostics.error(cue.span(), "the narrator is not on the stage, and can only speak");
    }
    String property = story.names().spellings().of(cue.property());
    String attribute = cue.kind().equals("change") ? property : "";
    if (!attribute.isEmpty()) {
      cast.noteAttribute(owner, new Snippet(attribute, cue.span()));
    }
    String art =
        switch (cue.kind()) {
          case "scene" -> "scenes/";
          case "animate" -> "animations/" + owner + "/";
          default -> "features/" + owner + "/" + property + "/";
        };
    story.assetNames().checkPicture(art, cue.value());
    blocks.add(
        script.cue(cue.kind(), owner, attribute, property, cue.value(), story.tags(cue.tags())));
  }

  private void jump(Syntax.Jump jump) {
    Label target = places.label(jump.label().text(), jump.label().span());
    if (jump.isCall()) {
      Label resume = story.label(place.id + " (after call)");
      blocks.add(story.call(target, resume, place.id, jump.span()));
      blocks.enter(resume, jump.span());
    } else {
      blocks.add(new Statement.Goto(target, true, jump.span()));
    }
  }

  /** A chain becomes a row of tests whose branches all exit, so that its length adds no depth. */
  private void conditional(Syntax.If conditional) {
    List<Condition> conditions = new ArrayList<>();
    List<LoweredBody> branches = new ArrayList<>();
    for (Syntax.Arm arm : conditional.arms()) {
      conditions.add(story.expressions().condition(arm.condition()));
      branches.add(branch(arm.body()));
    }
    LoweredBody otherwise = branch(conditional.otherwise());
    boolean inline = branches.size() == 1 && branches.get(0).fitsInline() && otherwise.fitsInline();
    branches.add(otherwise);
    Label join =
        inline ? null : blocks.join(branches, place.id + " (after if)", conditional.span());
    for (int i = 0; i < conditions.size(); i++) {
      List<Statement> rest = i == conditions.size() - 1 ? List.copyOf(otherwise.head()) : List.of();
      blocks.add(new Statement.If(conditions.get(i), List.copyOf(branches.get(i).head()), rest));
    }
    if (join != null) {
      blocks.enter(join, conditional.span());
    }
  }

  private void group(Syntax.Group group) {
    LabelScope home = place;
    int first = home.numberChoices(group.options().size());
    List<Text> texts = new ArrayList<>();
    List<LoweredBody> branches = new ArrayList<>();
    for (Syntax.Option option : group.options()) {
      texts.add(script.text(home.id + "/choice/" + (first + texts.size()), option.text(), home.id));
      branches.add(branch(option.body()));
    }
    Label join = blocks.join(branches, home.id + " (after choice)", group.span());
    List<Choice> choices = new ArrayList<>();
    for (Syntax.Option option : group.options()) {
      int index = choices.size();
      choices.add(
          choice(home.id + "/" + (first + index), texts.get(index), option, branches.get(index)));
    }
    Statement offer = offer(home, choices, Menu.EndingKind.UNMARKED, group.span());
    if (group.mayBeSkipped()) {
      Condition any = Condition.any(choices.stream().map(Choice::guard).toList());
      blocks.add(new Statement.If(any, List.of(offer), List.of()));
    } else {
      blocks.add(offer);
    }
    if (join != null) {
      blocks.enter(join, group.span());
    }
  }

  private Choice choice(String id, Text text, Syntax.Option option, LoweredBody branch) {
    Choice choice =
        new Choice(
            id,
            false,
            text,
            story.expressions().condition(option.guard()),
            List.copyOf(branch.head()),
            Choice.Hints.ofTags(story.tags(option.tags())),
            null,
            option.text().span());
    return option.once() ? story.once(choice) : choice;
  }

  private Statement offer(
      LabelScope home, List<Choice> choices, Menu.EndingKind ending, Span span) {
    return new Statement.Await(story.menu(home.location(), choices, Menu.UNLIMITED, ending, span));
  }

  private LoweredBody branch(List<Syntax> body) {
    return blocks.branch(() -> statements(body));
  }
}
