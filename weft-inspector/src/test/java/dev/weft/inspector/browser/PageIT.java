package dev.weft.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.weft.inspector.Running.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Phase;
import dev.weft.Systems;
import dev.weft.inspector.Game;
import dev.weft.inspector.Game.Frozen;
import dev.weft.inspector.Game.Gravity;
import dev.weft.inspector.Game.Health;
import dev.weft.inspector.Game.Position;
import dev.weft.inspector.Game.Unit;
import dev.weft.inspector.Running;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PageIT extends PageFixture {
  @BeforeEach
  void open() {
    open(new Running(Game.app()));
  }

  @Test
  void aValueIsEditedAndABadOneIsExplained() {
    select("hero");
    type("Health.hp", "7");
    page.waitForCondition(() -> hero(Health.class).hp() == 7);
    type("Health.hp", "5000");
    assertThat(named(AriaRole.GROUP, "Health")).containsText("hp is at most 1000");
    labelled("Health.hp").press("Escape");
    assertThat(labelled("Health.hp")).hasValue("7");
    assertThat(hero(Health.class)).isEqualTo(new Health(7));
  }

  @Test
  void aLinkLeadsToTheEntityAtItsOtherEnd() {
    game.change(Game::addLinks);
    select("hero");
    assertThat(named(AriaRole.GROUP, "Links")).containsText("Likes to 1v1 {\"amount\":5}");
    page.locator("#link-rows button").first().click();
    assertThat(page.locator("#entity-title")).containsText("rock");
    assertThat(named(AriaRole.GROUP, "Links")).containsText("Likes from 0v1");
    select("3v1");
    assertThat(page.locator("#entity-links")).isHidden();
  }

  @Test
  void aNewWarningAppearsAboveTheSchedule() {
    named(AriaRole.TAB, "Schedule").click();
    assertThat(page.locator("#schedule-graph")).containsText("move");
    assertThat(labelled("Warnings")).isHidden();
    game.change(Game::provokeWarning);
    assertThat(labelled("Warnings")).containsText("shared-batch-value");
  }

  @Test
  void eachKindOfFieldHasItsEditor() {
    select("3v1");
    assertThat(labelled("Unit.serial")).hasValue("1152921504606846977");
    labelled("Unit.side").selectOption("BLUE");
    labelled("Unit.elite").uncheck();
    type("Unit.serial", "1152921504606846979");
    type("Unit.target", "1v1");
    Unit wanted =
        new Unit(
            Game.Side.BLUE,
            false,
            Entity.fromLong(HERO.toLong() + 1),
            (1L << 60) + 3,
            new Game.Stats(7));
    page.waitForCondition(
        () ->
            game.ask(
                world ->
                    world.query(Unit.class).entities().stream()
                        .anyMatch(e -> world.get(e, Unit.class).equals(wanted))));
    select("hero");
    type("Bag.slots", "[4,5,6]");
    page.waitForCondition(() -> hero(Game.Bag.class).slots.length == 3);
  }

  @Test
  void entitiesComponentsResourcesAndEventsAreMadeAndRemoved() {
    page.locator("#spawn").click();
    assertThat(page.locator("#entity-title")).hasText("4v1");
    labelled("Type of component").selectOption("Frozen");
    labelled("Add component").click();
    assertThat(named(AriaRole.GROUP, "Frozen")).isVisible();
    page.onceDialog(Dialog::accept);
    labelled("Remove Frozen").click();
    assertThat(named(AriaRole.GROUP, "Frozen")).hasCount(0);
    page.onceDialog(Dialog::accept);
    page.locator("#despawn").click();
    assertThat(page.locator("aside")).containsText("not alive");
    named(AriaRole.TAB, "Resources").click();
    type("Gravity.pull", "1.5");
    page.waitForCondition(() -> game.ask(world -> world.resource(Gravity.class).pull() == 1.5));
    labelled("Type of event").selectOption("Heal");
    labelled("Value of event").fill("{\"who\": \"0v1\", \"by\": 3}");
    labelled("Send event").click();
    assertThat(labelled("Value of event")).isHidden();
    game.call("app.step_frame");
    assertThat(hero(Health.class)).isEqualTo(new Health(3));
  }

  @Test
  void aQueryIsCorrectedAndItsTableIsLive() {
    Locator query = named(AriaRole.TEXTBOX, "Query");
    query.fill("Position, Velocty, !Frozen");
    assertThat(page.locator("#query-error")).containsText("Column 11");
    named(AriaRole.BUTTON, "Use Velocity").click();
    Locator cells = page.locator("#query-table tbody td");
    assertThat(cells).hasText(new String[] {"0v1", "0", "0", "1", "2"});
    game.call("app.step_frame", "[3]");
    assertThat(cells).hasText(new String[] {"0v1", "3", "6", "1", "2"});
    cells.last().click();
    assertThat(page.locator("#entity-title")).containsText("hero");
  }

  @Test
  void aSystemIsSteppedAndItsChangesAreShown() {
    named(AriaRole.BUTTON, "Step system").click();
    assertThat(page.locator("#changes h2")).containsText("Game.move");
    assertThat(page.locator("#changes .change:not(.heading) .difference > *"))
        .hasText(new String[] {"x", "0", "1", "y", "0", "2"});
    assertThat(page.locator("#status")).containsText("next: Game.recover");
    select("hero");
    assertThat(named(AriaRole.GROUP, "Position")).containsText("written by Game.move");
  }

  @Test
  void theSliderRewindsAndTheAppResumesFromThere() {
    select("hero");
    named(AriaRole.BUTTON, "Record").click();
    assertThat(page.locator("#history")).containsText("1 kept");
    game.call("app.step_frame", "[20]");
    assertThat(labelled("Rewind")).hasValue("20");
    labelled("Rewind").fill("5");
    assertThat(labelled("Position.x")).hasValue("5");
    labelled("Rewind").press("ArrowLeft");
    assertThat(labelled("Position.x")).hasValue("4");
    type("Velocity.dx", "0");
    page.waitForCondition(() -> hero(Game.Velocity.class).dx() == 0);
    named(AriaRole.BUTTON, "Resume").click();
    page.waitForCondition(() -> hero(Position.class).y() > 100);
    assertThat(hero(Position.class).x()).isEqualTo(4);
  }

  @Test
  void aSystemIsSwitchedOffInTheGraph() {
    named(AriaRole.TAB, "Schedule").click();
    assertThat(page.locator(".graph path.head")).hasCount(1);
    named(AriaRole.BUTTON, "Game.move").click();
    assertThat(page.locator("#schedule-detail")).containsText("Velocity");
    labelled("Enabled").uncheck();
    assertThat(page.locator(".node.off")).containsText("Game.move");
    game.call("app.step_frame");
    assertThat(hero(Position.class)).isEqualTo(new Position(0, 0));
  }

  @Test
  void aClickOnThePlotSelectsTheEntity() {
    named(AriaRole.TAB, "Scatter").click();
    assertThat(page.locator("#scatter-count")).hasText("3 entities");
    // The entity at (-9, 9) is in the top left corner, inside margins of a twentieth.
    BoundingBox plot = page.locator("#scatter .u-over").boundingBox();
    page.mouse().click(plot.x + plot.width / 22, plot.y + plot.height / 22);
    assertThat(page.locator("#entity-title")).hasText("3v1");
    page.locator("#scatter-plot").press("ArrowRight");
    assertThat(page.locator("#entity-title")).containsText("rock");
  }

  @Test
  void theProfileShowsThreadsPlotsAndTables() {
    named(AriaRole.BUTTON, "Resume").click();
    named(AriaRole.TAB, "Profile").click();
    assertThat(page.locator(".lane")).containsText("main-loop");
    assertThat(page.locator(".span")).hasCount(3);
    assertThat(page.locator("#plot-entities .u-value").last()).hasText("4");
    assertThat(page.locator("#memory")).containsText("Stunned (sparse)");
  }

  @Test
  void theKeyboardAloneIsEnough() {
    assertThat(named(AriaRole.TREEITEM, "hero")).isVisible();
    Stream.of("/", "ArrowDown", "ArrowRight").forEach(page.keyboard()::press);
    assertThat(named(AriaRole.TREEITEM, "sword")).isVisible();
    page.keyboard().press("ArrowDown");
    assertThat(labelled("Name.value")).hasValue("sword");
    page.keyboard().press("f");
    assertThat(page.locator("#status")).containsText("step 1 ");
    Stream.of("3", "ArrowRight").forEach(page.keyboard()::press);
    assertThat(page.locator("#profile")).isVisible();
    page.keyboard().press("p");
    assertThat(page.locator("#link")).hasText("running");
  }

  @Test
  void theThemeFollowsTheSystemUntilItIsSwitched() {
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(page.locator("html")).hasCSS("color-scheme", "dark");
    page.locator("#theme").click();
    assertThat(page.locator("html")).hasCSS("color-scheme", "light");
  }

  @Test
  void markupInTheWorldStaysText() {
    String markup = "<img src=x onerror=alert(1)><b>bold";
    game.ask(world -> world.spawn(new Name(markup)));
    game.ask(
        world ->
            game.app.add(
                Phase.INPUT,
                Systems.exclusive(markup, w -> w.insert(HERO, new Name(markup + "!")))));
    select("bold");
    assertThat(page.locator("#entity-title")).containsText(markup);
    assertThat(page.locator("#query-table")).containsText(markup);
    named(AriaRole.BUTTON, "Step system").click();
    assertThat(page.locator("#changes")).containsText(markup + "!");
    named(AriaRole.TAB, "Schedule").click();
    assertThat(page.locator("#schedule")).containsText(markup);
    assertThat(page.locator("b, img[src=x]")).hasCount(0);
  }

  @Test
  void thePageReconnectsToARestartedAppThatIsNowReadOnly() {
    int port = game.inspector.uri().getPort();
    game.close();
    game = new Running(Game.app(), Running.quiet().port(port));
    assertThat(page.locator("#banner")).containsText("new token");
    page.navigate(game.inspector.uri().toString());
    assertThat(page.locator("#link")).hasText("paused");
    game.close();
    assertThat(page.locator("#link")).hasText("offline");
    App next = Game.app();
    next.world().spawn(new Name("newcomer"));
    game = new Running(next, Running.quiet().port(port).readOnly(true));
    select("newcomer");
    assertThat(page.locator("#link")).hasText("paused, read-only");
    assertThat(labelled("Name.value")).isDisabled();
    assertThat(named(AriaRole.BUTTON, "Step frame")).isDisabled();
  }

  @Test
  void aMillionEntitiesMakeASmallPage() {
    game.ask(
        world ->
            world
                .builder()
                .insertEach(Position.class, i -> new Position(i, i % 1_000))
                .insert(new Frozen())
                .spawn(1_000_000));
    game.ask(world -> world.spawn(new Name("needle")));
    game.call("app.resume");
    named(AriaRole.TEXTBOX, "Query").fill("Position.x >= 500000");
    assertThat(page.locator("#query-count")).containsText("500,000 matches");
    page.locator("#query-next").click();
    assertThat(page.locator("#query-table tbody td").first()).hasText("500054v1");
    assertThat(page.locator("*").count()).isLessThan(2_000);
    labelled("Search entities").fill("needle");
    select("needle");
    named(AriaRole.TAB, "Scatter").click();
    assertThat(page.locator("#scatter-count")).containsText("a sample of 1 in");
    eventually(() -> game.call("app.status").get("tick").asInt() > 10);
  }
}
