package dev.weft.benchmarks.models;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Query;
import dev.weft.Rng;
import dev.weft.Row;
import dev.weft.World;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A loop in random order, beside one through a shuffled array of indices. */
public final class ShuffledEntries {
  @Component
  record Points(float value) {}

  record First() {}

  record Second() {}

  record Third() {}

  record Fourth() {}

  @Row
  interface Scored {
    PointsMut points();
  }

  private ShuffledEntries() {}

  public static List<Entry> all() {
    return List.of(
        new Entry(Workload.SHUFFLED, Entry.RAW, ShuffledEntries::raw),
        new Entry(Workload.SHUFFLED, Entry.WEFT, ShuffledEntries::weft));
  }

  private static Trial raw(int entities) {
    SplittableRandom random = new SplittableRandom(1);
    int[] order = IntStream.range(0, entities).toArray();
    float[] health = new float[entities];
    Arrays.stream(order).forEach(i -> health[i] = Start.health(i));
    return Trial.of(
        () -> {
          Orders.shuffle(order, entities, random);
          for (int i : order) {
            health[i] += 1;
          }
        },
        digest -> Arrays.stream(order).forEach(i -> digest.health(health[i])));
  }

  private static Trial weft(int entities) {
    World world = new World();
    List<Record> marks = List.of(new First(), new Second(), new Third(), new Fourth());
    for (int i = 0; i < entities; i++) {
      Entity entity = world.spawn(new Points(Start.health(i)));
      for (int bit = 0; bit < marks.size(); bit++) {
        if ((i >> bit & 1) != 0) {
          world.insert(entity, marks.get(bit));
        }
      }
    }
    Rng rng = new Rng(1);
    Query<Scored> all = world.rows(Scored.class);
    return Trial.of(
        () -> all.forEachShuffled(rng, row -> row.points().value(row.points().value() + 1)),
        digest ->
            world.query(Points.class).forEach((entity, points) -> digest.health(points.value())));
  }
}
