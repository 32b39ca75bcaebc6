package dev.weft.internal.spi;

import dev.weft.App;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a module can do to a world beyond its public methods. It belongs to the world's thread.
 * Entities are given as {@link Handles}, and naming a component type makes the world meet it.
 */
public interface WorldAccess {
  /**
   * A superclass of {@code World}, which keeps the way to its access out of users' sight.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a type.
  abstract class Holder {
    private @Nullable WorldAccess access;

    protected Holder() {}

    protected abstract WorldAccess newAccess();
  }

  /**
   * A component type's storage and rules.
   *
   * @param validatesWrites whether it is a relationship or has a unique index
   * @param links its sources by target, if it is a relationship
   * @param holdsTargets whether it keeps its targets from being despawned
   * @param required the types that it requires directly
   */
  record TypeRules(
      boolean sparse,
      boolean validatesWrites,
      @Nullable LinkOrder links,
      boolean holdsTargets,
      List<Class<?>> required) {}

  /** A relationship's sources in the order attached. Entities are slots, and -1 is none. */
  interface LinkOrder {
    int target(int source);

    int first(int target);

    int next(int source);

    /** Puts an attached source behind the other sources of its target. */
    void moveLast(int source);
  }

  static WorldAccess of(Holder world) {
    synchronized (world) {
      if (world.access == null) {
        world.access = world.newAccess();
      }
      return world.access;
    }
  }

  /** The component types that the world has met, in that order. */
  List<Class<?>> componentTypes();

  /** The resource types that it has met, present or not, in the order of their names. */
  List<Class<?>> resourceTypes();

  /** The types of event that have been sent, read, declared or observed. */
  Set<Class<?>> eventTypes();

  TypeRules rules(Class<?> type);

  boolean isTransient(Class<?> type);

  /** Whether a class has been marked as opaque on this world. */
  boolean isOpaque(Class<?> type);

  /** The types of many-to-many link that the world has met, in the order of their names. */
  List<Class<?>> linkTypes();

  /** The links from an entity, transient ones too, by type and then in the order linked. */
  List<StoredLink> linksFrom(long entity);

  /** The target of a relationship's value, or none. */
  long target(Class<?> relationship, Object value);

  /** Whether two values of a type that validates writes have different targets or unique keys. */
  boolean claimsDiffer(Class<?> type, Object one, Object other);

  /** How many slots have ever been handed out. */
  int slots();

  /** The entity that lives in a slot, or none. */
  long at(int slot);

  /** The handles that the next so many spawns will get. */
  long[] upcoming(int count);

  /** The types that a living entity has, in the order of their names. */
  List<Class<?>> typesOf(long entity);

  /** When a component that an entity has was last written. */
  long changeTick(long entity, Class<?> type);

  /** A number that orders the components of a type as they lie in memory. */
  long position(long entity, Class<?> type);

  /** Every table and sparse set, with empty and transient ones. Good until the world changes. */
  List<WorldData.Table> tables();

  /** Opens a feed of what happens from now on to entities, and to components of these types. */
  default ChangeFeed changes(Supplier<? extends Collection<Class<?>>> types) {
    return changes(types, List.of());
  }

  /** The same, and to the many-to-many links of some types. */
  ChangeFeed changes(Supplier<? extends Collection<Class<?>>> types, List<Class<?>> linkTypes);

  TypeReader reader(Class<?> type);

  /** Refuses an action, named as a verb phrase, from an ordinary system. */
  void requireOwner(String action);

  /** Runs work that calls users' code, and refuses any structural change before or during it. */
  <T> T withFixedStructure(String action, Supplier<T> work);

  boolean hasQueuedCommands();

  /** All the state that is not transient. It points at live arrays, so read it at once. */
  WorldData read();

  /** A column with room for so many rows, to fill and pass to {@link #load}. */
  StoredColumn newColumn(Class<?> type, int rows);

  /**
   * Checks data against the world's rules, and puts it in place now or at the end of the running
   * frame. The world takes over the arrays. The caller has checked that the slots agree with the
   * rows, and that each type lies in a table or a sparse set as this world keeps it.
   */
  void load(WorldData data, Runnable afterwards);

  /** How often a load or a restore has replaced the state. Ticks do not compare across that. */
  long replacements();

  /** A random number, never 0, that tells this world's entities from others. A load renews it. */
  long origin();

  /**
   * Throws the refusal that some changes would meet together, if any, and makes none of them.
   *
   * @param values by type and entity, a new value or, for a removal, null
   * @return the entities that would despawn, with those that their relationships take along
   */
  Set<Long> validate(
      Set<Long> spawned, Set<Long> despawned, Map<Class<?>, Map<Long, @Nullable Object>> values);

  /**
   * Spawns entities that refer to each other, all or none, and returns their handles.
   *
   * @param members gives the entities and their links, from the handles that they will have
   * @param attached for a relationship, the numbers of its sources in the order to attach them
   */
  long[] spawnLinked(
      int count, Function<long[], EntityGroup> members, Map<Class<?>, int[]> attached);

  /** The app that runs the world, if any. */
  @Nullable AttachedApp app();

  /** The app that runs the world, or {@code app-closed} if that is not this one. */
  AttachedApp require(App app);
}
