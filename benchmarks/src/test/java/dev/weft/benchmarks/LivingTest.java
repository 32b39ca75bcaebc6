package dev.weft.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LivingTest {
  static Stream<Arguments> worlds() {
    return Stream.of(Workload.values())
        .filter(row -> row.group().hasLivingWorld())
        .flatMap(row -> Stream.of(1, 16, 256).map(tables -> Arguments.of(row, tables)));
  }

  @ParameterizedTest
  @MethodSource("worlds")
  void thePeersHaveWeftsDataAfterEveryFrame(Workload row, int tables) {
    List<Long> weft = history(row, Entry.WEFT, tables);
    assertThat(weft).doesNotHaveDuplicates();
    List<String> others =
        Contenders.all().stream()
            .filter(entry -> entry.workload() == row && !entry.contender().equals(Entry.WEFT))
            .map(Entry::contender)
            .toList();
    assertThat(others).anyMatch(Entry::isPeer);
    for (String other : others) {
      assertThat(history(row, other, tables)).as(other).isEqualTo(weft);
    }
  }

  /** Long enough for statuses and bullets to run out, and for newborns to die. */
  private static List<Long> history(Workload row, String contender, int tables) {
    Trial trial = Contenders.get(new Seat(row, contender)).setUp().trial(500, tables);
    List<Long> digests = new ArrayList<>(List.of(trial.digest()));
    for (int frame = 0; frame < 15; frame++) {
      trial.operate();
      digests.add(trial.digest());
    }
    return digests;
  }
}
