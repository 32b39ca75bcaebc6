package dev.weft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DumpTest {
  record Spot(float x, float y) {}

  record Asleep() {}

  enum Side {
    RED {}
  }

  static class Bag {
    int[] slots = new int[100];
    Map<String, List<Side>> tags = Map.of("a", List.of(Side.RED));
  }

  static class Loop {
    Loop next = this;
  }

  record Holder(World world) {}

  private final World world = new World();

  @Test
  void anEntityHasALineForEachComponentAndItsChildren() {
    Entity hero = world.spawn(new Spot(1, 2), new Asleep(), new Name("hero"), Side.RED);
    world.spawn(new ChildOf(hero));
    assertThat(world.dump(hero))
        .isEqualTo(
            """
            0v1
              Asleep
              Side.RED
              Spot(x=1.0, y=2.0)
              Name(value="hero")
              children: [1v1]""");
  }

  @Test
  void aDeadEntitySaysSo() {
    Entity gone = world.spawn();
    world.despawn(gone);
    assertThat(world.dump(gone)).isEqualTo("0v1 (not alive)");
  }

  @Test
  void objectsWithNoToStringShowTheirFieldsWithinLimits() {
    assertThat(world.dump(world.spawn(new Bag(), new Loop(), new Holder(world))))
        .contains("0, 0, ... 84 more], tags={\"a\"=[RED]})")
        .contains("Loop(next=Loop(next=", "next=...")
        .contains("Holder(world=World)");
  }

  @Test
  void aStringCannotBreakALineOrGoOnForEver() {
    assertThat(world.dump(world.spawn(new Name("a\n\u001b\"")))).endsWith("\"a\\n\\u001b\\\"\")");
    assertThat(world.dump(world.spawn(new Name("x".repeat(100_000))))).hasSizeLessThan(520);
  }

  @Test
  void aWorldListsResourcesAndTheStartOfEachTable() {
    world.insertResource(new Spot(0, 9));
    world.builder().insertEach(Spot.class, i -> new Spot(i, 0)).spawn(1_000);
    assertThat(world).hasToString("World of 1000 entities in 1 table");
    assertThat(world.dump().lines())
        .hasSize(15)
        .startsWith(
            world.toString(),
            "resources",
            "  Spot(x=0.0, y=9.0)",
            "[Spot]: 1000 entities",
            "  0v1 Spot(x=0.0, y=0.0)")
        .endsWith("  ... 990 more");
  }
}
