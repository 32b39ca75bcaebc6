package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.save.Herd.Hidden;
import dev.weft.save.Herd.Spot;
import dev.weft.save.SaveFormat.Form;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads and deltas in a process whose heap is full but for a little, and then a little more. */
class ShortOfMemoryTest {
  private static final int BLOCK = 1 << 15;

  /** Each round has one part in so many more memory than the last. */
  private static final int FINENESS = 3;

  private static final Deque<byte[]> BALLAST = new ArrayDeque<>(4_096);

  @ParameterizedTest
  @ValueSource(strings = {"BINARY", "JSON", "DELTA"})
  void runningOutOfMemoryChangesNothing(String what) throws IOException {
    assertThat(Child.output(Child.start(List.of(), ShortOfMemoryTest.class, what), 600))
        .isEqualToIgnoringNewLines("[done, save-too-large]");
  }

  public static void main(String[] args) {
    Set<String> outcomes = new TreeSet<>();
    // The first round has ample memory, so that no class is first used when there is none.
    attempt(args[0], Integer.MAX_VALUE);
    for (int free = 2; !outcomes.contains("done"); free += 1 + free / FINENESS) {
      outcomes.add(attempt(args[0], free));
    }
    System.out.println(outcomes);
  }

  private static String attempt(String what, int freeBlocks) {
    World source = new World();
    World world = new World();
    DeltaWriter writer = new DeltaWriter(Herd.FORMAT, source, Herd.TYPES);
    Replica replica = new Replica(Herd.FORMAT, world);
    Entity parent = source.spawn();
    Entity replaced = source.spawn(new Spot(1, 1));
    replica.apply(writer.next());
    source.despawn(replaced);
    source.builder().insert(new Spot(2, 2)).insert(new ChildOf(parent)).spawn(1_000);
    source.builder().insert(new Hidden()).spawn(3_000);
    boolean delta = what.equals("DELTA");
    byte[] bytes = delta ? writer.next() : Trips.bytes(Herd.FORMAT, source, Form.valueOf(what));
    Runnable action =
        delta ? () -> replica.apply(bytes) : () -> Herd.FORMAT.load(world, Trips.in(bytes));
    long before = world.stateHash();
    String outcome = withLittleMemory(freeBlocks, action);
    if (!outcome.equals("done")) {
      assertThat(world.stateHash()).as("%s, %d blocks", outcome, freeBlocks).isEqualTo(before);
      assertThat(replica.local(replaced)).isPresent();
    }
    if (delta) {
      if (replica.needsFull()) {
        replica.apply(writer.full());
      }
      assertThat(world.entityCount()).isEqualTo(source.entityCount());
      assertThat(Herd.describe(world, replica::source))
          .isEqualTo(Herd.describe(source, Optional::of));
    } else if (outcome.equals("done")) {
      assertThat(world.stateHash()).isEqualTo(source.stateHash());
    }
    return outcome;
  }

  private static String withLittleMemory(int freeBlocks, Runnable action) {
    try {
      while (true) {
        BALLAST.add(new byte[BLOCK]);
      }
    } catch (OutOfMemoryError full) {
      for (int left = freeBlocks; left > 0 && !BALLAST.isEmpty(); left--) {
        BALLAST.removeLast();
      }
    }
    try {
      action.run();
      return "done";
    } catch (WeftException refused) {
      return refused.code();
    } finally {
      BALLAST.clear();
    }
  }
}
