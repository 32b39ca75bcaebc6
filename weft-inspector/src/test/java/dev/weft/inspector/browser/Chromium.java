package dev.weft.inspector.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The installed Chromium, driven by Playwright, which downloads no browser of its own. */
final class Chromium implements AutoCloseable {
  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
  private final Browser browser =
      playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(executable()));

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

  /** Opens a page, and adds to {@code faults} each script error and each request to elsewhere. */
  Page open(URI uri, List<String> faults) {
    Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1360, 800));
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().startsWith(uri.resolve("/").toString())) {
            faults.add(request.url());
          }
        });
    page.navigate(uri.toString());
    page.locator("#link:is(.paused, .running)").waitFor();
    return page;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
