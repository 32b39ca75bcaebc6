package dev.weft.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the relative links of a page that lead nowhere. */
final class Links {
  private Links() {}

  static List<String> broken(Page page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (Page.Reference link : page.links()) {
      if (!link.target().matches("[a-zA-Z][\\w+.-]*:.*") && !resolves(page, link.target())) {
        broken.add(page.name() + ":" + link.line() + ": " + link.target());
      }
    }
    return broken;
  }

  private static boolean resolves(Page page, String target) throws IOException {
    String[] parts = URLDecoder.decode(target.replace("+", "%2B"), UTF_8).split("#", 2);
    Path file = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]).normalize();
    if (!file.startsWith(page.checkout()) || !Files.exists(file)) {
      return false;
    }
    return parts.length == 1
        || !file.toString().endsWith(".md")
        || Page.read(page.checkout(), file).anchors().contains(parts[1]);
  }
}
