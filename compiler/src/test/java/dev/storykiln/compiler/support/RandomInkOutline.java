package dev.storykiln.compiler.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The knots, stitches and labels of a {@link RandomInk} story, drawn before its lines. */
final class RandomInkOutline {
  enum Role {
    KNOT,
    TUNNEL,
    THREAD,
    /** A thread that only tunnels start, so that its choices can return from them. */
    TUNNEL_THREAD,
    FUNCTION
  }

  /** A knot or stitch. One with locals is entered only at its top, so that they are always set. */
  record Section(
      String path, Role role, boolean hasParameter, boolean hasTemporary, List<String> labels) {
    String target() {
      return path + (hasParameter ? "(@I)" : "");
    }
  }

  final List<Section> sections = new ArrayList<>();

  /** The paths of all that has a read count. */
  final List<String> places = new ArrayList<>();

  private final Random random;
  private int labelCount;

  RandomInkOutline(Random random, boolean finite) {
    this.random = random;
    for (int i = 0, knots = random.nextInt(1, 3); i < knots; i++) {
      plan("k" + i, Role.KNOT);
      for (int stitch = 0; stitch < 2 && oneIn(3); stitch++) {
        plan("k" + i + ".part" + stitch, Role.KNOT);
      }
    }
    for (int i = 0, others = random.nextInt(finite ? 3 : 4); i < others; i++) {
      boolean afterTunnel = sections.get(sections.size() - 1).role() == Role.TUNNEL;
      Role thread = afterTunnel && !oneIn(4) ? Role.TUNNEL_THREAD : Role.THREAD;
      Role role = oneIn(afterTunnel ? 4 : 2) ? Role.TUNNEL : thread;
      plan((role == Role.TUNNEL ? "tunnel" : "thread") + i, role);
    }
  }

  private void plan(String path, Role role) {
    List<String> labels = new ArrayList<>();
    for (int i = random.nextInt(3); i > 0; i--) {
      labels.add("mark" + labelCount++);
    }
    sections.add(new Section(path, role, !sections.isEmpty() && oneIn(4), oneIn(4), labels));
    places.add(path);
    labels.forEach(label -> places.add(path + "." + label));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  List<Section> knots() {
    return sections.stream().filter(each -> each.role() == Role.KNOT).toList();
  }

  List<Section> after(Section section, Role role) {
    return sections.subList(sections.indexOf(section) + 1, sections.size()).stream()
        .filter(each -> each.role() == role)
        .toList();
  }

  /** Whether a knot could do without lines, so that play goes on in its first stitch. */
  boolean leadsIntoStitch(Section knot) {
    return knot.labels().isEmpty()
        && !knot.hasTemporary()
        && sections.stream().anyMatch(each -> each.target().equals(knot.target() + ".part0"));
  }
}
