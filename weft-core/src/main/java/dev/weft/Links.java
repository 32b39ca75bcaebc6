package dev.weft;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Many-to-many links of one type, each from a source to a target and with a value. An ordered pair
 * of entities has at most one. Each method takes constant time for each link that it gives.
 *
 * <p>Take it as a parameter of a system, or get it from the world and keep it. Where a source has
 * only one target, a {@link Relationship} is simpler, and queries can fetch it.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * <pre>{@code
 * record Likes(int amount) {}
 *
 * World world = new World();
 * Entity ann = world.spawn();
 * Entity bob = world.spawn();
 * LinksMut<Likes> likes = world.links(Likes.class);
 * likes.set(ann, bob, new Likes(5));
 * assert likes.get(ann, bob).amount() == 5 && likes.sources(bob).equals(List.of(ann));
 * }</pre>
 *
 * @param <T> the type of the links' values; see {@link LinkType}
 */
public interface Links<T> {
  /** Returns a link's value, or fails with {@code missing-link}. */
  T get(Entity source, Entity target);

  /** Returns a link's value, if there is such a link. */
  Optional<T> find(Entity source, Entity target);

  /** Returns whether there is a link from the source to the target. */
  boolean has(Entity source, Entity target);

  /** Returns how many links of this type there are. */
  int count();

  /** Returns a copy of the list of a source's targets, in the order linked. */
  List<Entity> targets(Entity source);

  /** Returns a copy of the list of a target's sources, in the order linked. */
  List<Entity> sources(Entity target);

  /**
   * Visits a source's targets with their values, in the order linked. Adding or removing a link of
   * this type meanwhile is {@code structural-change-in-iteration}; replacing a value is allowed.
   */
  void forEachTarget(Entity source, BiConsumer<Entity, ? super T> action);

  /** As {@link #forEachTarget}, for a target's sources. */
  void forEachSource(Entity target, BiConsumer<Entity, ? super T> action);
}
