package dev.weft.internal.state;

import dev.weft.App;
import dev.weft.Relationship;
import dev.weft.internal.access.MarkFeed;
import dev.weft.internal.access.StoredTypeReader;
import dev.weft.internal.rules.ChangeValidator;
import dev.weft.internal.rules.LinkSet;
import dev.weft.internal.rules.Relation;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.ChangeFeed;
import dev.weft.internal.spi.EntityGroup;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.TypeReader;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.RemovalLog;
import dev.weft.internal.storage.Store;
import dev.weft.internal.world.Kernel;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers the other modules' requests, each from the part of the world that knows. */
public final class StateAccess implements WorldAccess {
  private final Kernel kernel;
  private final Store store;
  private final WorldState state;

  /** 0 until it is first needed, since most worlds never write a delta. */
  private long origin;

  public StateAccess(Kernel kernel, WorldState state) {
    this.kernel = kernel;
    this.state = state;
    store = kernel.store;
  }

  private static List<Class<?>> classes(List<ComponentType<?>> types) {
    return types.stream().<Class<?>>map(type -> type.javaType).collect(Unmodifiable.list());
  }

  @Override
  public List<Class<?>> componentTypes() {
    return classes(store.types.all);
  }

  @Override
  public List<Class<?>> resourceTypes() {
    return kernel.resources.slots().stream()
        .<Class<?>>map(slot -> slot.type)
        .collect(Unmodifiable.list());
  }

  @Override
  public Set<Class<?>> eventTypes() {
    Set<Class<?>> types = new HashSet<>(kernel.events.types());
    types.addAll(kernel.observers.triggerTypes());
    return types;
  }

  @Override
  public TypeRules rules(Class<?> javaType) {
    ComponentType<?> type = store.types.of(javaType);
    Relation<?> relation = type.hasHooks ? kernel.rules.of(type).relation() : null;
    boolean holds = relation != null && relation.policy == Relationship.Policy.REFUSE;
    List<Class<?>> required = new ArrayList<>();
    kernel.rules.requirements(type).forEach(requirement -> required.add(requirement.type()));
    return new TypeRules(type.sparse != null, type.validatesWrites, type.links, holds, required);
  }

  @Override
  public boolean isTransient(Class<?> type) {
    return store.types.isTransient(type);
  }

  @Override
  public boolean isOpaque(Class<?> type) {
    return store.types.isOpaque(type);
  }

  @Override
  public List<Class<?>> linkTypes() {
    return Arrays.stream(kernel.rules.links.sets())
        .<Class<?>>map(LinkSet::javaType)
        .collect(Unmodifiable.list());
  }

  @Override
  public List<StoredLink> linksFrom(long entity) {
    return kernel.rules.links.from(entity);
  }

  @Override
  public long target(Class<?> relationship, Object value) {
    return kernel.rules.target(store.types.of(relationship), value);
  }

  @Override
  public boolean claimsDiffer(Class<?> type, Object one, Object other) {
    return kernel.rules.of(store.types.of(type)).claimsDiffer(one, other);
  }

  @Override
  public int slots() {
    return store.entities.issued;
  }

  @Override
  public long at(int slot) {
    return store.entities.at(slot);
  }

  @Override
  public long[] upcoming(int count) {
    return store.entities.upcoming(count);
  }

  @Override
  public List<Class<?>> typesOf(long entity) {
    return classes(store.typesOf(entity));
  }

  @Override
  public long changeTick(long entity, Class<?> type) {
    Cells<?> column = store.types.of(type).cells(store.entities.table(entity));
    return store.ticks.capture().tickOf(column.changed.get((int) position(entity, type)));
  }

  @Override
  public long position(long entity, Class<?> javaType) {
    ComponentType<?> type = store.types.of(javaType);
    int table = type.sparse == null ? store.entities.table(entity) : 0;
    return (long) table << 32 | type.row(entity, table, store.entities);
  }

  @Override
  public List<WorldData.Table> tables() {
    List<WorldData.Table> tables = new ArrayList<>();
    store.forEachRowSet(
        rows ->
            tables.add(
                new WorldData.Table(
                    List.of(rows.columns), rows.entities, rows.size, rows.bytes())));
    return tables;
  }

  @Override
  public ChangeFeed changes(
      Supplier<? extends Collection<Class<?>>> types, List<Class<?>> linkTypes) {
    Map<Class<?>, RemovalLog> linkLogs = new LinkedHashMap<>();
    linkTypes.forEach(type -> linkLogs.put(type, kernel.rules.links.of(type).changedSources()));
    return new MarkFeed(store, types, linkLogs);
  }

  @Override
  public TypeReader reader(Class<?> type) {
    return new StoredTypeReader(store.types.of(type), store.entities);
  }

  @Override
  public void requireOwner(String action) {
    kernel.guard.owner(action);
  }

  @Override
  public <T> T withFixedStructure(String action, Supplier<T> work) {
    kernel.guard.structure(action);
    return kernel.guard.withFixedStructure(work);
  }

  @Override
  public boolean hasQueuedCommands() {
    return !kernel.flusher.queue.isEmpty();
  }

  @Override
  public WorldData read() {
    return state.view().toData();
  }

  @Override
  public StoredColumn newColumn(Class<?> type, int rows) {
    return store.types.of(type).detachedColumn(rows);
  }

  @Override
  public void load(WorldData data, Runnable afterwards) {
    state.load(
        data,
        () -> {
          origin = 0;
          afterwards.run();
        });
  }

  @Override
  public long replacements() {
    return store.replacements.value;
  }

  @Override
  public long origin() {
    if (origin == 0) {
      origin = new SecureRandom().nextLong() | 1;
    }
    return origin;
  }

  @Override
  public Set<Long> validate(
      Set<Long> spawned, Set<Long> despawned, Map<Class<?>, Map<Long, @Nullable Object>> values) {
    return new ChangeValidator(store, kernel.rules, spawned::contains).checkAll(despawned, values);
  }

  @Override
  public long[] spawnLinked(
      int count, Function<long[], EntityGroup> members, Map<Class<?>, int[]> attached) {
    return kernel.linkedSpawn().spawn(count, members, attached);
  }

  @Override
  public @Nullable AttachedApp app() {
    return kernel.app();
  }

  @Override
  public AttachedApp require(App app) {
    AttachedApp attached = kernel.app();
    if (attached == null || !attached.isOf(app)) {
      throw Refusals.appClosed("use it");
    }
    return attached;
  }
}
