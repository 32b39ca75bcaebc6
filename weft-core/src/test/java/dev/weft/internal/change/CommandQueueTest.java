package dev.weft.internal.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.internal.change.CommandQueue.Op;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Entities;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
  private static CommandQueue inserts(int from, int to) {
    CommandQueue queue = new CommandQueue();
    for (int n = from; n < to; n++) {
      queue.add(Op.INSERT, n, 1).operand("#" + n);
    }
    return queue;
  }

  private static List<String> contents(CommandQueue queue) {
    List<String> lines = new ArrayList<>();
    for (int command = 0; command < queue.size(); command++) {
      lines.add(
          queue.op(command) + " " + queue.entity(command) + " " + queue.operands.array()[command]);
    }
    return lines;
  }

  @Test
  void appendingMovesEveryCommandBehindTheQueuesOwn() {
    CommandQueue queue = inserts(0, 3);
    CommandQueue other = inserts(3, 40);
    queue.append(other);
    assertThat(contents(queue)).isEqualTo(contents(inserts(0, 40)));
    assertThat(other.isEmpty()).isTrue();
    assertThat(queue.isEmpty()).isFalse();
  }

  @Test
  void droppingTheFirstCommandsKeepsTheRestAndLetsGoOfTheirValues() {
    CommandQueue queue = inserts(0, 5);
    queue.dropFirst(2, 2);
    assertThat(contents(queue)).isEqualTo(contents(inserts(2, 5)));
    queue.forget();
    assertThat(queue.operands.array()).containsOnlyNulls();
  }

  @Test
  void discardingGivesBackReservedHandlesAndLeavesTargetsAlive() {
    Entities entities = new Entities();
    long target = entities.reserve();
    entities.place(target, 1, 0);
    long reserved = entities.reserve();
    CommandQueue queue = new CommandQueue();
    queue.add(Op.SPAWN, reserved, 0).add(Op.SPAWN, Handles.NONE, 0).add(Op.DESPAWN, target, 0);
    queue.discard(entities);
    assertThat(queue.isEmpty()).isTrue();
    assertThat(entities.isAlive(target)).isTrue();
    assertThat(entities.reserve()).isEqualTo(Handles.of(Handles.index(reserved), 2));
  }

  @Test
  void aCopyHasCopiesOfValuesAndSharesCode() {
    CommandQueue original = inserts(0, 2);
    original.add(Op.RUN, Handles.NONE, 1).operand("code");
    CommandQueue copy = new CommandQueue();
    copy.appendCopy(original, value -> value + " again");
    assertThat(contents(copy))
        .containsExactly("INSERT 0 #0 again", "INSERT 1 #1 again", "RUN 0 code");
  }
}
