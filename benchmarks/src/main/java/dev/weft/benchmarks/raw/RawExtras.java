package dev.weft.benchmarks.raw;

import static dev.weft.benchmarks.workload.Entry.RAW;

import dev.weft.Entity;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.annotations.CompilerControl;

/** The hand-written side of the rows that have no peers. */
public final class RawExtras {
  private RawExtras() {}

  public static List<Entry> entries() {
    return List.of(
        new Entry(Workload.LARGE_BODY, RAW, RawExtras::largeBody),
        new Entry(Workload.TABLES_100, RAW, RawExtras::tables),
        new Entry(Workload.TABLES_10K, RAW, RawExtras::tables),
        new Entry(Workload.PROPAGATE_10K, RAW, RawExtras::propagate),
        new Entry(Workload.PROPAGATE_100K, RAW, RawExtras::propagate),
        new Entry(Workload.TREE_CHURN_10K, RAW, RawArrays::churn),
        new Entry(Workload.TREE_CHURN_100K, RAW, RawArrays::churn),
        new Entry(Workload.OBSERVED_CHURN_10K, RAW, RawExtras::observedChurn),
        new Entry(Workload.OBSERVED_CHURN_100K, RAW, RawExtras::observedChurn),
        new Entry(Workload.INDEX_LOOKUP_10K, RAW, RawExtras::indexLookup),
        new Entry(Workload.INDEX_LOOKUP_100K, RAW, RawExtras::indexLookup));
  }

  private static Trial largeBody(int n) {
    Table table = Table.filled(Start.FOUR, n);
    return Trial.of(
        () -> {
          for (int row = 0; row < n; row++) {
            move(table.position, table.velocity, row);
          }
        },
        table::digest);
  }

  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  private static void move(Vectors p, Vectors v, int row) {
    p.set(row, p.x[row] + v.x[row], p.y[row] + v.y[row], p.z[row] + v.z[row]);
  }

  private static Trial tables(int n) {
    float[][] tables = new float[n / Start.TABLE_ROWS][Start.TABLE_ROWS];
    for (int serial = 0; serial < n; serial++) {
      tables[serial / Start.TABLE_ROWS][serial % Start.TABLE_ROWS] = Start.health(serial);
    }
    return Trial.of(
        () -> {
          for (float[] health : tables) {
            for (int i = 0; i < health.length; i++) {
              health[i] += 1;
            }
          }
        },
        digest -> {
          for (float[] health : tables) {
            for (float value : health) {
              digest.health(value);
            }
          }
        });
  }

  private static Trial propagate(int n) {
    Table table = Table.filled(Start.FOUR, n);
    int[] parents = new int[n];
    Arrays.setAll(parents, Start::parent);
    Vectors p = table.position;
    Vectors v = table.velocity;
    return Trial.of(
        () -> {
          for (int i = 1; i < n; i++) {
            int parent = parents[i];
            p.set(i, p.x[parent] + v.x[i], p.y[parent] + v.y[i], p.z[parent] + v.z[i]);
          }
        },
        table::digest);
  }

  private static Trial observedChurn(int n) {
    Trial churn = RawArrays.churn(n);
    long[] total = {0};
    return Trial.of(
            () -> {
              churn.run().run();
              for (int serial = 0; serial < n; serial++) {
                total[0] += Float.floatToRawIntBits(Start.position(serial, 0));
              }
            },
            churn.contents().andThen(digest -> digest.total(total[0])))
        .undoneBy(churn.undo());
  }

  private static Trial indexLookup(int n) {
    Map<Integer, Entity> byId = new HashMap<>();
    for (int serial = 0; serial < n; serial++) {
      byId.put(Start.netId(serial), Entity.fromLong(serial));
    }
    Integer[] ids = Start.netIds(n);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (Integer id : ids) {
            sum += Objects.requireNonNull(byId.get(id)).index();
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }
}
