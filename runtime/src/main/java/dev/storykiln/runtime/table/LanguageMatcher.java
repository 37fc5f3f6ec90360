package dev.storykiln.runtime.table;

import java.util.ArrayList;
import java.util.List;

/**
 * Picks the translation for a reader. Tags are spelled as {@code Locale.toLanguageTag} spells them,
 * and none matches a tag of another language or script. The tables hold facts from Unicode CLDR.
 */
public final class LanguageMatcher {
  // A table's row is a key with its colon, and then the values that have that key.
  private static final String ALIASES = "nb: no nn he: iw id: in yi: ji fil: tl ";

  /** What a tag that names no script is written in, unless that is Latin. */
  private static final String SCRIPTS =
      "Arab: ar ckb fa ks lrc mzn ps sd ug ur az-IR pa-PK uz-AF Armn: hy Beng: as bn mni "
          + "Cyrl: ba be bg ce cv kk ky mk mn os ru sah sr tg tt uk "
          + "Deva: bho brx doi hi kok mai mr ne sa sd-IN Ethi: am ti Geor: ka Grek: el Gujr: gu "
          + "Guru: pa Hans: zh yue-CN Hant: yue zh-HK zh-MO zh-TW Hebr: he yi Jpan: ja Khmr: km "
          + "Knda: kn Kore: ko Laoo: lo Latn: sr-ME Mlym: ml Mymr: my Orya: or Sinh: si Taml: ta "
          + "Telu: te Thaa: dv Thai: th Tibt: bo dz ";

  /** A language's main region, unless that has the language's letters, as in fr-FR. */
  private static final String HOMES =
      "BD: bn BR: pt CN: zh DK: da EG: ar ES: ca GR: el IN: ta IR: fa KR: ko MY: ms NO: nb PK: ur "
          + "RS: sr SE: sv TW: zh-Hant TZ: sw US: en ";

  /** The region whose usage another follows, unless that is the main one. */
  private static final String PARENTS =
      "419: es-419 es-AR es-BO es-BR es-BZ es-CL es-CO es-CR es-CU es-DO es-EC es-GT es-HN es-MX "
          + "es-NI es-PA es-PE es-PR es-PY es-SV es-US es-UY es-VE "
          + "GB: en-GB en-AU en-HK en-IE en-IN en-KE en-MT en-MY en-NG en-NZ en-PK en-SG en-ZA "
          + "HK: zh-HK zh-MO PT: pt-PT pt-AO pt-CH pt-CV pt-GW pt-LU pt-MO pt-MZ pt-ST pt-TL ";

  // Distances, nearest first. A variant that the reader did not ask for is after them all.
  private static final int SAME_TAG = 0;
  private static final int SAME_VARIANT = 1;
  private static final int SAME_REGION = 2;
  private static final int PARENT = 3;
  private static final int NO_REGION = 4;
  private static final int SIBLING = 5;
  private static final int HOME = 6;
  private static final int OTHER_REGION = 7;
  private static final int OTHER_VARIANT = 8;
  private static final int NO_MATCH = 16;

  private final String tag;
  private final String language;
  private final String script;
  private final String region;
  private final String variant;

  private LanguageMatcher(String tag) {
    this.tag = tag;
    String first = "";
    String namedScript = "";
    String namedRegion = "";
    StringBuilder variants = new StringBuilder();
    for (int start = 0, end; start < tag.length(); start = end + 1) {
      end = (tag + "-").indexOf('-', start);
      String subtag = tag.substring(start, end);
      if (subtag.length() < 2) {
        break; // Extensions say nothing of the language.
      } else if (start == 0) {
        first = subtag;
      } else if (subtag.length() < 4) {
        namedRegion = subtag;
      } else if (subtag.length() == 4 && subtag.charAt(0) > '9') {
        namedScript = subtag;
      } else {
        variants.append('-').append(subtag);
      }
    }
    language = find(ALIASES, first, first);
    region = namedRegion;
    script =
        namedScript.isEmpty()
            ? find(SCRIPTS, language + "-" + region, find(SCRIPTS, language, "Latn"))
            : namedScript;
    // Readers of either Norwegian would rather have the other than a foreign language.
    variant = first.equals("nn") ? first + variants : variants.toString();
  }

  /** The index of the tag that suits a reader best, or -1 if none does. */
  public static int nearest(String wanted, String[] tags) {
    LanguageMatcher reader = new LanguageMatcher(wanted);
    int nearest = -1;
    int least = NO_MATCH;
    for (int i = 0; i < tags.length; i++) {
      int distance = reader.distanceTo(new LanguageMatcher(tags[i]));
      if (distance < least) {
        nearest = i;
        least = distance;
      }
    }
    return nearest;
  }

  /**
   * The indexes of the translations that a text is looked for in, nearest first. They grow more
   * general, so that one region's own wording never fills the gaps in another's.
   */
  public static List<Integer> chain(String wanted, String[] tags) {
    LanguageMatcher reader = new LanguageMatcher(wanted);
    int[] distances = new int[tags.length];
    for (int i = 0; i < tags.length; i++) {
      distances[i] = reader.distanceTo(new LanguageMatcher(tags[i]));
    }
    List<Integer> chain = new ArrayList<>();
    for (int distance = SAME_TAG; distance <= HOME; distance++) {
      for (int i = 0; i < tags.length; i++) {
        if (distances[i] == distance && distance != SIBLING) {
          chain.add(i);
        }
      }
    }
    return chain;
  }

  private int distanceTo(LanguageMatcher other) {
    if (!language.equals(other.language) || !script.equals(other.script)) {
      return NO_MATCH;
    }
    boolean sameVariant = variant.equals(other.variant);
    int penalty = sameVariant || other.variant.isEmpty() ? 0 : OTHER_VARIANT;
    if (region.equals(other.region)) {
      return tag.equals(other.tag) ? SAME_TAG : sameVariant ? SAME_VARIANT : SAME_REGION + penalty;
    }
    // Regions such as XA mark pseudo-locales, which nobody should get unasked.
    return other.region.startsWith("X") && !other.region.equals("XK")
        ? NO_MATCH
        : distanceToRegion(other) + penalty;
  }

  private int distanceToRegion(LanguageMatcher other) {
    String parent = find(PARENTS, language + "-" + region, "");
    if (other.region.isEmpty()) {
      return variant.isEmpty() || !variant.equals(other.variant) ? NO_REGION : SAME_VARIANT;
    } else if (other.region.equals(parent)) {
      return PARENT;
    } else if (!parent.isEmpty()
        && parent.equals(find(PARENTS, language + "-" + other.region, ""))) {
      return SIBLING;
    }
    String home = find(HOMES, language + "-" + script, find(HOMES, language, language));
    return other.region.equalsIgnoreCase(home) ? HOME : OTHER_REGION;
  }

  private static String find(String table, String value, String otherwise) {
    int at = table.indexOf(" " + value + " ");
    if (at < 0) {
      return otherwise;
    }
    int colon = table.lastIndexOf(':', at);
    return table.substring(table.lastIndexOf(' ', colon) + 1, colon);
  }
}
