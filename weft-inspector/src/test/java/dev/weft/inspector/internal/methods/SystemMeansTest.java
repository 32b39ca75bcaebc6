package dev.weft.inspector.internal.methods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemMeansTest {
  private final SystemMeans means = new SystemMeans();

  private void frame(long millis, long steady, long spiky) {
    means.add(
        millis,
        List.of(
            new App.Timing("FIXED", "spiky", "main", 0, spiky),
            new App.Timing("FIXED", "steady", "main", 0, steady)));
  }

  @Test
  void thereIsNoMeanOfLessThanASecond() {
    frame(0, 1, 1);
    assertThat(means.toJson(999).isNull()).isTrue();
  }

  @Test
  void oneSlowFrameDoesNotMakeALeader() {
    for (int i = 0; i < 100; i++) {
      frame(20L * i, 100, i == 99 ? 5_000 : 0);
    }
    assertThat(means.toJson(2_000).get("systems"))
        .extracting(mean -> mean.get("system").asText() + " " + mean.get("meanNanos"))
        .containsExactly("steady 100", "spiky 50");
  }

  @Test
  void oldFramesAreForgotten() {
    for (int second = 0; second < 5; second++) {
      frame(1_000L * second, second == 0 ? 9_000 : 100, 0);
    }
    assertThat(means.toJson(4_000).at("/systems/0/meanNanos").asLong()).isEqualTo(100);
  }
}
