package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.World;
import java.util.ArrayList;
import java.util.List;

/** What the tests of single copies share. */
abstract class CopyCase {
  record Held(List<Object> values) {}

  final World world = new World();

  /** Puts the values through a snapshot together, and checks that the hash stays. */
  Restored restored(Object... values) {
    world.insertResource(new Held(new ArrayList<>(List.of(values))));
    long hash = world.stateHash();
    world.restore(world.snapshot());
    assertThat(world.stateHash()).isEqualTo(hash);
    return new Restored(world.resource(Held.class).values());
  }

  void assertRefused(String reason, Object... values) {
    world.insertResource(new Held(List.of(values)));
    assertThatThrownBy(world::snapshot)
        .hasMessageContainingAll("[uncopyable-value]", "resource Held", reason);
  }

  static long hashOf(Object value) {
    World holder = new World();
    holder.insertResource(new Held(List.of(value)));
    return holder.stateHash();
  }

  record Restored(List<Object> values) {
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T at(int index) {
      return (T) values.get(index);
    }
  }
}
