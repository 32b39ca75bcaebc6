package dev.weft.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContendersTest {
  /**
   * {@link LivingTest} has the rows of the living world, and the rows with a set-up have tests of
   * their own.
   */
  static Stream<Workload> rows() {
    return Stream.of(Workload.values())
        .filter(row -> !row.group().hasLivingWorld() && !row.group().needsSetUp());
  }

  static Stream<Named<Entry>> entries() {
    return rows()
        .flatMap(row -> entriesOf(row).stream().skip(1))
        .map(entry -> Named.of(entry.workload().label() + " " + entry.contender(), entry));
  }

  /** The first is the raw arrays or, on a row without them, Weft used plainly. */
  private static List<Entry> entriesOf(Workload row) {
    return Contenders.all().stream().filter(entry -> entry.workload() == row).toList();
  }

  @ParameterizedTest
  @MethodSource("entries")
  void everyContenderHasTheDataOfTheFirstAfterEveryStep(Entry entry) {
    assertThat(history(entry)).isEqualTo(history(entriesOf(entry.workload()).get(0)));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void doingNothingWouldShow(Workload row) {
    assertThat(Set.copyOf(history(entriesOf(row).get(0)))).hasSizeGreaterThan(1);
  }

  @Test
  void everyLibraryHasTheMixedFrameThatWarmsItsJvm() {
    assertThat(Contenders.all().stream().filter(e -> e.workload() == Workload.MIXED_FRAME))
        .extracting(Entry::contender)
        .containsAll(rows().flatMap(row -> entriesOf(row).stream()).map(Entry::library).toList());
  }

  @Test
  void dominionCanMakeMoreWorldsThanItHasLoggingSlots() {
    Trial trial = Contenders.get(new Seat(Workload.INSERT, "dominion")).trial(1);
    for (int i = 0; i < 1_100; i++) {
      trial.operate();
      trial.discard().run();
    }
    trial.operate();
    assertThat(trial.digest()).isNotZero();
  }

  private static List<Long> history(Entry entry) {
    Trial trial = entry.trial(Math.min(entry.workload().entities(), 3_000));
    // Long enough, in the mixed frame, for entities spawned by commands to die in their turn.
    int operations = entry.workload() == Workload.MIXED_FRAME ? 120 : 3;
    List<Long> digests = new ArrayList<>(List.of(trial.digest()));
    for (int i = 0; i < operations; i++) {
      for (Runnable step : List.of(trial.run(), trial.disturb(), trial.undo())) {
        step.run();
        digests.add(trial.digest());
      }
      trial.discard().run();
    }
    return digests;
  }
}
