package dev.weft.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.WeftException;
import dev.weft.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

/** Copies and hashes of generated graphs. {@code -Dweft.graphs=N} tries more seeds. */
class GeneratedGraphsTest {
  private static final int SEEDS = Integer.getInteger("weft.graphs", 100);

  /** A world whose graph is on the first of three entities, which are its keys too. */
  private record Sample(World world, Entity owner) {
    static Sample of(long seed, long order) {
      World world = new World();
      Entity owner = world.spawn();
      List<Entity> entities = List.of(owner, world.spawn(new ChildOf(owner)), world.spawn());
      world.insert(owner, Graph.of(seed, order, entities));
      return new Sample(world, owner);
    }

    Graph graph() {
      return world.get(owner, Graph.class);
    }
  }

  /** An object with little or nothing to tell it from others. */
  static final class Cell {
    int shade;
    final Set<Cell> neighbours = new HashSet<>();
  }

  private static void forEachSeed(LongConsumer check) {
    for (long seed = 0; seed < SEEDS; seed++) {
      try {
        check.accept(seed);
      } catch (AssertionError | WeftException e) {
        throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
      }
    }
  }

  private static void assertBehavesAsNew(Graph copy, long seed) {
    Graph original = Sample.of(seed, 0).graph();
    assertThat(copy.describe()).isEqualTo(original.describe());
    copy.play(seed);
    original.play(seed);
    assertThat(copy.describe()).isEqualTo(original.describe());
  }

  @Test
  void aRestoredGraphBehavesAsTheOriginalEachTime() {
    forEachSeed(
        seed -> {
          Sample sample = Sample.of(seed, 0);
          long hash = sample.world.stateHash();
          Snapshot snapshot = sample.world.snapshot();
          assertBehavesAsNew(sample.graph(), seed);
          for (int round = 0; round < 2; round++) {
            sample.world.restore(snapshot);
            assertThat(sample.world.stateHash()).isEqualTo(hash);
            assertBehavesAsNew(sample.graph(), seed);
          }
        });
  }

  @Test
  void aClonedGraphBehavesAsTheOriginalAndApartFromIt() {
    forEachSeed(
        seed -> {
          Sample sample = Sample.of(seed, 0);
          Entity clone = sample.world.cloneEntity(sample.owner);
          assertBehavesAsNew(sample.world.get(clone, Graph.class), seed);
          assertBehavesAsNew(sample.graph(), seed);
        });
  }

  @Test
  void equalGraphsHashEqually() {
    forEachSeed(
        seed -> {
          World one = Sample.of(seed, 1).world;
          World other = Sample.of(seed, 2).world;
          assertThat(one.stateHash()).isEqualTo(other.stateHash());
          assertThat(one.diff(other)).isEmpty();
        });
  }

  @Test
  void aChangedGraphHashesOtherwise() {
    forEachSeed(
        seed -> {
          Sample sample = Sample.of(seed, 0);
          long hash = sample.world.stateHash();
          sample.graph().play(seed);
          assertThat(sample.world.stateHash()).isNotEqualTo(hash);
        });
  }

  @Test
  void graphsOfObjectsThatLookAlikeHashEqually() {
    forEachSeed(
        seed -> {
          long hash = hashOfCells(seed, 0);
          for (int order = 1; order < 4; order++) {
            assertThat(hashOfCells(seed, order)).isEqualTo(hash);
          }
        });
  }

  /** Some copies of one small pattern, so that there are symmetries, with a few more edges. */
  private static long hashOfCells(long seed, long order) {
    Random random = Graph.random(seed);
    int size = 1 + random.nextInt(4);
    List<Cell> cells = new ArrayList<>();
    for (int i = size * (1 + random.nextInt(4)); i > 0; i--) {
      cells.add(new Cell());
    }
    Collections.shuffle(cells, Graph.random(order));
    Cell root = new Cell();
    for (int edge = random.nextInt(6); edge >= 0; edge--) {
      int from = random.nextInt(size);
      int to = random.nextInt(size + 1);
      int shade = random.nextInt(2);
      for (int base = 0; base < cells.size(); base += size) {
        cells.get(base + from).shade = shade;
        cells.get(base + from).neighbours.add(to == size ? root : cells.get(base + to));
      }
    }
    for (int edge = random.nextInt(3); edge > 0; edge--) {
      Cell from = cells.get(random.nextInt(cells.size()));
      from.neighbours.add(cells.get(random.nextInt(cells.size())));
    }
    root.neighbours.addAll(cells);
    World world = new World();
    world.insertResource(root);
    return world.stateHash();
  }

  private static long digest() {
    long digest = 0;
    for (long seed = 0; seed < 40; seed++) {
      digest = 31 * digest + Sample.of(seed, 0).world.stateHash() + hashOfCells(seed, 0);
    }
    return digest;
  }

  public static void main(String[] arguments) {
    System.out.print(digest());
  }

  @Test
  void anotherProcessGetsTheSameHashes() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process child =
        new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, getClass().getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String printed = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(printed).isEqualTo(Long.toString(digest()));
  }

  /** The build runs on each supported JDK, so one number shows that they agree. */
  @Test
  void everyJdkGetsTheSameHashes() {
    assertThat(digest()).isEqualTo(-8765721030144906760L);
  }
}
