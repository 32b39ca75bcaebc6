package dev.weft.inspector.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The installed Chromium, driven by Playwright, which downloads no browser of its own. */
final class Chromium implements AutoCloseable {
  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private final Browser browser =
      playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable()));
  private final BrowserContext context = browser.newContext();
  private final Set<String> origins = new HashSet<>();

  private static Path executable() {
    String given = System.getProperty("chromium");
    if (given != null) {
      return Path.of(given);
    }
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () -> new AssertionError("Install Chromium, or name it with -Dchromium=PATH."));
  }

  /** Opens a tab, and adds to {@code faults} each script error and each request to elsewhere. */
  Page newTab(List<String> faults) {
    Page page = context.newPage();
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (origins.stream().noneMatch(request.url()::startsWith)) {
            faults.add(request.url());
          }
        });
    return page;
  }

  /** Loads an inspector's page in a tab, and waits until it is connected. */
  Page load(Page page, URI uri) {
    origins.add(uri.resolve("/").toString());
    page.setViewportSize(1360, 800);
    page.navigate(uri.toString());
    page.locator("#link:is(.paused, .running)").waitFor();
    return page;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
