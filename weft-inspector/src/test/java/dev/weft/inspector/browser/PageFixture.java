package dev.weft.inspector.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.weft.Entity;
import dev.weft.inspector.Running;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** An app and its page for each test. A script error or a throw at the host fails the test. */
abstract class PageFixture {
  static final Entity HERO = Entity.fromLong(1L << 32);

  private static final List<String> FAULTS = new ArrayList<>();
  private static Chromium chromium;

  /** The tests of a class share a tab, since starting one takes longer than most of them do. */
  static Page page;

  Running game;

  @BeforeAll
  static void launch() {
    PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    chromium = new Chromium();
    page = chromium.newTab(FAULTS);
  }

  @AfterAll
  static void quit() {
    chromium.close();
  }

  void open(Running running) {
    game = running;
    FAULTS.clear();
    chromium.load(page, game.inspector.uri());
  }

  Page openTab() {
    return chromium.load(chromium.newTab(FAULTS), game.inspector.uri());
  }

  @AfterEach
  void close() {
    page.context().pages().stream().skip(1).forEach(Page::close);
    game.close();
    assertThat(FAULTS).isEmpty();
  }

  Locator labelled(String label) {
    return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }

  Locator named(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name));
  }

  void select(String name) {
    named(AriaRole.TREEITEM, name).click();
  }

  void type(String label, String text) {
    labelled(label).fill(text);
    labelled(label).press("Enter");
  }

  <T> T hero(Class<T> type) {
    return game.ask(world -> world.get(HERO, type));
  }
}
