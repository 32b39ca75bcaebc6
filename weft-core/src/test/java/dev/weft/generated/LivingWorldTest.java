package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.AnyOf;
import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.Selection;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Loops and flushes in a world that changes a little at a time, and is large enough for the engine
 * to mend its lists and batch its moves. Each result is compared with the plainest way to get it.
 */
class LivingWorldTest {
  private static final int ENTITIES = 5_000;

  @Component
  record Serial(int number) {}

  @Component
  record Weight(long grams) {}

  @Component
  record Mixed(
      float a, float b, float c, float d, float e, double f, boolean g, short h, String text) {
    static Mixed of(int n) {
      return new Mixed(n, n + 1, n + 2, n + 3, n + 4, -n, n % 2 == 0, (short) n, "text " + n);
    }
  }

  @Component
  record Red() {}

  record Blue(int shade) {}

  @Component(storage = Storage.SPARSE)
  record Dazed(int frames) {}

  @Component(storage = Storage.SPARSE)
  record Wet() {}

  @Row
  interface Child {
    Entity entity();

    SerialMut serial();

    @Via(ChildOf.class)
    WeightRef parentWeight();
  }

  @Row
  interface Member {
    Entity entity();

    SerialMut serial();

    @Nullable Mixed mixed();

    @Via(ChildOf.class)
    @Nullable Weight parentWeight();
  }

  @Row
  @Without(Dazed.class)
  interface Alert {
    Entity entity();

    SerialMut serial();
  }

  @Row
  @With(Dazed.class)
  @AnyOf({Wet.class, Red.class})
  interface Sorry {
    Entity entity();

    SerialMut serial();
  }

  private final Rng rng = new Rng(7);
  private final World world = new World();
  private int serial;

  @BeforeEach
  void populate() {
    world.setChecked(false);
    List<Entity> earlier = new ArrayList<>();
    for (int i = 0; i < ENTITIES; i++) {
      Entity entity = world.spawn(parts());
      if (i % 10 != 0) {
        world.insert(entity, new ChildOf(earlier.get(i - 1 - rng.nextInt(i % 10))));
      }
      earlier.add(entity);
      world.advanceTick();
    }
  }

  @AfterEach
  void validate() {
    Validator.validate(world);
  }

  private Object[] parts() {
    List<Object> parts = new ArrayList<>(List.of(new Serial(serial++)));
    for (int kind = 0; kind < 6; kind++) {
      if (rng.chance(kind == 0 ? 0.9 : 0.3)) {
        parts.add(part(kind));
      }
    }
    return parts.toArray();
  }

  private Object part(int kind) {
    int n = rng.nextInt(1000);
    return List.of(new Weight(n), Mixed.of(n), new Red(), new Blue(n), new Dazed(n), new Wet())
        .get(kind);
  }

  private void changeAFew() {
    List<Entity> all = world.entities();
    for (int i = rng.nextInt(5); i > 0; i--) {
      Entity entity = rng.pick(all);
      Entity other = rng.pick(all);
      if (world.isAlive(entity) && world.isAlive(other)) {
        change(entity, other);
      }
    }
    world.advanceTick();
  }

  private void change(Entity entity, Entity other) {
    switch (rng.nextInt(6)) {
      case 0 -> world.despawn(entity);
      case 1 -> world.insert(world.spawn(parts()), new ChildOf(other));
      case 2 -> world.insert(entity, part(rng.nextInt(6)));
      case 3 -> world.remove(entity, part(rng.nextInt(6)).getClass());
      case 4 -> world.remove(entity, ChildOf.class);
      default -> {
        if (!other.equals(entity) && !world.ancestors(other).contains(entity)) {
          world.insert(entity, new ChildOf(other));
        }
      }
    }
  }

  private List<Entity> where(Predicate<Entity> test) {
    return world.entities().stream().filter(test).toList();
  }

  private @Nullable Weight parentWeight(Entity entity) {
    return world
        .find(entity, ChildOf.class)
        .flatMap(link -> world.find(link.parent(), Weight.class))
        .orElse(null);
  }

  private List<Entity> byDepth(List<Entity> entities) {
    List<List<Entity>> levels = new ArrayList<>();
    for (Entity entity : entities) {
      int depth = world.ancestors(entity).size();
      while (levels.size() <= depth) {
        levels.add(new ArrayList<>());
      }
      levels.get(depth).add(entity);
    }
    return levels.stream().flatMap(List::stream).toList();
  }

  private void assertSerialsChanged(long since, List<Entity> written) {
    assertThat(world.query(Serial.class).changedSince(since).entities().stream().sorted().toList())
        .isEqualTo(written.stream().sorted().toList());
  }

  @Test
  void parentsComeFirstWhileMembersComeAndGo() {
    Snapshot start = world.snapshot();
    for (int frame = 0; frame < 120; frame++) {
      changeAFew();
      if (frame == 60) {
        world.restore(start);
      }
      List<Entity> children = new ArrayList<>();
      List<Weight> weights = new ArrayList<>();
      world
          .rows(Child.class)
          .forEachParentFirst(
              row -> {
                children.add(row.entity());
                weights.add(row.parentWeight().get());
              });
      assertThat(children).isEqualTo(byDepth(where(entity -> parentWeight(entity) != null)));
      assertThat(weights).isEqualTo(children.stream().map(this::parentWeight).toList());
    }
  }

  @Test
  void optionalTermsStayRightInAnOrderThatIsMended() {
    for (int frame = 0; frame < 60; frame++) {
      changeAFew();
      List<Entity> members = new ArrayList<>();
      List<Object> seen = new ArrayList<>();
      List<Object> expected = new ArrayList<>();
      world
          .rows(Member.class)
          .forEachParentFirst(
              row -> {
                members.add(row.entity());
                seen.add(row.mixed());
                seen.add(row.parentWeight());
                expected.add(world.find(row.entity(), Mixed.class).orElse(null));
                expected.add(parentWeight(row.entity()));
              });
      assertThat(members).isEqualTo(byDepth(world.entities()));
      assertThat(seen).isEqualTo(expected);
    }
  }

  @Test
  void aLoopThatSkipsASparseTypeMarksExactlyWhatItWrote() {
    for (int frame = 0; frame < 30; frame++) {
      changeAFew();
      double share = frame % 3 / 2.0;
      long since = world.advanceTick() - 1;
      List<Entity> visited = new ArrayList<>();
      List<Entity> written = new ArrayList<>();
      world
          .rows(Alert.class)
          .forEach(
              row -> {
                visited.add(row.entity());
                if (rng.chance(share)) {
                  row.serial().number(row.serial().number() + 1);
                  written.add(row.entity());
                }
              });
      assertThat(visited).isEqualTo(where(entity -> !world.has(entity, Dazed.class)));
      assertSerialsChanged(since, written);
    }
  }

  @Test
  void aLoopThatNeedsSparseTypesFollowsTheirMembers() {
    for (int frame = 0; frame < 30; frame++) {
      changeAFew();
      List<Entity> visited = new ArrayList<>();
      world.rows(Sorry.class).forEach(row -> visited.add(row.entity()));
      assertThat(visited)
          .isEqualTo(world.rows(Sorry.class).entities())
          .isEqualTo(
              where(
                  entity ->
                      world.has(entity, Dazed.class)
                          && (world.has(entity, Wet.class) || world.has(entity, Red.class))));
    }
  }

  @Test
  void takingTheFirstMatchAgainAndAgainMeetsEveryOneInOrder() {
    for (int pass = 0; pass < 2; pass++) {
      List<Entity> alert = where(entity -> !world.has(entity, Dazed.class));
      for (Entity expected : alert) {
        assertThat(world.rows(Alert.class).first().orElseThrow().entity()).isEqualTo(expected);
        world.insert(expected, new Dazed(1));
      }
      assertThat(world.rows(Alert.class).isEmpty()).isTrue();
      Selection.Of1<Dazed> dazed = world.query(Dazed.class);
      for (Entity expected : world.entities()) {
        assertThat(dazed.first()).contains(expected);
        world.remove(expected, Dazed.class);
      }
      assertThat(dazed.isEmpty()).isTrue();
    }
  }

  @Test
  void aSortedLoopAgreesWithASortOfTheKeys() {
    double[] odd = {Double.NaN, -0.0, 0, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1e300, 1e300};
    List<ToDoubleFunction<Integer>> keys =
        List.of(
            n -> Math.sin(n),
            n -> n % 3,
            n -> 7,
            n -> odd[n % odd.length],
            n -> n % 50 == 0 ? -n : 1 + Math.ulp(1.0) * (n * 7919 % 1000));
    for (ToDoubleFunction<Integer> key : keys) {
      for (int pass = 0; pass < 3; pass++) {
        if (pass == 2) {
          changeAFew();
        }
        List<Entity> expected = new ArrayList<>(world.entities());
        expected.sort(
            Comparator.<Entity>comparingDouble(
                    entity -> key.applyAsDouble(world.get(entity, Serial.class).number()) + 0.0)
                .thenComparing(Comparator.naturalOrder()));
        List<Entity> visited = new ArrayList<>();
        world
            .rows(Member.class)
            .forEachSorted(
                row -> key.applyAsDouble(row.serial().number()), row -> visited.add(row.entity()));
        assertThat(visited).isEqualTo(expected);
      }
    }
  }

  @Test
  void aSortedLoopMarksExactlyWhatItWrote() {
    long since = world.advanceTick() - 1;
    world
        .rows(Member.class)
        .forEachSorted(
            row -> -row.serial().number(),
            row -> {
              if (row.serial().number() > 4_000 || row.mixed() != null) {
                row.serial().number(-1);
              }
            });
    assertSerialsChanged(since, where(entity -> world.get(entity, Serial.class).number() == -1));
  }

  @Test
  void aFlushEqualsTheSameChangesMadeOneByOne() {
    World direct = new World();
    direct.restore(world.snapshot());
    for (int frame = 0; frame < 12; frame++) {
      Commands commands = world.commands();
      List<Entity> all = world.entities();
      for (int run = 0; run < 8; run++) {
        int op = rng.nextInt(5);
        int kind = rng.nextInt(6);
        for (int i = rng.nextInt(op == 0 ? 100 : 1 << rng.nextInt(1, 13)); i >= 0; i--) {
          queueAndMake(commands, direct, op, rng.pick(all), part(kind));
        }
      }
      world.applyCommands();
      assertThat(world.diff(direct)).isEmpty();
      assertThat(world.entities()).isEqualTo(direct.entities());
      for (Class<?> type : List.of(Serial.class, Weight.class, Mixed.class, Red.class)) {
        for (long tick : new long[] {ENTITIES / 2, ENTITIES + frame / 2, world.changeTick() - 1}) {
          assertThat(world.query(type).addedSince(tick).entities())
              .isEqualTo(direct.query(type).addedSince(tick).entities());
          assertThat(world.query(type).changedSince(tick).entities())
              .isEqualTo(direct.query(type).changedSince(tick).entities());
        }
      }
      for (World each : List.of(world, direct)) {
        each.advanceTick();
        each.query(Weight.class).with(Red.class).update((entity, weight) -> weight);
        each.advanceTick();
      }
    }
  }

  private static void queueAndMake(
      Commands commands, World direct, int op, Entity entity, Object part) {
    if (op == 0) {
      commands.despawn(entity);
      direct.despawn(entity);
    } else if (op < 3) {
      commands.remove(entity, part.getClass());
      direct.remove(entity, part.getClass());
    } else {
      commands.insert(entity, part);
      if (direct.isAlive(entity)) {
        direct.insert(entity, part);
      }
    }
  }
}
