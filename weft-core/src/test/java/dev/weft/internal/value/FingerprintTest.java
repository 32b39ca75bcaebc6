package dev.weft.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Opaque;
import dev.weft.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FingerprintTest {
  @Opaque
  static class Cache {
    int hits;
  }

  static class Base {
    double inherited;
  }

  static final class Level extends Base {
    final int[][] tiles = new int[4][4];
    final List<Base> things = new ArrayList<>(List.of(new Base()));
    final Map<String, Integer> scores = new LinkedHashMap<>(4, 1, true);
    final AtomicInteger counter = new AtomicInteger();
    final StringBuilder log = new StringBuilder();
    final Rng rng = new Rng(1);
    final Cache cache = new Cache();
    String name = "a";
    transient int scratch;
    @Opaque int ignored;

    Level() {
      scores.put("a", 1);
      scores.put("b", 2);
    }
  }

  private final Fingerprint fingerprint = new Fingerprint(new Shapes(), type -> false);

  private boolean notices(Consumer<Level> action) {
    Level level = new Level();
    long before = fingerprint.of(level);
    action.accept(level);
    return fingerprint.of(level) != before;
  }

  @Test
  void noticesChangesToFieldsArraysAndCollections() {
    List<Consumer<Level>> changes =
        List.of(
            level -> level.inherited = 0.5,
            level -> level.name = "b",
            level -> level.tiles[3][3] = 1,
            level -> level.things.get(0).inherited++,
            level -> level.things.clear(),
            level -> level.scores.putAll(Map.of("a", 2, "b", 1)),
            level -> level.counter.incrementAndGet(),
            level -> level.log.append('x'),
            level -> level.rng.stream("loot").nextLong());
    assertThat(changes).allMatch(this::notices);
  }

  @Test
  void ignoresReadsAndWhatOptsOut() {
    List<Consumer<Level>> harmless =
        List.of(
            level -> assertThat(level.scores.get("a")).isEqualTo(1),
            level -> level.rng.stream("loot"),
            level -> level.cache.hits++,
            level -> level.scratch++,
            level -> level.ignored++);
    assertThat(harmless).noneMatch(this::notices);
  }

  @Test
  void endsOnAGraphFullOfCycles() {
    Object[] knot = new Object[1000];
    Arrays.fill(knot, knot);
    long before = fingerprint.of(knot);
    assertThat(fingerprint.of(knot)).isEqualTo(before);
    knot[999] = null;
    assertThat(fingerprint.of(knot)).isNotEqualTo(before);
  }

  @Test
  void looksAsFarAsItsStatedSize() {
    int[] big = new int[Fingerprint.MAX_VALUES + 1];
    long before = fingerprint.of(big);
    big[Fingerprint.MAX_VALUES] = 1;
    assertThat(fingerprint.of(big)).isEqualTo(before);
    big[Fingerprint.MAX_VALUES - 1] = 1;
    assertThat(fingerprint.of(big)).isNotEqualTo(before);
  }
}
