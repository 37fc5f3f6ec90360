package dev.storykiln.compiler.front.world;

import dev.storykiln.compiler.front.shared.lower.StoryBuilder;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.front.shared.syntax.Fields;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.ir.State;
import dev.storykiln.compiler.ir.Text;
import dev.storykiln.compiler.ir.VariableSymbol;
import dev.storykiln.compiler.source.Diagnostic;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.Snippet;
import dev.storykiln.compiler.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code health}: an object, or one number that is both its start and its top. */
final class HealthReader {
  private static final List<String> FIELDS = List.of("current", "max", "labels", "label");

  private HealthReader() {}

  /** Declares {@code $health}, or gives null if the world has none. */
  static @Nullable VariableSymbol read(Fields top, StoryBuilder story, Diagnostics diagnostics) {
    DataNode written = top.get("health");
    if (written instanceof DataNode.Scalar) {
      long max = positive(top, "health", diagnostics);
      return declare(max, max, List.of(), written.span(), story);
    }
    Fields health =
        written == null ? null : Fields.of(written, "\"health\"", diagnostics).orElse(null);
    if (health == null) {
      return null;
    }

    boolean onlyCurrent = health.get("max") == null && health.get("current") != null;
    String limit = onlyCurrent ? "current" : "max";
    long max =
        health.require(limit, "\"health\"", FIELDS) ? positive(health, limit, diagnostics) : 1;
    health.warnOfOthersThan(FIELDS);
    long current = health.number("current").orElse(max);
    if (health.get("label") != null && health.get("labels") != null) {
      diagnostics.add(
          Diagnostic.duplicate("key", "labels", health.spanOf("labels"), health.spanOf("label")));
    }
    List<Snippet> labels = health.texts(health.get("label") == null ? "labels" : "label");
    return declare(current, max, labels, health.span(), story);
  }

  private static long positive(Fields owner, String name, Diagnostics diagnostics) {
    long number = owner.number(name).orElse(1);
    if (number < 1) {
      diagnostics.error(owner.spanOf(name), Diagnostic.quote(name) + " must be at least 1");
    }
    return Math.max(1, number);
  }

  private static VariableSymbol declare(
      long current, long max, List<Snippet> labels, Span span, StoryBuilder story) {
    Range bounds = new Range(0, max);
    VariableSymbol health =
        story.names().declareVariable("health", bounds.clamp(current), bounds, span);
    List<Text> texts = new ArrayList<>();
    for (Snippet label : labels) {
      texts.add(story.script().text("health/" + (texts.size() + 1), label, ""));
    }
    story.setHealth(new State.Gauge(health, List.copyOf(texts)));
    return health;
  }
}
