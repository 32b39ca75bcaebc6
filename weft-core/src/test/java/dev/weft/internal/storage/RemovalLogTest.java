package dev.weft.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.Rng;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RemovalLogTest {
  private record Kept(RemovalLog.Memory memory, long tick, long from, List<Entity> entries) {}

  @Test
  void aLogGoesBackAndForthBetweenCapturesEvenAfterItHasWrapped() {
    Rng rng = new Rng(1);
    RemovalLog log = new RemovalLog();
    List<Kept> kept = new ArrayList<>();
    long tick = 0;
    for (int round = 0; round < 150; round++) {
      tick++;
      int most = round < 50 ? 100 : rng.pick(List.of(1, 600, RemovalLog.LIMIT));
      for (int left = rng.nextInt(most); left > 0; left--) {
        log.add(rng.nextLong(), tick);
      }
      if (rng.chance(0.6) || kept.isEmpty()) {
        long from = 0;
        while (!log.covers(from)) {
          from++;
        }
        kept.add(new Kept(log.capture(), tick, from, log.since(from, "")));
      } else {
        Kept one = rng.pick(kept);
        log = rng.chance(0.1) ? new RemovalLog() : log;
        log.restore(one.memory());
        tick = one.tick();
        assertThat(log.since(one.from(), "").equals(one.entries())).isTrue();
      }
      if (kept.size() > 12) {
        kept.remove(rng.nextInt(kept.size()));
      }
    }
  }
}
