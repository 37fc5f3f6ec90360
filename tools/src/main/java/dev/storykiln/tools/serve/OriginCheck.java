package dev.storykiln.tools.serve;

import java.util.regex.Pattern;

/** Admits the player's own page and programs on this machine, and no other web site. */
final class OriginCheck {
  /** Any other name may be one that its owner has pointed here. A tunnel may change the port. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1)(:\\d{1,5})?", Pattern.CASE_INSENSITIVE);

  private OriginCheck() {}

  static void admit(Request request) {
    String host = request.header("Host");
    if (!OWN_HOST.matcher(host).matches()) {
      throw new HttpException(
          HttpException.FORBIDDEN, "this server answers only as 127.0.0.1 or localhost");
    }
    String own = "http://" + host;
    String origin = request.header("Origin");
    boolean foreignOrigin = !origin.isEmpty() && !origin.equalsIgnoreCase(own);
    if (foreignOrigin || !(isOwn(request, own) || isHarmlessVisit(request))) {
      throw new HttpException(
          HttpException.FORBIDDEN,
          "a browser may ask for this only from the player's own page; use a client such as curl");
    }
  }

  /** A browser says where a request comes from, an old one only by its referrer. */
  private static boolean isOwn(Request request, String own) {
    String site = request.header("Sec-Fetch-Site");
    String referrer = request.header("Referer");
    return site.isEmpty()
        ? referrer.isEmpty() || referrer.startsWith(own + "/")
        : site.equals("same-origin");
  }

  /**
   * Any site may link to the front page, and the user may open a picture. The API is closed even to
   * the address bar, since a redirect from a typed address looks the same.
   */
  private static boolean isHarmlessVisit(Request request) {
    String target = request.header("Sec-Fetch-Dest");
    return request.path().equals("/")
        ? target.isEmpty() || target.equals("document")
        : request.path().equals("/asset") && request.header("Sec-Fetch-Site").equals("none");
  }
}
