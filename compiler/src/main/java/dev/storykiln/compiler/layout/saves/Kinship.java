package dev.storykiln.compiler.layout.saves;

import dev.storykiln.runtime.table.Landmark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Picks the neighbours that a save describes along with a landmark: its kin and its sequel. */
final class Kinship {
  /** How many choices on each side of one are its kin. */
  private static final int SIBLINGS = 8;

  /** How far below a decision's last choice its sequel may start. */
  private static final int SEQUEL_REACH = 48;

  private static final int SEQUEL_LENGTH = 6;

  private final List<LandmarkDraft> drafts;
  private final boolean scripted;

  /** The numbers of the choices that each landmark leads to. */
  private final Map<LandmarkDraft, List<Integer>> choices = new HashMap<>();

  /** Takes all of a story's landmarks, numbered and linked. */
  Kinship(List<LandmarkDraft> drafts, boolean scripted) {
    this.drafts = drafts;
    this.scripted = scripted;
  }

  /** Takes those that stand in the story's text. */
  void assign(List<LandmarkDraft> script) {
    for (LandmarkDraft draft : script) {
      if (draft.isChoice()) {
        choices.computeIfAbsent(above(draft), key -> new ArrayList<>()).add(draft.index);
      }
    }
    for (LandmarkDraft draft : script) {
      draft.kin = inSamePlace(draft, candidates(draft));
      if (scripted && draft.kind >= Landmark.OFFER) {
        draft.sequel = sequel(choicesAt(draft.kind == Landmark.OFFER ? above(draft) : draft));
      }
    }
  }

  private static LandmarkDraft above(LandmarkDraft draft) {
    return draft.previous == null ? draft : draft.previous;
  }

  private List<Integer> choicesAt(LandmarkDraft draft) {
    return choices.getOrDefault(draft, List.of());
  }

  private List<Integer> candidates(LandmarkDraft draft) {
    if (draft.isChoice()) {
      LandmarkDraft above = above(draft);
      List<Integer> all = choicesAt(above);
      int at = Collections.binarySearch(all, draft.index);
      List<Integer> kin =
          new ArrayList<>(
              all.subList(Math.max(0, at - SIBLINGS), Math.min(all.size(), at + SIBLINGS + 1)));
      kin.add(above.index);
      kin.add(above.kind == Landmark.DECISION ? above(above).index : above.index);
      return kin;
    } else if (draft.kind == Landmark.DECISION && scripted) {
      List<Integer> all = choicesAt(draft);
      return all.subList(0, Math.min(all.size(), SIBLINGS));
    }
    return draft.kind <= Landmark.PHRASE || draft.kind == Landmark.SEQUENCE
        ? List.of(draft.index - 1, draft.index + 1)
        : List.of();
  }

  /** Those of some other landmarks that stand under a draft's heading, once each. */
  private List<Integer> inSamePlace(LandmarkDraft draft, List<Integer> others) {
    List<Integer> kept = new ArrayList<>(others.size());
    for (Integer other : others) {
      if (other >= 0
          && other < drafts.size()
          && other != draft.index
          && Objects.equals(drafts.get(other).heading, draft.heading)
          && !kept.contains(other)) {
        kept.add(other);
      }
    }
    return kept;
  }

  /** Where a decision's branches meet again, without which it could be taken for a later one. */
  private List<Integer> sequel(List<Integer> offered) {
    if (offered.isEmpty()) {
      return List.of();
    }
    int last = offered.get(offered.size() - 1);
    int end = Math.min(drafts.size(), last + SEQUEL_REACH);
    List<Integer> sequel = new ArrayList<>();
    for (int i = last + 1; i < end && sequel.size() < SEQUEL_LENGTH; i++) {
      if (drafts.get(i).joins) {
        Collections.addAll(sequel, i, i + 1, i + 2);
      }
    }
    sequel.removeIf(each -> each >= drafts.size());
    return sequel;
  }
}
