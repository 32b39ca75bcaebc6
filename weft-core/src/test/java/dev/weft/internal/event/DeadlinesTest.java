package dev.weft.internal.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Clock;
import dev.weft.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeadlinesTest {
  record Due(int id, double time) {}

  private final Events events = new Events();
  private final Deadlines deadlines = new Deadlines(events);
  private final ReadPosition<Due> reader = events.channel(Due.class).cursor();

  @Test
  void randomSchedulingCancellingAndRestoringMatchesASortedList() {
    Rng rng = new Rng(7);
    List<Due> model = new ArrayList<>();
    for (int id = 0; id < 30_000; id++) {
      double now = Math.floor(id / 50.0);
      Due due = new Due(id, now + rng.nextInt(-1, 20));
      deadlines.schedule(id, due.time(), due);
      model.add(due);
      if (rng.chance(0.4)) {
        int victim = id - rng.nextInt(500);
        assertThat(deadlines.cancel(victim)).isEqualTo(model.removeIf(d -> d.id() == victim));
      }
      if (rng.chance(0.002)) {
        deadlines.restore(deadlines.capture());
      }
      if (rng.chance(0.05)) {
        model.sort(Comparator.comparingDouble(Due::time));
        List<Due> expected = model.stream().filter(d -> d.time() <= now).toList();
        model.subList(0, expected.size()).clear();
        assertThat(deadlines.fire(now)).isEqualTo(expected.size());
        assertThat(reader.read()).containsExactlyElementsOf(expected);
      }
    }
  }

  @Test
  void aMillionDeadlinesFireInOrderWithoutTheCancelledOnes() {
    Rng rng = new Rng(1);
    for (int id = 0; id < 1_000_000; id++) {
      Due due = new Due(id, rng.nextInt(100_000));
      deadlines.schedule(id, due.time(), due);
    }
    for (int id = 0; id < 1_000_000; id += 2) {
      deadlines.cancel(id);
    }
    assertThat(deadlines.fire(100_000)).isEqualTo(500_000);
    List<Due> fired = new ArrayList<>();
    reader.read().forEach(fired::add);
    assertThat(fired)
        .allMatch(due -> due.id() % 2 == 1)
        .isSortedAccordingTo(Comparator.comparingDouble(Due::time).thenComparingInt(Due::id));
    assertThat(deadlines.isEmpty()).isTrue();
  }

  @Test
  void aDelayOfWholeStepsEndsOnThatStepAtAnyTick() {
    double step = 1.0 / 60;
    Clock clock = Clock.simulated();
    for (long tick = 0; tick < 100_000_000; tick += 1 + tick / 500) {
      for (int steps : new int[] {1, 6, 30, 90, 3600}) {
        clock.set(tick * step);
        assertThat(Deadlines.after(clock, steps / 60.0))
            .isLessThanOrEqualTo((tick + steps) * step)
            .isGreaterThan((tick + steps - 1) * step);
      }
    }
  }
}
