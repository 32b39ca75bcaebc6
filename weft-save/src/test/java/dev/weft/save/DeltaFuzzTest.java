package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.save.internal.binary.Sink;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeltaFuzzTest {
  private static final int PREFIX = 5;
  private static final int ENVELOPE = 17;

  private final Herd herd = new Herd(3);
  private final DeltaWriter writer = new DeltaWriter(Herd.FORMAT, herd.world, Herd.TYPES);

  private byte[] stirred() {
    herd.stir(120);
    return writer.next();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyCutAndEveryFlippedBitIsRefusedAndChangesNothing(boolean full) {
    World world = new World();
    Replica replica = new Replica(Herd.FORMAT, world);
    replica.apply(stirred());
    byte[] next = stirred();
    byte[] delta = full ? writer.full() : next;
    long hash = world.stateHash();
    for (int at = 0; at < delta.length; at++) {
      byte[] cut = Arrays.copyOf(delta, at);
      assertThatThrownBy(() -> replica.apply(cut)).hasMessageStartingWith("[save-corrupt]");
      boolean layout = at == PREFIX - 1 || (full && at == ENVELOPE + PREFIX - 1);
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        byte[] flipped = delta.clone();
        flipped[at] ^= (byte) (1 << bit);
        assertThatThrownBy(() -> replica.apply(flipped))
            .hasMessageStartingWith(layout ? "[delta-mismatch]" : "[save-corrupt]");
      }
    }
    assertThat(world.stateHash()).isEqualTo(hash);
    replica.apply(delta);
  }

  /** The checksum is made right again, so that the damage reaches the parser and the world. */
  @Test
  void damageBehindAValidChecksumIsRefusedOrAppliedAndAFullDeltaMendsIt() {
    byte[] first = stirred();
    byte[] second = stirred();
    byte[] full = writer.full();
    byte[] bare = Arrays.copyOfRange(full, ENVELOPE, full.length);
    Map<String, String> expected = Herd.describe(herd.world, Optional::of);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Rng rng = new Rng(5);
    Set<String> outcomes = new TreeSet<>();
    for (int round = 0; round < 3000; round++) {
      World world = new World();
      Replica replica = new Replica(Herd.FORMAT, world);
      replica.apply(first);
      long hash = world.stateHash();
      byte[] damaged = mutated(rng.nextBoolean() ? second : bare, rng);
      long allocated = threads.getCurrentThreadAllocatedBytes();
      try {
        replica.apply(damaged);
        outcomes.add("applied");
      } catch (WeftException refused) {
        outcomes.add(refused.code());
        assertThat(world.stateHash()).as(refused.getMessage()).isEqualTo(hash);
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - allocated).isLessThan(8 << 20);
      replica.apply(full);
      assertThat(Herd.describe(world, replica::source)).isEqualTo(expected);
    }
    assertThat(outcomes)
        .contains("applied", "save-corrupt", "bad-value", "delta-conflict", "delta-wrong-base");
  }

  private static byte[] mutated(byte[] delta, Rng rng) {
    List<Integer> payload = new ArrayList<>();
    for (int at = PREFIX + Integer.BYTES; at < delta.length - Integer.BYTES; at++) {
      payload.add((int) delta[at]);
    }
    for (int left = rng.nextInt(1, 4); left > 0; left--) {
      int at = rng.nextInt(payload.size());
      switch (rng.nextInt(5)) {
        case 0 -> payload.set(at, rng.nextInt(256));
        case 1 -> payload.set(at, rng.nextInt(16));
        case 2 -> payload.remove(at);
        case 3 -> payload.addAll(at, List.of(0xff, 0xff, 0xff, 0xff, rng.nextInt(8)));
        default -> payload.addAll(at, Collections.nCopies(rng.nextInt(600), payload.get(at)));
      }
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(delta, 0, PREFIX);
    Sink sink = new Sink(out);
    payload.forEach(sink::writeByte);
    sink.finish();
    return out.toByteArray();
  }
}
