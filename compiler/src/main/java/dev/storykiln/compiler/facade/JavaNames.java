package dev.storykiln.compiler.facade;

import dev.storykiln.compiler.ir.Template;
import dev.storykiln.compiler.source.Diagnostic;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/**
 * Makes Java names out of authors' ids. Names that become files are ASCII, so any system has them.
 */
public final class JavaNames {
  private static final int LONGEST = 80;

  /** The facade's own members, and what Windows refuses as a file's name. */
  private static final Pattern RESERVED =
      Pattern.compile("(?i)flags|variables|locations|con|prn|aux|nul|(com|lpt)\\d");

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  /** {@code old-mill} gives {@code OldMill}. One that differs only by case gets a number. */
  public String className(String id) {
    StringBuilder name = new StringBuilder();
    for (String word : words(ascii(id))) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
    }
    if (name.isEmpty() || Character.isDigit(name.charAt(0))) {
      name.insert(0, "Story");
    } else if (RESERVED.matcher(name).matches()) {
      name.append("Story");
    }
    return unique(name.toString(), "");
  }

  /** {@code hasKey} and {@code has-key} give {@code HAS_KEY}; the second to ask gets a number. */
  String constantName(String id) {
    String name =
        String.join("_", words(id.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")))
            .toUpperCase(Locale.ROOT);
    if (name.isEmpty()) {
      name = "UNNAMED";
    }
    return unique(Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name, "_");
  }

  /** {@code skill_check} gives {@code skillCheck}, for a method or a parameter. */
  String memberName(String id) {
    StringBuilder name = new StringBuilder();
    for (String word : words(id)) {
      int first = word.codePointAt(0);
      name.appendCodePoint(
              name.isEmpty() ? Character.toLowerCase(first) : Character.toUpperCase(first))
          .append(word, Character.charCount(first), word.length());
    }
    return unique(
        SourceVersion.isName(name) ? name.toString() : "_" + (name.isEmpty() ? "unnamed" : name),
        "_");
  }

  /** Joins parts such as a group and an artifact into a valid package's name. */
  public static String packageName(String... parts) {
    List<String> segments = new ArrayList<>();
    for (String segment : ascii(String.join(".", parts)).split("\\.", -1)) {
      String name = String.join("_", words(segment)).toLowerCase(Locale.ROOT);
      if (!name.isEmpty()) {
        segments.add(SourceVersion.isName(name) ? name : "_" + name);
      }
    }
    return String.join(".", segments);
  }

  /** Refuses a package that no class can be in. */
  public static void checkPackage(String name) {
    if (!SourceVersion.isName(name) || (name + ".").startsWith("java.")) {
      throw new IllegalArgumentException(
          Diagnostic.quote(name) + " cannot be a package: use a name such as com.example.stories");
    }
  }

  private String unique(String name, String separator) {
    String stem =
        name.substring(
            0,
            name.offsetByCodePoints(0, Math.min(LONGEST, name.codePointCount(0, name.length()))));
    String unique = stem;
    while (!taken.add(unique.toLowerCase(Locale.ROOT))) {
      unique = stem + separator + repeats.merge(stem, 2, (count, first) -> count + 1);
    }
    return unique;
  }

  private static List<String> words(String id) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < id.length()) {
      int end = at;
      while (end < id.length()
          && id.charAt(end) != '_'
          && Template.isNamePart(id.codePointAt(end))) {
        end += Character.charCount(id.codePointAt(end));
      }
      if (end > at) {
        words.add(id.substring(at, end));
      }
      at = end + 1;
    }
    return words;
  }

  /** Drops accents, and spells other letters by their code points. */
  private static String ascii(String id) {
    StringBuilder ascii = new StringBuilder();
    String decomposed = Normalizer.normalize(id, Normalizer.Form.NFD);
    for (int at = 0;
        at < decomposed.length();
        at += Character.charCount(decomposed.codePointAt(at))) {
      int each = decomposed.codePointAt(at);
      if (each < 128) {
        ascii.append((char) each);
      } else if (Character.isLetterOrDigit(each)) {
        ascii.append('U').append(Integer.toHexString(each));
      } else if (!Template.isNamePart(each)) {
        ascii.append(' ');
      }
    }
    return ascii.toString();
  }
}
