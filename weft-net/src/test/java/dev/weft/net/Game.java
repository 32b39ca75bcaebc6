package dev.weft.net;

import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.Spatial;
import dev.weft.Storage;
import dev.weft.net.Protocol.Delivery;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Types of every kind that can be replicated, and a protocol of them. */
final class Game {
  @Component
  @Spatial(cell = 20)
  record Place(float x, float y) {}

  enum Mood {
    CALM,
    CROSS
  }

  record Span(short low, double high) {}

  @Component
  @Requires(Shield.class)
  record Stats(byte level, long score, Mood mood, Span span, String title, boolean rare) {}

  @Component(storage = Storage.SPARSE)
  record Shield(int points) {}

  record Secret(long code) {}

  @Component
  record Aim(Entity target) {}

  record Badge(@Indexed(unique = true) int number) {}

  @Relationship(onTargetDespawn = Relationship.Policy.REMOVE, oneToOne = true)
  record Rides(Entity mount) {}

  sealed interface Item {}

  record Sword(int edge) implements Item {}

  record Leash(Entity pet) implements Item {}

  record Bag(List<Item> items, Map<String, Integer> coins, Optional<Mood> wish) {}

  static final class Counter {
    int count;
  }

  record Likes(int amount) {}

  record Unlisted(int value) {}

  @Component
  record Stick(byte x, byte y) {
    Stick {
      if (Math.abs(x) > 1 || Math.abs(y) > 1) {
        throw new IllegalArgumentException("too fast");
      }
    }
  }

  record Chat(String text, Entity about) {}

  record Ping(int number) {}

  static final List<Class<?>> PUBLIC =
      List.of(
          Place.class,
          Stats.class,
          Shield.class,
          Aim.class,
          Badge.class,
          Rides.class,
          Bag.class,
          Counter.class,
          ChildOf.class,
          Owner.class,
          Disabled.class);

  private Game() {}

  static Protocol.Builder protocol() {
    return Protocol.builder()
        .replicate(PUBLIC.toArray(new Class<?>[0]))
        .ownerOnly(Secret.class)
        .links(Likes.class)
        .quantise(Place.class, 0, 4_000, 1 / 16.0)
        .toServer(Delivery.RELIABLE, Chat.class)
        .toClients(Delivery.RELIABLE, Chat.class)
        .toServer(Delivery.UNRELIABLE, Ping.class)
        .toClients(Delivery.UNRELIABLE, Ping.class);
  }

  @EcsSystem
  static Place walk(Place place, Stick stick) {
    return new Place(place.x() + 0.3f * stick.x(), place.y() + 0.3f * stick.y());
  }
}
