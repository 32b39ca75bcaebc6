package dev.weft.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import org.junit.jupiter.api.Test;

class TaskGraphTest {
  @Test
  void aChainTakesOneQuestionForEachTask() {
    int[] asked = {0};
    TaskGraph graph =
        new TaskGraph(1000, (task, earlier) -> ++asked[0] > 0, new BitSet(), new BitSet());
    assertThat(asked[0]).isEqualTo(999);
    assertThat(graph.successors[500]).containsExactly(501);
  }
}
