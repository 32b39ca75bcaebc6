package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.io.File;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** Runs out of memory at many points of a world's growth, in a JVM with a small heap. */
class ShortOfMemoryTest {
  private static final int ENTITIES = 20_000;
  private static final int BLOCK = 16 << 10;

  @Component
  record Key(@Indexed int id, double weight) {}

  @Component
  record Load(long grams, float size) {}

  @Component(storage = Storage.SPARSE)
  record Flag(int n) {}

  private enum Growth {
    SPAWN,
    MOVE,
    SPARSE,
    LINK,
    RESTORE
  }

  @Test
  void aChangeThatRunsOutOfMemoryLeavesTheWorldWhole() throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-Xmn2m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                String.join(
                    File.pathSeparator,
                    System.getProperty("java.class.path"),
                    System.getProperty("jdk.module.path", "")),
                ShortOfMemoryTest.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(child.waitFor()).as(output).isZero();
    for (Growth growth : Growth.values()) {
      assertThat(output).contains(growth + " ran short");
    }
  }

  public static void main(String[] args) {
    for (Growth growth : Growth.values()) {
      // With memory to spare first, so that no class is left to load when there is none.
      grow(growth, Integer.MAX_VALUE);
      for (int spare = 2; spare < 100; spare += spare / 2) {
        if (grow(growth, spare)) {
          System.out.println(growth + " ran short with " + spare);
        }
      }
    }
  }

  private static World worldOf(int entities) {
    World world = new World();
    world.setChecked(false);
    for (int i = 0; i < entities; i++) {
      world.spawn(new Key(i % 5_000, i));
      world.advanceTick();
    }
    return world;
  }

  /** Returns whether memory ran out. */
  private static boolean grow(Growth growth, int spareBlocks) {
    World world = worldOf(growth == Growth.SPAWN || growth == Growth.RESTORE ? 10 : ENTITIES);
    List<Entity> entities = world.entities();
    Snapshot larger = growth == Growth.RESTORE ? worldOf(ENTITIES).snapshot() : null;
    assertThat(world.query(Key.class).without(Flag.class).count()).isEqualTo(entities.size());
    IntConsumer change =
        switch (growth) {
          case SPAWN -> i -> world.spawn(new Key(i % 5_000, i), new Flag(i));
          case MOVE -> i -> world.insert(entities.get(i), new Load(i, i));
          case SPARSE -> i -> world.insert(entities.get(i), new Flag(i));
          case LINK -> i -> world.insert(entities.get(i + 1), new ChildOf(entities.get(i / 2)));
          case RESTORE -> i -> world.restore(larger);
        };
    int wanted = growth == Growth.RESTORE ? 1 : ENTITIES - 1;
    long before = world.stateHash();

    int done = changeWithin(spareBlocks, world, change, wanted);

    int seen =
        switch (growth) {
          case SPAWN, SPARSE -> world.query(Flag.class).count();
          case MOVE -> world.query(Load.class).count();
          case LINK -> world.query(ChildOf.class).count();
          case RESTORE -> world.stateHash() == before ? 0 : 1;
        };
    assertThat(seen).as("%s with %d", growth, spareBlocks).isEqualTo(done);
    assertThat(world.index(Key.class, "id", Integer.class).count(3)).isPositive();
    Validator.validate(world);
    return done < wanted;
  }

  private static int changeWithin(int spareBlocks, World world, IntConsumer change, int wanted) {
    List<byte[]> ballast = new ArrayList<>(4096);
    try {
      while (spareBlocks != Integer.MAX_VALUE) {
        ballast.add(new byte[BLOCK]);
      }
    } catch (OutOfMemoryError full) {
      for (int i = 0; i < spareBlocks; i++) {
        ballast.set(i, null);
      }
    }
    int done = 0;
    try {
      for (; done < wanted; done++) {
        change.accept(done);
        world.advanceTick();
      }
    } catch (OutOfMemoryError full) {
      // The change that ran short is not counted as done.
    } finally {
      Reference.reachabilityFence(ballast);
    }
    return done;
  }
}
