package dev.storykiln.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.storykiln.tools.web.Json;
import dev.storykiln.tools.web.PlayerFiles;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The served player's page with all its code and a story inside it. As one file, it runs from a
 * disk, and a cache can never mix two versions.
 */
final class IndexPage {
  /** By this an export knows a page that it may replace. */
  static final String MARK = "<meta name=\"generator\" content=\"Storykiln\">";

  private static final String CREDIT =
      "<!-- Holds parts of Storykiln and TeaVM (Apache License 2.0), and of JZlib"
          + " (BSD licence, copyright ymnk, JCraft, Inc.). -->";

  private static final Pattern STYLE =
      Pattern.compile("<link rel=\"stylesheet\" href=\"/web/(.*)\">");
  private static final Set<String> SERVED_ONLY = Set.of("catalogue.css", "panel.css");
  private static final Pattern MODULE = Pattern.compile("<script type=\"module\".*");

  /** Either would end a script early. Both can stand only in its strings. */
  private static final Pattern MARKUP = Pattern.compile("(?i)<(?=/script|!--)");

  private IndexPage() {}

  /** Takes the address of each asset by its name, and the script that TeaVM made. */
  static String of(ObjectNode story, Map<String, String> files, String engine) throws IOException {
    ObjectNode data = Json.object().putPOJO("files", files).set("story", story);
    String script =
        ("'use strict';\nglobalThis.storykiln = " + Json.MAPPER.writeValueAsString(data) + ";\n")
            + ("((exports) => {\n" + engine + "\n})(globalThis.storykiln);\n")
            + Bundle.of("exported.js");
    String title = story.path("title").asText();
    // The story's own words go in last, where no replacement can take them for the page's.
    String[] page = shell().split("<title>Storykiln</title>|</body>", -1);
    return (page[0] + "<title>" + escaped(title.isEmpty() ? story.path("id").asText() : title))
        + ("</title>" + page[1])
        + ("<script>\n" + MARKUP.matcher(script).replaceAll("\\\\x3C") + "</script>\n")
        + ("</body>" + page[2]);
  }

  private static String shell() {
    StringBuilder page = new StringBuilder();
    Matcher style = STYLE.matcher(PlayerFiles.text("index.html"));
    while (style.find()) {
      String name = style.group(1);
      String sheet =
          SERVED_ONLY.contains(name) ? "" : "<style>\n" + PlayerFiles.text(name) + "</style>";
      style.appendReplacement(page, Matcher.quoteReplacement(sheet));
    }
    String icon = Base64.getEncoder().encodeToString(PlayerFiles.text("kiln.svg").getBytes(UTF_8));
    return MODULE
        .matcher(style.appendTail(page))
        .replaceFirst(MARK + "\n" + CREDIT)
        .replace("/web/kiln.svg", "data:image/svg+xml;base64," + icon);
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
