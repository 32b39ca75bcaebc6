package dev.weft;

import java.util.List;

/**
 * The entities whose {@link Relationship} points at a target, as a parameter of a system. It counts
 * as reading that relationship and nothing else. Parallel loops may use it. For many-to-many links,
 * see {@link Links#sources}.
 *
 * <p>Only Weft implements this, and a later release may add methods.
 *
 * @param <R> the relationship, such as {@link ChildOf}
 */
public interface Sources<R> {
  /** Returns a copy of the list of a target's sources, in the order attached. */
  List<Entity> of(Entity target);

  /** Returns how many sources a target has. */
  int count(Entity target);
}
