package dev.weft;

import java.util.List;
import java.util.Optional;

/**
 * The reading half of a {@link World}. A system that takes one counts as reading everything, and
 * may run beside other systems that only read. Otherwise it is for the thread that owns the world.
 */
public interface ReadWorld {
  /** Returns whether the entity has been spawned and not despawned. */
  boolean isAlive(Entity entity);

  /** Returns how many entities are alive, disabled ones included. */
  int entityCount();

  /** Returns a copy of the list of all living entities, disabled ones included. */
  List<Entity> entities();

  /** Returns whether the entity is alive and has the component. */
  boolean has(Entity entity, Class<?> type);

  /**
   * Returns a component.
   *
   * @throws WeftException {@code dead-entity} or {@code missing-component}
   */
  <T> T get(Entity entity, Class<T> type);

  /** Returns a component, if the entity is alive and has it. */
  <T> Optional<T> find(Entity entity, Class<T> type);

  /** Returns the fast way to read one type by handle; keep it. */
  <T> Lookup<T> lookup(Class<T> type);

  /** Selects the entities that have a component. */
  <A> Selection.Of1<A> query(Class<A> a);

  /** Selects the entities that have two components. */
  <A, B> Selection.Of2<A, B> query(Class<A> a, Class<B> b);

  /** Selects the entities that have three components. */
  <A, B, C> Selection.Of3<A, B, C> query(Class<A> a, Class<B> b, Class<C> c);

  /**
   * Returns the query for a {@link Row} type. To its added and changed filters everything is new.
   *
   * @throws WeftException {@code not-a-row}
   */
  <R> Query<R> rows(Class<R> type);

  /**
   * Returns the index by a component's whole value; see {@link Indexed}.
   *
   * @throws WeftException {@code no-index}
   */
  <T> Index<T> index(Class<T> type);

  /**
   * Returns the index by a component's field, whose type or its box is {@code key}.
   *
   * @throws WeftException {@code no-index}, {@code bad-index} or {@code unknown-field}
   */
  <K> Index<K> index(Class<?> type, String field, Class<K> key);

  /**
   * Returns the change tick, which stamps each write. It starts at 1, an app advances it after each
   * system, and it has nothing to do with the tick of the fixed step.
   */
  long changeTick();

  /**
   * Returns the entities that a component was removed from after a change tick, oldest first.
   * Despawns are not listed. The log keeps 131,072 entries; asking for more is {@code
   * history-expired}.
   */
  List<Entity> removedSince(Class<?> type, long tick);

  /**
   * Returns the entities despawned after a change tick, under the limit of {@link #removedSince}.
   *
   * @throws WeftException {@code history-expired}
   */
  List<Entity> despawnedSince(long tick);

  /**
   * Returns a resource.
   *
   * @throws WeftException {@code missing-resource}
   */
  <R> R resource(Class<R> type);

  /** Returns a resource, if there is one. */
  <R> Optional<R> findResource(Class<R> type);

  /** Returns whether a resource is there, and was inserted or written after a change tick. */
  boolean resourceChangedSince(Class<?> type, long tick);

  /**
   * Returns the entities whose relationship points at a target, in the order attached.
   *
   * @throws WeftException {@code not-a-relationship}
   */
  List<Entity> sources(Entity target, Class<?> relationship);

  /** Returns an entity's children, in the order attached. */
  List<Entity> children(Entity parent);

  /** Returns an entity's parent, its parent's parent, and so on up to the root. */
  List<Entity> ancestors(Entity entity);

  /** Returns everything below an entity, depth first, each parent before its children. */
  List<Entity> descendants(Entity entity);

  /**
   * Follows a path of {@link Name}s, such as {@code ship/turret}, from an entity that has no
   * parent. Among namesakes it takes the one with the lowest handle that leads to the path's end.
   */
  Optional<Entity> findByPath(String path);

  /** Follows a path of {@link Name}s down from an entity. */
  Optional<Entity> findByPath(Entity from, String path);

  /**
   * Returns all of an entity's components and its location.
   *
   * @throws WeftException {@code dead-entity}
   */
  EntityInfo inspect(Entity entity);

  /** Returns the tables, empty ones included, in the order in which queries visit them. */
  List<TableInfo> tables();

  /** Returns the many-to-many links of a type; keep them. */
  default <T> Links<T> links(Class<T> type) {
    throw Unimplemented.method(this, "links");
  }

  /** Returns the space of a {@link Spatial} component, or fails with {@code no-space}; keep it. */
  default <P> Space<P> space(Class<P> type) {
    throw Unimplemented.method(this, "space");
  }
}
