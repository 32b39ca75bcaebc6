package dev.weft.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ConcurrentReads;
import dev.weft.Entity;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImmutabilityTest {
  enum Side {
    LEFT {},
    RIGHT
  }

  sealed interface Tree {}

  record Leaf(String name, Entity owner, Side side, Integer weight) implements Tree {}

  record Fork(Tree left, Tree right) implements Tree {}

  record Bag(List<String> items) {}

  record Box<T>(T value) {}

  static class Extensible {}

  @ConcurrentReads
  static final class Grid {
    int size;
  }

  record Terrain(Grid grid) {}

  @Test
  void provesRecordsEnumsAndSealedTypesOfImmutableParts() {
    assertThat(List.<Class<?>>of(Tree.class, Fork.class, Side.class, Duration.class, int.class))
        .allMatch(Immutability::isProvable);
  }

  @Test
  void provesNothingThatCouldHideAChange() {
    assertThat(
            List.<Class<?>>of(
                Bag.class, Box.class, Extensible.class, int[].class, Grid.class, Terrain.class))
        .noneMatch(Immutability::isProvable);
  }

  @Test
  void aPromiseAllowsConcurrentReadsOfATypeAndOfItsHolders() {
    assertThat(Immutability.allowsConcurrentReads(Terrain.class)).isTrue();
    assertThat(Immutability.allowsConcurrentReads(Bag.class)).isFalse();
  }
}
