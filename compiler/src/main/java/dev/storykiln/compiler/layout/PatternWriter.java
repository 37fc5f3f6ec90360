package dev.storykiln.compiler.layout;

import dev.storykiln.compiler.ir.Passage;
import dev.storykiln.compiler.ir.Range;
import dev.storykiln.compiler.message.Message;
import dev.storykiln.compiler.message.Plurals;
import dev.storykiln.runtime.table.TextPattern;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Compiles a translation, with its language's plural rules, to the steps of a pattern. */
final class PatternWriter {
  /** Where a gap finds its value, as in {@link TextPattern}. */
  record ValueSource(long source, long operand) {}

  private static final ValueSource NO_VALUE = new ValueSource(TextPattern.FIXED, 0);

  private final Locale locale;
  private final Function<Message.Subject, ValueSource> gaps;
  private final List<StringBuilder> literals = new ArrayList<>(List.of(new StringBuilder()));
  private final List<Long> sources = new ArrayList<>();
  private final List<Long> operands = new ArrayList<>();
  private final List<Long> steps = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();

  PatternWriter(Locale locale, Function<Message.Subject, ValueSource> gaps) {
    this.locale = locale;
    this.gaps = gaps;
    land(List.of());
  }

  /** Takes the first literal, which is no part of the translation. */
  RowWriter row(String written) {
    literals.get(0).append(written);
    return new RowWriter()
        .texts(TextPattern.LITERALS, literals.stream().map(StringBuilder::toString).toList())
        .numbers(TextPattern.SOURCES, sources)
        .numbers(TextPattern.OPERANDS, operands)
        .numbers(TextPattern.STEPS, steps)
        .texts(TextPattern.KEYS, keys);
  }

  PatternWriter write(List<Message> parts) {
    for (Message part : parts) {
      if (part instanceof Message.PlainText words) {
        literals.get(literals.size() - 1).append(words.text());
      } else if (part instanceof Message.Argument shown) {
        show(shown.subject());
      } else if (part instanceof Message.InBranch optional) {
        Passage.Branch branch = optional.branch();
        int skip =
            branch.blank()
                ? step(TextPattern.IF_PRINTED, branch.first(), branch.last())
                : unlessPrinted(branch.first(), branch.last());
        write(optional.body());
        land(List.of(skip));
      } else {
        select((Message.Selection) part);
      }
    }
    return this;
  }

  private void show(Message.Subject subject) {
    Passage.Insertion value = subject instanceof Message.Printed shown ? shown.insertion() : null;
    int low = value != null && value.afterText() ? 1 : 0;
    int high = value != null && value.beforeText() ? 1 : 0;
    step(gaps.apply(subject), TextPattern.SHOW, low, high, 0);
  }

  private int unlessPrinted(int first, int last) {
    return unless(List.of(step(TextPattern.IF_PRINTED, first, last)));
  }

  /** A jump that is taken if none of some others is. */
  private int unless(List<Integer> jumps) {
    int jump = jump();
    aim(jumps, jump);
    return jump;
  }

  private void select(Message.Selection selection) {
    ValueSource value = gaps.apply(selection.subject());
    List<Map.Entry<String, List<Message>>> cases = new ArrayList<>(selection.cases().entrySet());
    cases.removeIf(each -> each.getKey().equals(Message.OTHER));
    // An exact number comes before any category.
    cases.sort((one, other) -> Boolean.compare(isExact(other.getKey()), isExact(one.getKey())));
    List<Integer> ends = new ArrayList<>();
    for (Map.Entry<String, List<Message>> each : cases) {
      String key = each.getKey();
      int miss;
      if (selection.style() == Message.Selector.SELECT || isExact(key)) {
        keys.add(isExact(key) ? key.substring(1) : key);
        miss = unless(List.of(step(value, TextPattern.IF_EQUAL, keys.size() - 1L, 0, 0)));
      } else {
        miss = unless(category(value, new Plurals(locale, selection.style()).condition(key)));
      }
      write(each.getValue());
      ends.add(jump());
      aim(List.of(miss), sources.size() - 1);
    }
    write(selection.cases().getOrDefault(Message.OTHER, List.of()));
    land(ends);
  }

  private static boolean isExact(String key) {
    return key.startsWith("=");
  }

  /** Gives the jumps that are taken if the value is a number of the category. */
  private List<Integer> category(ValueSource value, List<List<Plurals.PluralRelation>> condition) {
    List<Integer> hits = new ArrayList<>();
    for (List<Plurals.PluralRelation> all : condition) {
      List<Integer> misses = new ArrayList<>();
      misses.add(step(value, TextPattern.IF_PLACES, -1, -1, Long.MAX_VALUE));
      for (Plurals.PluralRelation relation : all) {
        List<Integer> within = within(value, relation);
        misses.addAll(relation.negated() ? within : List.of(unless(within)));
      }
      hits.add(jump());
      aim(misses, sources.size() - 1);
    }
    return hits;
  }

  /** A number is shown with no exponent and no zeros at the end of its fraction. */
  private List<Integer> within(ValueSource value, Plurals.PluralRelation relation) {
    char operand = relation.operand();
    if (operand == 'e' || operand == 'c') {
      return relation.ranges().get(0).min() == 0 ? List.of(jump()) : List.of();
    }
    int test =
        switch (operand) {
          case 'v', 'w' -> TextPattern.IF_PLACES;
          case 'f', 't' -> TextPattern.IF_FRACTION;
          default -> TextPattern.IF_WHOLE;
        };
    List<Integer> fractional =
        operand == 'n'
            ? List.of(step(value, TextPattern.IF_FRACTION, 1, Long.MAX_VALUE, Long.MAX_VALUE))
            : List.of();
    List<Integer> jumps = new ArrayList<>();
    for (Range range : relation.ranges()) {
      jumps.add(step(value, test, range.min(), range.max(), relation.modulus()));
    }
    aim(fractional, sources.size() - 1);
    return jumps;
  }

  private int jump() {
    return step(TextPattern.JUMP, 0, 0);
  }

  private int step(int kind, long low, long high) {
    return step(NO_VALUE, kind, low, high, 0);
  }

  /** Until it is aimed, a jump goes on after itself. */
  private int step(ValueSource value, int kind, long low, long high, long modulus) {
    int gap = sources.size();
    sources.add(value.source());
    operands.add(value.operand());
    Collections.addAll(steps, (long) kind, low, high, modulus, (long) gap);
    literals.add(new StringBuilder());
    return gap;
  }

  private void aim(List<Integer> jumps, int gap) {
    jumps.forEach(
        jump -> steps.set(jump * TextPattern.STEP_FIELDS + TextPattern.TARGET, (long) gap));
  }

  /** Has jumps go on after all that has been written. */
  private void land(List<Integer> jumps) {
    aim(jumps, jump());
  }
}
