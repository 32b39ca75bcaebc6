package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Component;
import dev.weft.Difference;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Rng;
import dev.weft.Snapshot;
import dev.weft.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ValuesTest {
  enum Colour {
    RED,
    GREEN {}
  }

  record Box(Object content) {}

  @Component
  record Pack(int size, List<String> items, Colour colour) {}

  static final class Node {
    Node next;
    int value;
    transient Object cache;
  }

  static final class Counter {
    private final int[] count;

    Counter(int[] count) {
      this.count = count;
    }
  }

  static final class Stubborn {
    int value;

    Stubborn(String text) {
      if (text.isEmpty()) {
        throw new IllegalArgumentException("empty");
      }
      value = text.length();
    }
  }

  private final World world = new World();

  private static long hashOf(Object content) {
    World holder = new World();
    holder.insertResource(new Box(content));
    return holder.stateHash();
  }

  private Object throughSnapshot(Object content) {
    world.insertResource(new Box(content));
    world.restore(world.snapshot());
    return world.resource(Box.class).content();
  }

  @Test
  void aMutableFieldIsNotSharedWithTheSnapshotInEitherDirection() {
    Entity entity = world.spawn(new Pack(1, new ArrayList<>(List.of("rope")), Colour.GREEN));
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 2; round++) {
      world.get(entity, Pack.class).items().add("lamp");
      world.restore(snapshot);
      assertThat(world.get(entity, Pack.class).items()).containsExactly("rope");
    }
  }

  @Test
  void containersKeepTheirClassContentAndOrder() {
    TreeSet<String> backwards = new TreeSet<>(Comparator.reverseOrder());
    backwards.addAll(List.of("a", "b"));
    List<Object> containers =
        List.of(
            backwards,
            new ArrayDeque<>(List.of(2, 1)),
            new PriorityQueue<>(List.of(3, 1, 2)),
            new LinkedHashSet<>(List.of("z", "a")),
            new HashMap<>(Map.of(1, "one")),
            new EnumMap<>(Map.of(Colour.GREEN, 1)),
            new TreeMap<>(Map.of("k", 1L)),
            EnumSet.of(Colour.RED),
            Arrays.asList(1, null),
            BitSet.valueOf(new long[] {5}),
            new StringBuilder("text").reverse(),
            new AtomicInteger(4));
    for (Object container : containers) {
      Object copy = throughSnapshot(container);
      assertThat(copy)
          .isNotSameAs(container)
          .hasSameClassAs(container)
          .hasToString(container.toString());
      assertThat(hashOf(copy)).isEqualTo(hashOf(container));
    }
  }

  @Test
  void whatCannotChangeIsShared() {
    Runnable lambda = () -> {};
    for (Object value :
        List.of(List.of(1), Map.of("a", new Box("b")), java.time.LocalDate.EPOCH, lambda, world)) {
      assertThat(throughSnapshot(value)).isSameAs(value);
    }
  }

  @Test
  void aReadOnlyViewIsCopiedBecauseWhatIsBehindItCanChange() {
    List<Integer> behind = new ArrayList<>(List.of(1));
    Object copy = throughSnapshot(Collections.unmodifiableList(behind));
    behind.clear();
    assertThat(copy).isEqualTo(List.of(1));
  }

  @Test
  void cyclesAndAliasesSurvive() {
    Node ring = new Node();
    ring.next = new Node();
    ring.next.next = ring;
    ring.cache = new Random();
    Entity entity = world.spawn(ring.next);
    long hash = hashOf(ring);
    Node copy = (Node) throughSnapshot(ring);
    assertThat(copy).isNotSameAs(ring).isSameAs(copy.next.next);
    assertThat(world.get(entity, Node.class)).isSameAs(copy.next);
    assertThat(copy.cache).isNull();
    assertThat(hashOf(copy)).isEqualTo(hash);
  }

  @Test
  void aClassWhoseConstructorTakesItsFieldsIsCopied() {
    Counter counter = new Counter(new int[] {1});
    Counter copy = (Counter) throughSnapshot(counter);
    counter.count[0] = 2;
    assertThat(copy.count).containsExactly(1);
  }

  static final class Sack {
    final List<String> items;
    int room;

    Sack(int capacity, String first) {
      items = new ArrayList<>(List.of(first));
      room = 100 / capacity;
    }
  }

  @Test
  void aClassWithAnyOtherConstructorIsCopied() {
    Sack pack = new Sack(4, "rope");
    Sack copy = (Sack) throughSnapshot(pack);
    pack.items.clear();
    assertThat(copy.items).containsExactly("rope");
    assertThat(copy.room).isEqualTo(25);
  }

  @Test
  void anAppCountsInTheHashOnlyOnceItHasMoved() {
    long alone = new World().stateHash();
    assertThat(new App().world().stateHash()).isEqualTo(alone);
    App stepped = new App();
    stepped.step(1);
    assertThat(List.of(new App(), stepped, new App().paused(true), new App().timeScale(2)))
        .extracting(app -> app.world().stateHash())
        .doesNotHaveDuplicates();
    assertThat(stepped.world().diff(new App().world())).hasSize(1);
  }

  @Test
  void aMutableObjectThatCannotBeCopiedIsAnErrorAndTheBufferStaysWhole() {
    Entity entity = world.spawn();
    Snapshot buffer = world.snapshot();
    world.despawn(entity);
    int[] captured = {0};
    Runnable closure = () -> captured[0]++;
    for (Object value : List.of(new Random(), new Stubborn("x"), closure)) {
      world.insertResource(new Box(List.of(value)));
      assertThatThrownBy(() -> world.snapshot(buffer))
          .hasMessageContainingAll(
              "[uncopyable-value]", "resource Box", value.getClass().getName());
    }
    assertThatThrownBy(world::stateHash).hasMessageStartingWith("[unhashable-value]");
    world.restore(buffer);
    assertThat(world.entities()).containsExactly(entity);
  }

  @Test
  void aRegisteredCopierAndHashAreUsed() {
    world.registerCopier(
        Stubborn.class, old -> new Stubborn("x".repeat(old.value)), s -> s.value % 2);
    Stubborn copy = (Stubborn) throughSnapshot(new Stubborn("abc"));
    assertThat(copy.value).isEqualTo(3);
    long hash = world.stateHash();
    copy.value = 5;
    assertThat(world.stateHash()).isEqualTo(hash);
    copy.value = 4;
    assertThat(world.stateHash()).isNotEqualTo(hash);
  }

  @Test
  void aFieldOfATransientTypeIsSharedAndNotHashed() {
    world.markTransient(Random.class);
    Random random = new Random(1);
    assertThat(throughSnapshot(random)).isSameAs(random);
    long hash = world.stateHash();
    random.nextInt();
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void aChainPastTheLimitIsRefusedWithoutOverflowingTheStack() {
    Node head = new Node();
    for (int i = 0; i < 100_000; i++) {
      Node next = new Node();
      next.next = head;
      head = next;
    }
    world.insertResource(head);
    assertThatThrownBy(world::snapshot).hasMessageStartingWith("[value-too-deep]");
    assertThatThrownBy(world::stateHash).hasMessageStartingWith("[value-too-deep]");
  }

  @Test
  void streamsThatWereFoundBeforeGoBackWithTheirGenerator() {
    Rng rng = new Rng(7);
    world.insertResource(rng);
    Rng loot = rng.stream("loot");
    Snapshot snapshot = world.snapshot();
    long first = loot.nextLong();
    world.restore(snapshot);
    assertThat(loot.nextLong()).isEqualTo(first);
    assertThat(world.resource(Rng.class)).isSameAs(rng);
    long hash = world.stateHash();
    rng.cosmetic("sparks").nextLong();
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void theHashGoesByContentAlone() {
    assertThat(hashOf(List.of(1, 2)))
        .isEqualTo(hashOf(new ArrayList<>(List.of(1, 2))))
        .isNotEqualTo(hashOf(List.of(2, 1)));
    assertThat(hashOf(Set.of("a", "b"))).isEqualTo(hashOf(new LinkedHashSet<>(List.of("b", "a"))));
    assertThat(hashOf(Map.of(1, 2))).isNotEqualTo(hashOf(Map.of(2, 1)));
    assertThat(hashOf(Float.intBitsToFloat(0x7fc00001))).isEqualTo(hashOf(Float.NaN));
    assertThat(hashOf(-0.0)).isNotEqualTo(hashOf(0.0));
    assertThat(hashOf(Clock.real())).isEqualTo(hashOf(Clock.real()));
  }

  /** Peers on different JVMs and releases compare hashes, so the number itself is a contract. */
  @Test
  void theHashOfAKnownWorldNeverChanges() {
    Entity parent = world.spawn(new Pack(2, List.of("a"), Colour.GREEN), new Name("pack"));
    world.spawn(new ChildOf(parent), new Box(Set.of(Colour.RED, Colour.GREEN, 1.5f, 'c')));
    world.insertResource(new Rng(3));
    world.send(new Box(Map.of("k", new double[] {0.5})));
    assertThat(world.stateHash()).isEqualTo(-6233560431019556594L);
  }

  @Test
  void theDiffGoesInsideListsMapsAndCycles() {
    World other = new World();
    world.spawn(new Box(Map.of("k", List.of(1, 2))), ring(1));
    other.spawn(new Box(Map.of("k", List.of(1, 3, 4))), ring(2));
    assertThat(world.diff(other))
        .map(Difference::toString)
        .containsExactly(
            "0v1 Box.content[k][1]: 2 here, 3 there",
            "0v1 Box.content[k][2]: (absent) here, 4 there",
            "0v1 Node.value: 1 here, 2 there");
  }

  private static Node ring(int value) {
    Node node = new Node();
    node.value = value;
    node.next = new Node();
    node.next.next = node;
    return node;
  }
}
