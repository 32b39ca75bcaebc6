package dev.weft.benchmarks.raw;

import static dev.weft.benchmarks.workload.Entry.RAW;
import static dev.weft.benchmarks.workload.Start.FOUR;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Rules;
import dev.weft.benchmarks.workload.Start;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every workload on bare arrays. Its data is the reference for all other contenders. */
public final class RawArrays {
  private RawArrays() {}

  public static List<Entry> entries() {
    return List.of(
        new Entry(Workload.ITERATE_10K, RAW, RawArrays::iterate),
        new Entry(Workload.ITERATE_1M, RAW, RawArrays::iterate),
        new Entry(Workload.FRAGMENTED, RAW, RawArrays::fragmented),
        new Entry(Workload.INSERT, RAW, n -> insert(FOUR, n)),
        new Entry(Workload.ADD_REMOVE, RAW, RawArrays::addRemove),
        new Entry(Workload.RANDOM_GET, RAW, RawArrays::randomGet),
        new Entry(Workload.CHURN, RAW, RawArrays::churn),
        new Entry(Workload.FEW_SCATTERED, RAW, n -> fewChanges(n, Start.scattered(n))),
        new Entry(Workload.FEW_CLUSTERED, RAW, n -> fewChanges(n, Start.clustered(n))),
        new Entry(Workload.SCHEDULE, RAW, RawArrays::schedule),
        new Entry(Workload.MIXED_FRAME, RAW, RawArrays::mixedFrame),
        new Entry(Workload.HEAVY_COMPUTE, RAW, n -> heavy(n, 1)),
        new Entry(Workload.HEAVY_COMPUTE, RAW + "-2-threads", n -> heavy(n, 2)),
        new Entry(Workload.ROLLBACK, RAW, RawArrays::rollback),
        new Entry(Workload.SAVE_LOAD_1M, RAW, n -> saveLoad(n, false)),
        new Entry(Workload.SAVE_LOAD_1M, RAW + "-synced", n -> saveLoad(n, true)),
        new Entry(Workload.SAVE_LOAD_100K, RAW, n -> saveLoad(n, false)),
        new Entry(Workload.ITERATE_10M, RAW, RawArrays::iterate),
        new Entry(Workload.COLD_START, RAW, RawArrays::mixedFrame),
        new Entry(Workload.MEMORY, RAW, n -> insert(Start.POSITION | Start.VELOCITY, n)));
  }

  private static Trial iterate(int n) {
    Table table = Table.filled(FOUR, n);
    return Trial.of(table::move, table::digest);
  }

  private static Trial fragmented(int n) {
    Table[] tables = new Table[26];
    Arrays.setAll(tables, i -> new Table(Start.fragment(i), n / tables.length + 1));
    for (int serial = 0; serial < n; serial++) {
      tables[serial % tables.length].add(serial, Start.frames(serial));
    }
    return Trial.of(
        () -> {
          for (Table table : tables) {
            float[] health = table.health;
            for (int i = 0, size = table.size; i < size; i++) {
              health[i] *= 2;
            }
          }
        },
        digest -> Arrays.stream(tables).forEach(table -> table.digest(digest)));
  }

  private static Trial insert(int components, int n) {
    Table[] made = {new Table(components, 0)};
    return Trial.of(() -> made[0] = Table.filled(components, n), digest -> made[0].digest(digest));
  }

  private static Trial addRemove(int n) {
    Table table = Table.filled(FOUR, n);
    float[] health = new float[n];
    boolean[] present = new boolean[n];
    return Trial.of(
            () -> {
              for (int i = 0; i < n; i++) {
                health[i] = Start.health(i);
                present[i] = true;
              }
            },
            digest -> {
              table.digest(digest);
              IntStream.range(0, n).filter(i -> present[i]).forEach(i -> digest.health(health[i]));
            })
        .undoneBy(() -> Arrays.fill(present, false));
  }

  private static Trial randomGet(int n) {
    float[] x = Table.filled(FOUR, n).position.x;
    int[] order = Start.shuffled(n);
    long[] total = {0};
    return Trial.of(
        () -> {
          long sum = 0;
          for (int row : order) {
            sum += Float.floatToRawIntBits(x[row]);
          }
          total[0] += sum;
        },
        digest -> digest.total(total[0]));
  }

  static Trial churn(int n) {
    Table table = new Table(FOUR, n);
    return Trial.of(() -> table.fill(n), table::digest)
        .undoneBy(
            () -> {
              // Past the middle, entity i is in the row of the one whose gap it filled.
              for (int i = 0; i < n; i++) {
                table.remove(Math.min(i, n - 1 - i));
              }
            });
  }

  private static Trial fewChanges(int n, int[] written) {
    Table table = Table.filled(FOUR, n);
    Vectors position = table.position;
    return Trial.of(
        () -> {
          for (int row : written) {
            position.x[row] += 1;
          }
          for (int i = 0; i < n; i++) {
            table.rotation.set(i, position.x[i], position.y[i], position.z[i]);
          }
        },
        table::digest);
  }

  private static Trial schedule(int n) {
    Table table = Table.filled(Start.HEALTH, n);
    float[] health = table.health;
    return Trial.of(
        () -> {
          for (int system = 0; system < Rules.SMALL_SYSTEMS; system++) {
            addTo(health, system);
          }
        },
        table::digest);
  }

  private static void addTo(float[] values, float amount) {
    for (int i = 0; i < values.length; i++) {
      values[i] += amount;
    }
  }

  private static Trial mixedFrame(int n) {
    RawFrame frame = new RawFrame(n);
    return Trial.of(frame::run, frame::digest);
  }

  private static Trial heavy(int n, int threads) {
    Table table = Table.filled(FOUR, n);
    float[] x = table.position.x;
    float[] dx = table.velocity.x;
    return Trial.of(
        () ->
            IntStream.range(0, threads)
                .parallel()
                .forEach(
                    part -> {
                      for (int i = n * part / threads, end = n * (part + 1) / threads;
                          i < end;
                          i++) {
                        x[i] = Rules.heavy(x[i], dx[i]);
                      }
                    }),
        table::digest);
  }

  private static Trial rollback(int n) {
    Table table = Table.filled(FOUR, n);
    float[][] live = table.columns();
    float[][] kept = new float[live.length][n];
    return Trial.of(() -> copy(live, kept), table::digest)
        .disturbedBy(table::move)
        .undoneBy(() -> copy(kept, live));
  }

  private static void copy(float[][] from, float[][] to) {
    for (int i = 0; i < from.length; i++) {
      System.arraycopy(from[i], 0, to[i], 0, from[i].length);
    }
  }

  private static Trial saveLoad(int n, boolean synced) {
    Table table = Table.filled(FOUR, n);
    float[][] columns = table.columns();
    RawFile file = new RawFile();
    return Trial.of(() -> file.write(columns, synced), table::digest)
        .disturbedBy(table::move)
        .undoneBy(() -> file.read(columns));
  }
}
