package dev.weft.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.inspector.Game;
import dev.weft.inspector.Game.Gravity;
import dev.weft.inspector.Game.Health;
import dev.weft.inspector.Game.Position;
import dev.weft.inspector.Game.Velocity;
import dev.weft.inspector.Running;
import dev.weft.inspector.Running.Host;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The page of an app that is not paused, under each kind of host. */
@ParameterizedClass
@EnumSource(
    value = Host.class,
    names = {"RUNNING", "AWAITING"})
class LivePageIT extends PageFixture {
  enum Screen {
    MENU,
    PLAYING
  }

  static final class Terrain {
    int seed = 77;
    int[] heights = new int[1_000];
    int[] water = new int[300];
  }

  private final Host host;

  LivePageIT(Host host) {
    this.host = host;
  }

  /** The first system of each frame. It needs a gravity that is not negative. */
  private static void erode(World world) {
    if (world.resource(Gravity.class).pull() < 0) {
      throw new IllegalStateException("things fall upwards");
    }
    Terrain terrain = world.resource(Terrain.class);
    terrain.heights[500]++;
    Arrays.fill(terrain.water, terrain.heights[500]);
  }

  private Running start(int port) {
    App app = Game.app().addState(Screen.MENU);
    app.world().insertResource(new Terrain());
    app.add(Phase.INPUT, Systems.exclusive("erode", LivePageIT::erode));
    return new Running(app, Running.quiet().port(port).token("-same-after-a-restart-"), host);
  }

  @BeforeEach
  void open() {
    open(start(0));
  }

  private void restart() {
    game.close();
    game = start(game.inspector.uri().getPort());
  }

  private void view(String tab) {
    named(AriaRole.TAB, tab).click();
  }

  private void press(String button) {
    named(AriaRole.BUTTON, button).click();
  }

  private void awaitHealth(int hp) {
    page.waitForCondition(() -> hero(Health.class).hp() == hp);
  }

  private void setHealth(int hp) {
    game.change(world -> world.insert(HERO, new Health(hp)));
  }

  @Test
  void enterSendsTheSameTextAgain() {
    select("hero");
    for (int round = 0; round < 2; round++) {
      type("Health.hp", "800");
      awaitHealth(800);
      setHealth(3);
      assertThat(labelled("Health.hp")).hasValue("3");
      assertThat(labelled("Health.hp")).isFocused();
    }
  }

  @Test
  void aFieldIsLiveAfterAnEditThatWasTakenBack() {
    select("hero");
    labelled("Health.hp").press("End");
    page.keyboard().press("1");
    page.keyboard().press("Backspace");
    setHealth(3);
    page.locator("h1").click();
    assertThat(labelled("Health.hp")).hasValue("3");
  }

  @Test
  void typingReplacesASelectedValueThatHasMoved() {
    select("hero");
    labelled("Health.hp").selectText();
    setHealth(-12_345);
    assertThat(labelled("Health.hp")).hasValue("-12345");
    page.keyboard().type("42");
    page.keyboard().press("Tab");
    awaitHealth(42);
  }

  @Test
  void aRefusedFieldKeepsItsMessageWhenAnotherIsSet() {
    select("hero");
    type("Velocity.dx", "fast");
    type("Velocity.dy", "0");
    page.waitForCondition(() -> hero(Velocity.class).dy() == 0);
    assertThat(labelled("Velocity.dx")).hasValue("1");
    assertThat(named(AriaRole.GROUP, "Velocity")).containsText("\"fast\" is no float");
  }

  @Test
  void aNegativeZeroKeepsItsSign() {
    select("hero");
    type("Velocity.dx", "-0");
    assertThat(labelled("Velocity.dx")).hasValue("-0.0");
    assertThat(hero(Velocity.class)).isEqualTo(new Velocity(-0f, 2));
  }

  @Test
  void anEditThatMakesASystemThrowPausesTheAppUntilItIsMended() {
    page.waitForCondition(() -> game.call("app.status").get("pausesOnThrow").asBoolean());
    view("Resources");
    type("Gravity.pull", "-1");
    page.waitForCondition(() -> game.ask(world -> world.resource(Gravity.class).pull() < 0));
    game.step(1);
    assertThat(page.locator("#failure-message")).containsText("things fall upwards");
    assertThat(page.locator("#link")).hasText("paused");
    type("Gravity.pull", "1");
    page.waitForCondition(() -> game.ask(world -> world.resource(Gravity.class).pull() > 0));
    float stoppedAt = hero(Position.class).x();
    press("Resume");
    assertThat(page.locator("#failure")).isHidden();
    game.step(1);
    assertThat(hero(Position.class).x()).isGreaterThan(stoppedAt);
  }

  @Test
  void removingAsksFirst() {
    select("hero");
    // With no listener, a question is answered with Cancel.
    labelled("Remove Health").click();
    page.locator("#despawn").click();
    page.onceDialog(Dialog::accept);
    labelled("Remove Bag").click();
    assertThat(named(AriaRole.GROUP, "Bag")).hasCount(0);
    assertThat(hero(Health.class)).isEqualTo(new Health(100));
  }

  @Test
  void onlyWhatIsAbsentIsOfferedToAdd() {
    select("hero");
    Locator offers = labelled("Type of component");
    assertThat(named(AriaRole.GROUP, "Health")).isVisible();
    assertThat(offers).not().containsText("Health");
    game.change(world -> world.remove(HERO, Health.class));
    assertThat(offers).containsText("Health");
    view("Resources");
    assertThat(labelled("Gravity.pull")).isVisible();
    assertThat(labelled("Type of resource")).not().containsText("Gravity");
  }

  @Test
  void aStepShowsOnlyThePlacesThatDiffer() {
    press("Step system");
    assertThat(page.locator("#changes h2")).containsText("erode");
    int height = game.ask(world -> world.resource(Terrain.class).heights[500]);
    assertThat(page.locator("#changes .change:not(.heading) .difference:visible > *"))
        .hasText(new String[] {"heights[500]", "" + (height - 1), "" + height});
    assertThat(page.locator("#changes ins:visible")).hasText("" + height);
    assertThat(page.locator("#changes summary")).containsText("water 300 differences");
    assertThat(page.locator("#changes")).not().containsText("seed");
  }

  @Test
  void aSteppedSystemThatIsOffIsSkipped() {
    game.call("schedule.enable_system", "['INPUT','erode',false]");
    press("Step system");
    assertThat(page.locator("#changes")).containsText("Skipped: it is switched off.");
    long tick = game.call("app.status").get("tick").asLong();
    assertThat(page.locator("#changes h2"))
        .containsText(String.format(Locale.US, "step %,d", tick));
  }

  @Test
  void aRestartClearsTheChanges() {
    press("Step system");
    assertThat(page.locator("#changes h2")).isVisible();
    restart();
    assertThat(page.locator("#changes")).containsText("Press Step system");
  }

  @Test
  void aStoppedRecordingIsKeptUntilItIsCleared() {
    Locator record = named(AriaRole.BUTTON, "Record");
    record.click();
    assertThat(record).hasAttribute("aria-pressed", "true");
    game.step(5);
    record.click();
    assertThat(record).hasAttribute("aria-pressed", "false");
    game.step(1);
    float now = hero(Position.class).x();
    labelled("Rewind").press("Home");
    page.waitForCondition(() -> hero(Position.class).x() < now);
    press("Clear");
    assertThat(labelled("Rewind")).isDisabled();
  }

  @Test
  void aSystemsSwitchFollowsTheApp() {
    Page other = openTab();
    for (Page tab : List.of(other, page)) {
      tab.locator("#tab-schedule").click();
      tab.locator(".node:has-text('Game.move')").click();
    }
    labelled("Enabled").uncheck();
    assertThat(other.getByLabel("Enabled")).not().isChecked();
    restart();
    assertThat(labelled("Enabled")).isChecked();
  }

  @Test
  void theSlowestSystemsAreMeansOfManyFrames() {
    view("Profile");
    Pattern mean = Pattern.compile("mean of [\\d,]+ frames");
    page.waitForCondition(
        () -> {
          game.step(1);
          return mean.matcher(page.locator("#slowest-over").textContent()).matches();
        });
    assertThat(page.locator("#slowest tr")).hasCount(4);
  }

  @Test
  void anAppThatIsStoppedIsSaidNotToAnswer() {
    CompletableFuture<String> breakpoint = new CompletableFuture<>();
    CompletableFuture<String> stop =
        CompletableFuture.supplyAsync(() -> game.ask(world -> breakpoint.join()));
    try {
      assertThat(page.locator("#link")).hasText("not answering");
      assertThat(page.locator("#banner")).containsText("does not answer");
    } finally {
      breakpoint.complete("go on");
    }
    stop.join();
    assertThat(page.locator("#link")).hasText("running");
  }

  @Test
  void theCurrentStatesAreShown() {
    assertThat(labelled("States")).hasText("Screen: MENU");
    game.change(world -> game.app.state(Screen.class).request(Screen.PLAYING));
    game.step(1);
    assertThat(labelled("States")).hasText("Screen: PLAYING");
  }

  @Test
  void theNextPageOfAListStartsAtItsTop() {
    game.change(world -> world.builder().insert(new Health(1)).spawn(300));
    assertThat(page.locator("#query-next")).isEnabled();
    page.locator("#query-table tbody tr").last().scrollIntoViewIfNeeded();
    page.locator("#query-next").click();
    assertThat(page.locator("#query-table tbody tr:has-text('50v1')")).isInViewport();
    select("Next 100");
    assertThat(named(AriaRole.TREEITEM, "Previous 100")).isInViewport();
  }

  @Test
  void aSearchThatFindsNothingSaysSo() {
    labelled("Search entities").fill("dragon");
    assertThat(page.locator("nav")).containsText("No entity matches “dragon”.");
  }

  @Test
  void aSentEventIsAcknowledged() {
    view("Resources");
    labelled("Type of event").selectOption("Heal");
    labelled("Value of event").fill("{\"who\": \"0v1\", \"by\": 3}");
    labelled("Send event").click();
    assertThat(page.locator("#resource-forms")).containsText("Sent Heal.");
    game.step(1);
    awaitHealth(3);
  }

  @Test
  void theSelectionOutlivesAReloadButNotARestart() {
    select("rock");
    page.reload();
    assertThat(page.locator("#entity-title")).containsText("rock");
    restart();
    assertThat(page.locator("#entity-title")).hasText("Entity");
  }

  @Test
  void theScatterOfHugeNumbersFitsANarrowScreen() {
    game.change(world -> world.insert(HERO, new Position(1e12f, -1e12f)));
    page.setViewportSize(390, 800);
    page.evaluate(
        """
        () => {
          const draw = CanvasRenderingContext2D.prototype.fillText;
          CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
            const box = this.measureText(text);
            const whole = x >= box.actualBoundingBoxLeft && x + box.actualBoundingBoxRight <= this.canvas.width;
            (window.labels ??= []).push(whole ? text : `${text} clipped`);
            draw.call(this, text, x, y);
          };
        }
        """);
    view("Scatter");
    page.waitForCondition(() -> page.evaluate("window.labels") != null);
    String labels = page.evaluate("window.labels.join(' ')").toString();
    assertThat(labels).contains("1e12", "-1e12").doesNotContain("clipped");
    assertThat(labelled("Filter").boundingBox().width).isGreaterThan(150);
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
  }
}
