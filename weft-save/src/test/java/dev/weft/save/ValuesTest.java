package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.Farm.*;
import dev.weft.save.SaveFormat.Form;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("ArrayRecordComponent")
class ValuesTest {
  @Component
  record Packed(
      boolean z, byte b, short s, char c, int i, long l, float f, double d, String text) {}

  record Boxed(
      Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d, String text) {}

  @Component
  record Watched(int value) {
    static final AtomicInteger READS = new AtomicInteger();

    @Override
    public int value() {
      READS.incrementAndGet();
      return value;
    }
  }

  @Test
  void aBinaryLoadBuildsNoRecordThatHasNothingToCheck() {
    World world = worldOf(new Watched(7));
    SaveFormat format = format(Watched.class);
    int before = Watched.READS.get();
    World loaded = trip(format, world, SaveFormat.Form.BINARY, format);
    assertThat(Watched.READS.get()).isEqualTo(before);
    assertThat(only(loaded, Watched.class)).isEqualTo(new Watched(7));
  }

  record Pair<A, B>(A first, B second) {}

  record Stuff(
      int[][] grid,
      float[] weights,
      char[] letters,
      Vec[] path,
      Set<Entity> seen,
      EnumSet<Mood> moods,
      EnumMap<Mood, List<Job>> plans,
      TreeMap<Vec2, String> places,
      ArrayDeque<String> log,
      Optional<Vec> goal,
      Optional<Vec> none,
      Pair<Mood, Pair<Integer, String>> pair,
      UUID id,
      BitSet fog,
      Duration age,
      BigDecimal price) {}

  record Vec2(int x) implements Comparable<Vec2> {
    @Override
    public int compareTo(Vec2 other) {
      return x - other.x;
    }
  }

  record Any(Object value) {}

  record Chain(Chain next) {}

  record Keys(Set<String> keys) {}

  static final class Purse {
    int coins;

    Purse(int coins) {
      this.coins = coins;
    }
  }

  @Component
  record Owner(Purse purse, List<Purse> spare, Vec home) {}

  @ParameterizedTest
  @EnumSource
  void extremeNumbersAndOddTextSurvive(Form form) {
    SaveFormat format = format(Packed.class, Boxed.class);
    World world = new World();
    double[] doubles = {
      Double.NaN,
      Double.POSITIVE_INFINITY,
      Double.NEGATIVE_INFINITY,
      -0.0,
      Double.MIN_VALUE,
      Double.MAX_VALUE,
      0.1
    };
    float[] floats = {
      Float.NaN,
      Float.POSITIVE_INFINITY,
      Float.NEGATIVE_INFINITY,
      -0f,
      Float.MIN_VALUE,
      Float.MAX_VALUE,
      7.038531e-26f
    };
    String[] texts = {null, "", "NaN", "\"\\\n\0", "😀", "\uD800 alone \uDC00", "1v1"};
    for (int i = 0; i < texts.length; i++) {
      char c = (char) (0xD7FD + i);
      world.spawn(
          new Packed(
              i % 2 == 0,
              Byte.MIN_VALUE,
              Short.MIN_VALUE,
              c,
              Integer.MIN_VALUE,
              Long.MAX_VALUE - i,
              floats[i],
              doubles[i],
              texts[i]),
          new Boxed(
              null,
              Byte.MAX_VALUE,
              Short.MAX_VALUE,
              c,
              null,
              Long.MIN_VALUE,
              floats[i],
              doubles[i],
              texts[i]));
    }
    World loaded = trip(format, world, form, format);
    for (Entity entity : world.entities()) {
      assertThat(loaded.get(entity, Packed.class)).isEqualTo(world.get(entity, Packed.class));
      assertThat(loaded.get(entity, Boxed.class)).isEqualTo(world.get(entity, Boxed.class));
    }
  }

  @ParameterizedTest
  @EnumSource
  void arraysCollectionsAndSealedTypesNeedNoCodeAndPassThroughAMigration(Form form) {
    Entity entity = Entity.fromLong(-1);
    Stuff stuff =
        new Stuff(
            new int[][] {{1, 2}, null, {}},
            new float[] {Float.NaN, -0f},
            new char[] {'a'},
            new Vec[] {null, new Vec(1, 2)},
            Set.of(entity),
            EnumSet.of(Mood.ANGRY),
            new EnumMap<>(Map.of(Mood.CALM, List.of(new Job.Idle(), new Job.Chase(entity, 2)))),
            new TreeMap<>(Map.of(new Vec2(2), "b", new Vec2(1), "a")),
            new ArrayDeque<>(List.of("x")),
            Optional.of(new Vec(0, 0)),
            Optional.empty(),
            new Pair<>(Mood.HUNGRY, new Pair<>(3, "c")),
            new UUID(1, 2),
            BitSet.valueOf(new long[] {5}),
            Duration.ofMillis(1500),
            new BigDecimal("1.50"));
    SaveFormat format = format(Stuff.class);
    SaveFormat later =
        SaveFormat.builder()
            .saved(Stuff.class)
            .version(2)
            .migrateTo(2, m -> m.dropField("Vec", "z"))
            .build();
    for (SaveFormat reader : List.of(format, later)) {
      Stuff loaded = only(trip(format, worldOf(stuff), form, reader), Stuff.class);
      assertThat(loaded).usingRecursiveComparison().ignoringFields("weights").isEqualTo(stuff);
      assertThat(Arrays.equals(loaded.weights(), stuff.weights())).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFieldOfAnOpenTypeHoldsAnyTypeThatTheFormatKnows(Form form) {
    SaveFormat format = format(Any.class, Body.class);
    List<Object> values =
        List.of(
            1,
            1L,
            1f,
            'c',
            "s",
            Mood.CALM,
            new Vec(1, 2),
            List.of(1, "a"),
            new HashMap<>(Map.of(1, Set.of(2.0))),
            new int[][] {{1}},
            new Mood[] {Mood.ANGRY},
            new TreeSet<>(List.of(2, 1)),
            new UUID(3, 4));
    for (Object value : values) {
      assertThat(only(trip(format, worldOf(new Any(value)), form, format), Any.class).value())
          .isEqualTo(value);
    }
    for (Object value : List.of(new Chain(null), new Object(), new Purse(1))) {
      assertFails(
          "unclassified-type", () -> bytes(format, worldOf(new Any(value)), form), "Any.value");
    }
  }

  @Test
  void aFileCannotChooseAClass() {
    String json = json(format(Any.class), worldOf(new Any("x")));
    for (String name : List.of("java.lang.ProcessBuilder", Chain.class.getName(), "Chain")) {
      assertFails(
          "unknown-type",
          () -> load(format(Any.class), in(json.replace("{\"string\"", "{\"" + name + "\""))));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aCodecAppliesWhereverItsClassOccurs(Form form) {
    assertFails("no-codec", () -> format(Owner.class), "Purse", "Owner.purse");
    SaveFormat format =
        SaveFormat.builder()
            .saved(Owner.class, Purse.class)
            .codec(Purse.class, Integer.class, purse -> purse.coins, Purse::new)
            .codec(Vec.class, Float.class, Vec::x, x -> new Vec(x, 9))
            .build();
    World world =
        worldOf(new Owner(new Purse(1), List.of(new Purse(2)), new Vec(3, 0)), new Purse(4));
    world.insertResource(new Purse(5));
    World loaded = trip(format, world, form, format);
    assertThat(only(loaded, Owner.class))
        .usingRecursiveComparison()
        .isEqualTo(new Owner(new Purse(1), List.of(new Purse(2)), new Vec(3, 9)));
    assertThat(only(loaded, Purse.class).coins).isEqualTo(4);
    assertThat(loaded.resource(Purse.class).coins).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void whateverCanBeSavedCanBeLoadedAndDeeperValuesAreRefused(Form form) {
    SaveFormat format = format(Chain.class);
    Chain chain = null;
    for (int i = 0; i < 101; i++) {
      chain = new Chain(chain);
    }
    assertThat(only(trip(format, worldOf(chain), form, format), Chain.class)).isEqualTo(chain);
    World deeper = worldOf(new Chain(chain));
    assertFails("save-too-large", () -> bytes(format, deeper, form), "100");
    List<Object> loop = new ArrayList<>();
    loop.add(loop);
    assertFails("save-too-large", () -> bytes(format(Any.class), worldOf(new Any(loop)), form));
  }

  @Test
  void aCollectionThatWouldStopSortingIsRefused() {
    assertFails(
        "no-codec",
        () -> json(format(Keys.class), worldOf(new Keys(new TreeSet<>()))),
        "Keys.keys");
  }

  @Test
  void aFormatThatCannotWorkIsRefusedWhenItIsBuilt() {
    assertFails(
        "bad-format", () -> format(Tame.class, Other.Tame.class), "would both be saved as Tame");
    assertFails("bad-format", () -> SaveFormat.builder().version(0));
    assertFails("bad-format", () -> SaveFormat.builder().migrateTo(2, m -> {}).build());
    assertFails(
        "bad-format", () -> Farm.builder().defaultValue(Body.class, "sped", 1).build(), "speed");
    assertFails(
        "bad-value",
        () -> Farm.builder().defaultValue(Body.class, "speed", "fast").build(),
        "Body.speed");
    assertThat(format(Other.Name.class).version()).isEqualTo(1);
  }

  static final class Other {
    record Tame() {}

    record Name(String first) {}
  }
}
