package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An index answers as a map from keys would, however it holds them. */
class IndexKeysTest {
  private static final float[] FLOATS = {0f, -0f, Float.NaN, Float.intBitsToFloat(0x7fc00001), 1};

  enum Side {
    LEFT,
    RIGHT {}
  }

  @Component
  record Square(int x, int y) {}

  @Component
  record Voxel(int x, int y, int z, byte layer, boolean solid) {}

  @Component
  record Wide(long a, double b, long c) {}

  @Component
  record Fields(float level, Side side, Entity owner, char letter, double exact, String name) {}

  @Component
  record Heading(int degrees) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Heading that && (degrees - that.degrees) % 4 == 0;
    }

    @Override
    public int hashCode() {
      return Math.floorMod(degrees, 4);
    }
  }

  /** All of its keys have one hash. */
  record Clash(long bits) {}

  record Case<T, K>(
      Class<T> type, String field, Class<K> key, IntFunction<T> value, Function<T, K> keyOf) {}

  private static <T> Case<T, T> whole(Class<T> type, IntFunction<T> value) {
    return new Case<>(type, null, type, value, Function.identity());
  }

  private static <K> Case<Fields, K> field(String name, Class<K> key, Function<Fields, K> keyOf) {
    IntFunction<Fields> value =
        n ->
            new Fields(
                FLOATS[n % FLOATS.length],
                n % 3 == 2 ? null : Side.values()[n % 3],
                n % 7 == 0 ? null : Entity.fromLong(1L << 32 | n),
                (char) -n,
                FLOATS[n % FLOATS.length] * n,
                n == 1 ? null : "name " + n);
    return new Case<>(Fields.class, name, key, value, keyOf);
  }

  static Stream<Case<?, ?>> cases() {
    return Stream.of(
        whole(Square.class, n -> new Square(n % 9 - 4, n / 9 - 4)),
        whole(Voxel.class, n -> new Voxel(-1, n % 2, n / 8 - 3, (byte) -(n & 2), (n & 4) != 0)),
        whole(Wide.class, n -> new Wide(n % 3, FLOATS[n % FLOATS.length], n / 3)),
        whole(Heading.class, Heading::new),
        whole(Clash.class, n -> new Clash((long) n << 32 | n)),
        field("level", Float.class, Fields::level),
        field("side", Side.class, Fields::side),
        field("owner", Entity.class, Fields::owner),
        field("letter", Character.class, Fields::letter),
        field("exact", Double.class, Fields::exact),
        field("name", String.class, Fields::name));
  }

  @ParameterizedTest
  @MethodSource("cases")
  <T, K> void everyAnswerIsRightAfterRandomChanges(Case<T, K> given) {
    World world = new World();
    Index<K> index = indexOf(world, given);
    Rng rng = new Rng(11);
    List<Entity> entities = new ArrayList<>(world.builder().spawn(300));
    for (int round = 0; round < 60; round++) {
      // Few keys make large sets, and many make a crowded table.
      int keys = 1 << rng.nextInt(9);
      for (int i = rng.nextInt(200); i > 0; i--) {
        change(world, rng, entities, given.type(), given.value().apply(rng.nextInt(keys)));
      }
      Map<K, TreeSet<Entity>> expected = new HashMap<>();
      for (int n = 0; n < 256; n++) {
        expected.put(given.keyOf().apply(given.value().apply(n)), new TreeSet<>());
      }
      world
          .query(given.type())
          .forEach((entity, value) -> expected.get(given.keyOf().apply(value)).add(entity));
      expected.forEach(
          (key, holders) -> {
            assertThat(index.count(key)).isEqualTo(holders.size());
            assertThat(index.find(key)).isEqualTo(holders.stream().findFirst());
            if (rng.chance(0.5)) {
              assertThat(index.all(key)).isEqualTo(List.copyOf(holders));
            }
          });
    }
    Validator.validate(world);
  }

  @SuppressWarnings("unchecked")
  private static <T, K> Index<K> indexOf(World world, Case<T, K> given) {
    if (given.field() == null) {
      world.register(given.type()).indexed();
      return (Index<K>) world.index(given.type());
    }
    world.register(given.type()).indexed(given.field());
    return world.index(given.type(), given.field(), given.key());
  }

  private static <T> void change(World world, Rng rng, List<Entity> all, Class<T> type, T value) {
    int at = rng.nextInt(all.size());
    int op = rng.nextInt(8);
    if (op == 0) {
      world.despawn(all.get(at));
      all.set(at, world.spawn(value));
    } else if (op == 1) {
      world.remove(all.get(at), type);
    } else if (op < 5 && world.has(all.get(at), type)) {
      world.lookup(type).set(all.get(at), value);
    } else {
      world.insert(all.get(at), value);
    }
  }

  @Test
  void onlyARecordWithJavasOwnEqualsIsHeldAsNumbers() {
    assertThat(new IndexKeysTest_SquareColumn().equalsByLanes()).isTrue();
    assertThat(new IndexKeysTest_HeadingColumn().equalsByLanes()).isFalse();
    assertThat(new IndexKeysTest_FieldsColumn().equalsByLanes()).isFalse();
  }

  @Test
  void writesAreSeenWhetherOrNotTheLogHoldsThemAll() {
    World world = new World();
    world.register(Square.class).indexed();
    world.builder().insertEach(Square.class, n -> new Square(n % 100, 0)).spawn(20_000);
    world.query(Square.class).update((entity, square) -> new Square(square.x() / 2, 1));
    assertThat(world.index(Square.class).count(new Square(7, 0))).isZero();
    assertThat(world.index(Square.class).count(new Square(7, 1))).isEqualTo(400);

    world.query(Square.class).update((entity, square) -> square.x() < 10 ? new Square(0, 2) : null);
    assertThat(world.index(Square.class).count(new Square(0, 2))).isEqualTo(4_000);
  }
}
