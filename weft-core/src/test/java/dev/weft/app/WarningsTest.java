package dev.weft.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.EcsSystem;
import dev.weft.EntityBuilder;
import dev.weft.Phase;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Score;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Mistakes that compile and run, and would otherwise go without a word. */
class WarningsTest {
  static final class Shelf<T> {
    final List<T> items = List.of();
  }

  interface Drawable {}

  record Sprite() implements Drawable {}

  @EcsSystem
  static void bare(Score score) {}

  @EcsSystem
  static void draw(Drawable drawable) {}

  @EcsSystem
  static void names(Res<Shelf<String>> names) {}

  @EcsSystem
  static void numbers(ResMut<Shelf<Integer>> numbers) {}

  @EcsSystem
  static void anything(Res<Shelf<?>> anything) {}

  private final App app = new App();
  private final World world = app.world();

  private static String printedBy(Runnable action) {
    PrintStream before = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, UTF_8));
    try {
      action.run();
    } finally {
      System.setErr(before);
    }
    return printed.toString(UTF_8);
  }

  @Test
  void aResourceTakenAsAComponent() {
    app.add(Phase.FIXED, WarningsTestSystems.bare());
    assertThat(printedBy(() -> app.step(2))).isEmpty();
    world.insertResource(new Score(1));
    assertThat(printedBy(() -> app.step(3)))
        .containsOnlyOnce("[resource-as-component] WarningsTest.bare")
        .contains("Res<Score>");
    assertThat(app.describeJson()).contains("\"code\":\"resource-as-component\"");
    world.spawn(new Score(2));
    assertThat(app.describe()).doesNotContain("\nWarnings");
  }

  @Test
  void aResourceIsKnownBeforeItIsInsertedIfASystemTakesIt() {
    app.add(
        Phase.FIXED,
        WarningsTestSystems.bare(),
        Fixtures.taking("keep", params -> params.res(Score.class), () -> {}));
    assertThat(app.describe()).contains("[resource-as-component]");
  }

  @Test
  void aSupertypeThatNothingIsStoredUnder() {
    world.setChecked(false);
    world.spawn(new Sprite());
    assertThat(printedBy(() -> app.add(Phase.FIXED, WarningsTestSystems.draw()).step(1))).isEmpty();
    assertThat(app.describe()).contains("[unused-supertype] WarningsTest.draw", "Sprite");
  }

  @Test
  void oneResourceUnderTwoTypes() {
    app.add(Phase.FIXED, WarningsTestSystems.names(), WarningsTestSystems.anything());
    assertThat(app.describe()).doesNotContain("\nWarnings");
    app.add(Phase.LATE, WarningsTestSystems.numbers());
    assertThat(app.describe()).contains("[resource-type-clash]", "Shelf<String>", "Shelf<Integer>");
  }

  @Test
  void aBatchThatSharesAMutableObject() {
    Bag bag = new Bag();
    world.builder().insert(new Score(1)).insertEach(Bag.class, i -> bag).spawn(5);
    EntityBuilder builder = world.builder().insert(bag);
    builder.spawn();
    assertThat(app.describe()).doesNotContain("\nWarnings");
    assertThat(printedBy(builder::spawn)).contains("[shared-batch-value]", "Bag");
    assertThat(app.describe()).contains("[shared-batch-value]");

    World other = new World();
    other.markOpaque(Bag.class);
    assertThat(printedBy(() -> other.builder().insert(bag).spawn(2))).isEmpty();
  }
}
