package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.access.Queries;
import dev.weft.internal.change.Cloner;
import dev.weft.internal.change.DeadlineScheduler;
import dev.weft.internal.change.Despawner;
import dev.weft.internal.change.Edit;
import dev.weft.internal.change.Editor;
import dev.weft.internal.change.Observers;
import dev.weft.internal.change.Spawner;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.ThreadClaim;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.state.Dump;
import dev.weft.internal.state.StateAccess;
import dev.weft.internal.state.WorldState;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Types;
import dev.weft.internal.world.Front;
import dev.weft.internal.world.Kernel;
import dev.weft.internal.world.TypeRegistration;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Entities, their components, and resources. A world works by itself, or inside an app.
 *
 * <p>A refused operation throws {@link WeftException} and changes nothing. Worlds share no state.
 * One thread at a time owns a world; the app lends it to workers only where that is safe.
 *
 * <p>Each method names its own codes. Besides those, any may fail with {@code null-argument}; one
 * that changes the world, with {@code world-write} from an ordinary system or an observer; and one
 * that spawns, despawns, adds or removes, with {@code structural-change-in-iteration} from a loop.
 *
 * <pre>{@code
 * record Health(int points) {}
 *
 * World world = new World();
 * Entity hero = world.spawn(new Health(10), new Name("hero"));
 * world.update(hero, Health.class, health -> new Health(health.points() - 3));
 * assert world.get(hero, Health.class).points() == 7;
 * }</pre>
 */
// The superclass is hidden from users, and a ThreadClaim is never used inside its try block.
@SuppressWarnings({"exports", "try"})
public final class World extends Front implements ReadWorld {
  private final Kernel kernel = Kernel.of(this);

  // Copied from the kernel, which saves the hottest paths one load.
  private final Guard guard = kernel.guard;
  private final Store store = kernel.store;
  private final Spawner spawner = kernel.spawner;
  private final Despawner despawner = kernel.despawner;
  private final Observers observers = kernel.observers;
  private final Editor editor = kernel.editor;

  // Made on first use, so that a program which copies no value does not load the code for it.
  private @Nullable WorldState state;
  private @Nullable Cloner cloner;

  /** Creates an empty world. */
  public World() {}

  /**
   * Spawns an entity with these components and {@link Bundle}s.
   *
   * @throws WeftException {@code null-component}, {@code not-a-component}, {@code
   *     duplicate-component}, {@code ambiguous-type}, {@code dead-entity}, {@code duplicate-key} or
   *     {@code relationship-taken}
   */
  public Entity spawn(Object... components) {
    try (ThreadClaim unused = guard.claim()) {
      return Entity.fromLong(spawner.spawn(components));
    }
  }

  /**
   * Spawns a prefab and its children, with components that replace or add to the root's own.
   *
   * @throws WeftException {@code prefab-too-large}, {@code bad-prefab-parameter}, {@code
   *     dead-entity}, {@code duplicate-key} or {@code relationship-taken}
   */
  public Entity spawn(Prefab prefab, Object... overrides) {
    try (ThreadClaim unused = guard.claim()) {
      return new PrefabTree(prefab, overrides).spawn(this);
    }
  }

  /** Starts to describe an entity, or a batch of them, one component at a time. */
  public EntityBuilder builder() {
    return kernel.newBatch();
  }

  /**
   * Despawns an entity, and treats what is related to it by each relationship's policy.
   *
   * @return whether it was alive
   * @throws WeftException {@code despawn-refused}
   */
  public boolean despawn(Entity entity) {
    try (ThreadClaim unused = guard.claim()) {
      return despawner.despawn(handle(entity), false);
    }
  }

  /** Despawns every entity, whatever the relationships' policies. Resources and events stay. */
  public void clear() {
    try (ThreadClaim unused = guard.claim()) {
      despawner.clear();
    }
  }

  /**
   * Reorders the entities that have a {@link Spatial} component by where they are, so that
   * neighbours lie together in memory. Loops then visit them in that order. In a large world, call
   * it every few dozen steps, so that questions to the {@link Space} miss the caches less.
   *
   * @throws WeftException {@code no-space}, {@code bad-space} for a sparse type, {@code
   *     structural-change-in-iteration}
   */
  public void sortBySpace(Class<?> type) {
    try (ThreadClaim unused = guard.claim()) {
      kernel.sortBySpace(given(type, "type"));
    }
  }

  /** Frees empty tables and spare capacity. It never changes what a run does next. */
  public void trim() {
    try (ThreadClaim unused = guard.claim()) {
      kernel.trim();
    }
  }

  /**
   * Adds or overwrites a component, or each one in a {@link Bundle}.
   *
   * @throws WeftException {@code dead-entity}, {@code null-component}, {@code not-a-component},
   *     {@code ambiguous-type}, {@code hierarchy-cycle}, {@code duplicate-key} or {@code
   *     relationship-taken}
   */
  public void insert(Entity entity, Object component) {
    try (ThreadClaim unused = guard.claim()) {
      editor.insert(handle(entity), component, false);
    }
  }

  /**
   * Adds or overwrites a component under an explicit type, such as an interface.
   *
   * @throws WeftException {@code dead-entity}, {@code null-component}, {@code not-a-component},
   *     {@code hierarchy-cycle}, {@code duplicate-key} or {@code relationship-taken}
   */
  public <T> void insert(Entity entity, Class<T> type, T component) {
    try (ThreadClaim unused = guard.claim()) {
      editor.insert(handle(entity), given(type, "type"), component, false);
    }
  }

  /**
   * Adds a component, or each one in a {@link Bundle}, unless the entity has it.
   *
   * @return whether anything was added
   * @throws WeftException {@code dead-entity}, {@code null-component}, {@code not-a-component},
   *     {@code ambiguous-type}, {@code hierarchy-cycle}, {@code duplicate-key} or {@code
   *     relationship-taken}
   */
  public boolean insertIfAbsent(Entity entity, Object component) {
    try (ThreadClaim unused = guard.claim()) {
      return editor.insertIfAbsent(handle(entity), component, false);
    }
  }

  /**
   * As {@link #insert(Entity, Object)}, but only if the entity is alive, and no relationship or
   * unique index would refuse it. So of two workers who claim one thing, the second gets nothing.
   *
   * @return whether it was inserted
   * @throws WeftException {@code null-component}, {@code not-a-component} or {@code ambiguous-type}
   */
  public boolean tryInsert(Entity entity, Object component) {
    try (ThreadClaim unused = guard.claim()) {
      return editor.tryInsert(handle(entity), component);
    }
  }

  /**
   * Adds or overwrites those of a prefab's own components that are {@link Transient}, and no
   * others. After a load, this gives an entity back the part of its definition that was not saved.
   *
   * @throws WeftException {@code dead-entity}
   */
  public void insertTransient(Entity entity, Prefab prefab) {
    new PrefabTree(given(prefab, "prefab"), new Object[0])
        .insertTransient(this, given(entity, "entity"));
  }

  /**
   * Overwrites a component with a function of its value, and returns the new value.
   *
   * @throws WeftException {@code dead-entity}, {@code missing-component}, {@code null-component},
   *     {@code hierarchy-cycle}, {@code duplicate-key} or {@code relationship-taken}
   */
  public <T> T update(Entity entity, Class<T> type, UnaryOperator<T> change) {
    given(change, "change");
    T value = change.apply(get(entity, type));
    insert(entity, type, value);
    return value;
  }

  /**
   * Removes a component.
   *
   * @return whether the entity was alive and had it
   */
  public boolean remove(Entity entity, Class<?> type) {
    try (ThreadClaim unused = guard.claim()) {
      return editor.remove(handle(entity), given(type, "type"), false);
    }
  }

  /** Starts several changes to one entity, which {@link EntityEdit#apply} makes in one move. */
  public EntityEdit edit(Entity entity) {
    return new Edit(editor, handle(entity));
  }

  /**
   * Marks a component as changed, after a mutable object was changed in place.
   *
   * @throws WeftException {@code dead-entity} or {@code missing-component}
   */
  public void markChanged(Entity entity, Class<?> type) {
    lookup(given(type, "type")).markChanged(given(entity, "entity"));
  }

  /**
   * Declares a component type, so that all its subtypes count as it, and offers the options that
   * the annotations do. A type that needs neither need not be registered.
   *
   * @throws WeftException {@code not-a-component} or {@code type-in-use}
   */
  public <T> Registration<T> register(Class<T> type) {
    given(type, "type");
    guard.structure("register a type");
    Types types = store.types;
    return new TypeRegistration<>(types.declare(type), types, guard, kernel.rules, observers);
  }

  /** Does for a component, resource or event type what {@link Transient} does. */
  public void markTransient(Class<?> type) {
    given(type, "type");
    guard.direct("mark a type as transient");
    store.types.markTransient(type);
    state().values.forget();
  }

  /** Does for a class and its subtypes what {@link Opaque} does, wherever their values are. */
  public void markOpaque(Class<?> type) {
    given(type, "type");
    guard.direct("mark a type as opaque");
    store.types.markOpaque(type);
  }

  /**
   * Does what {@link LinkType} does.
   *
   * @throws WeftException {@code bad-link} or {@code type-in-use}
   */
  public void registerLink(Class<?> type, Relationship.Policy onTargetDespawn) {
    guard.structure("register a type");
    kernel.rules.links.declare(given(type, "type"), given(onTargetDespawn, "onTargetDespawn"));
  }

  @Override
  public <T> LinksMut<T> links(Class<T> type) {
    return kernel.rules.links.access(kernel.scope, given(type, "type"), true);
  }

  @Override
  public boolean isAlive(Entity entity) {
    return store.entities.isAlive(handle(entity));
  }

  @Override
  public int entityCount() {
    return store.entities.alive;
  }

  @Override
  public List<Entity> entities() {
    return store.list();
  }

  @Override
  public boolean has(Entity entity, Class<?> type) {
    return store.has(handle(entity), typeOf(type));
  }

  @Override
  public <T> T get(Entity entity, Class<T> type) {
    return store.get(handle(entity), typeOf(type));
  }

  @Override
  public <T> Optional<T> find(Entity entity, Class<T> type) {
    return Optional.ofNullable(store.find(handle(entity), typeOf(type)));
  }

  @Override
  public <T> LookupMut<T> lookup(Class<T> type) {
    return kernel.queries.lookup(given(type, "type"));
  }

  @Override
  public <R> Query<R> rows(Class<R> type) {
    return kernel.queries.rows(given(type, "type"));
  }

  @Override
  public <A> Selection.Of1<A> query(Class<A> a) {
    return kernel.queries.select(kernel.scope, given(a, "a"));
  }

  @Override
  public <A, B> Selection.Of2<A, B> query(Class<A> a, Class<B> b) {
    return kernel.queries.select(kernel.scope, given(a, "a"), given(b, "b"));
  }

  @Override
  public <A, B, C> Selection.Of3<A, B, C> query(Class<A> a, Class<B> b, Class<C> c) {
    return kernel.queries.select(kernel.scope, given(a, "a"), given(b, "b"), given(c, "c"));
  }

  @Override
  public <T> Index<T> index(Class<T> type) {
    return kernel.rules.index(kernel.scope, given(type, "type"), null, type);
  }

  @Override
  public <K> Index<K> index(Class<?> type, String field, Class<K> key) {
    return kernel.rules.index(
        kernel.scope, given(type, "type"), given(field, "field"), given(key, "key"));
  }

  @Override
  public <P> Space<P> space(Class<P> type) {
    return kernel.rules.space(kernel.scope, given(type, "type"));
  }

  @Override
  public long changeTick() {
    return kernel.scope.callerTick();
  }

  /** Moves on to the next change tick and returns it. An app does this by itself. */
  public long advanceTick() {
    guard.direct("advance the tick");
    return store.ticks.advance();
  }

  @Override
  public List<Entity> removedSince(Class<?> type, long tick) {
    return typeOf(type).removals.since(tick, "removals of " + type.getSimpleName());
  }

  @Override
  public List<Entity> despawnedSince(long tick) {
    return store.despawns.since(tick, "despawns");
  }

  /**
   * Stores the one value of its class, replacing any other.
   *
   * @throws WeftException {@code null-resource} or {@code not-a-resource}
   */
  public void insertResource(Object resource) {
    kernel.resources.insert(resource);
  }

  /**
   * Stores a resource under an explicit type, such as an interface.
   *
   * @throws WeftException {@code null-resource}
   */
  public <R> void insertResource(Class<R> type, R resource) {
    kernel.resources.insert(given(type, "type"), resource);
  }

  @Override
  public <R> R resource(Class<R> type) {
    return kernel.resources.get(given(type, "type"));
  }

  @Override
  public <R> Optional<R> findResource(Class<R> type) {
    return Optional.ofNullable(kernel.resources.find(given(type, "type")));
  }

  /**
   * Removes and returns a resource.
   *
   * @throws WeftException {@code missing-resource}
   */
  public <R> R takeResource(Class<R> type) {
    R resource = resource(type);
    kernel.resources.remove(type);
    return resource;
  }

  /** Removes and returns a resource, if there is one. */
  public <R> Optional<R> tryTakeResource(Class<R> type) {
    Optional<R> resource = findResource(type);
    kernel.resources.remove(type);
    return resource;
  }

  @Override
  public boolean resourceChangedSince(Class<?> type, long tick) {
    return kernel.resources.changedSince(given(type, "type"), tick);
  }

  /** Returns the world's own queue, which {@link #applyCommands} applies, as an app does too. */
  public Commands commands() {
    return kernel.flusher.commands;
  }

  /**
   * Applies the queued commands, and those that they queue, up to five million of the latter.
   *
   * @throws WeftException {@code command-loop}
   */
  public void applyCommands() {
    kernel.flusher.flush();
  }

  /** Returns how many commands have been skipped because their entity had died. */
  public long skippedCommands() {
    return kernel.flusher.skipped();
  }

  /**
   * Sends an event, which readers can see at once.
   *
   * @throws WeftException {@code not-an-event} or {@code ambiguous-event-type}
   */
  public void send(Object event) {
    guard.owner("send an event");
    kernel.events.channelOf(event).send(event);
  }

  /**
   * Sends an event under an explicit type, such as an interface.
   *
   * @throws WeftException {@code not-an-event}
   */
  public <E> void send(Class<E> type, E event) {
    given(type, "type");
    guard.owner("send an event");
    E checked = type.cast(Events.requireEvent(event));
    kernel.events.channelFor(type).send(checked);
  }

  /**
   * Returns a new reader, at the oldest live event of a type. It keeps no event alive.
   *
   * @throws WeftException {@code event-type-conflict}
   */
  public <E> EventReader<E> reader(Class<E> type) {
    given(type, "type");
    guard.owner("make an event reader");
    return kernel.events.channel(type).cursor();
  }

  /** Returns the events of a type that were sent during the previous frame. */
  public <E> List<E> previousEvents(Class<E> type) {
    given(type, "type");
    guard.owner("read events");
    return kernel.events.channel(type).previousFrame();
  }

  /**
   * Returns the one reader of all that a render event's queue has accumulated.
   *
   * @throws WeftException {@code not-a-render-event}
   */
  public <E> EventReader<E> renderEvents(Class<E> type) {
    given(type, "type");
    guard.owner("take a render queue");
    return kernel.events.renderQueue(type);
  }

  /**
   * Does what {@link EventType} does. Events that are queued stay.
   *
   * @throws WeftException {@code event-type-conflict}
   */
  public void registerEvent(Class<?> type) {
    given(type, "type");
    guard.direct("register an event type");
    kernel.events.register(type, false);
  }

  /**
   * Does what {@link EventType} with {@code render} does, for the events sent from now on.
   *
   * @throws WeftException {@code event-type-conflict}
   */
  public void registerRenderEvent(Class<?> type) {
    given(type, "type");
    guard.direct("register an event type");
    kernel.events.register(type, true);
  }

  /** Ends a frame of events; those of the frame before it die. An app does this by itself. */
  public void updateEvents() {
    guard.direct("end a frame of events");
    kernel.events.endFrame();
  }

  /** Returns how many frames of events have ended. */
  public long eventEpoch() {
    return kernel.events.epoch();
  }

  /**
   * Sends an event once the {@link Clock} resource shows this many seconds, or more.
   *
   * @throws WeftException {@code bad-time} or {@code not-an-event}
   */
  public Deadline scheduleAt(double time, Object event) {
    return kernel.deadlineScheduler.schedule(DeadlineScheduler.Request.at(time, event));
  }

  /**
   * Sends an event so many seconds from now, by the {@link Clock} resource, which must be there.
   *
   * @throws WeftException {@code bad-time}, {@code not-an-event} or {@code missing-resource}
   */
  public Deadline scheduleAfter(double seconds, Object event) {
    return kernel.deadlineScheduler.schedule(DeadlineScheduler.Request.after(seconds, event));
  }

  /** Cancels a deadline, and returns whether it was pending. */
  public boolean cancel(Deadline deadline) {
    return kernel.deadlineScheduler.cancel(given(deadline, "deadline"));
  }

  /** Returns whether a deadline has been scheduled, and has neither fired nor been cancelled. */
  public boolean isPending(Deadline deadline) {
    return kernel.deadlines.isPending(given(deadline, "deadline").id());
  }

  /** Fires the deadlines that are due, and returns how many. An app does this by itself. */
  public int fireDeadlines() {
    return kernel.deadlineScheduler.fire(null);
  }

  /** Fires the deadlines of one event type that are due, and returns how many. */
  public int fireDeadlines(Class<?> type) {
    return kernel.deadlineScheduler.fire(given(type, "type"));
  }

  /** Observes a component being added to any entity. */
  public <T> Observer.Subscription onAdd(Class<T> type, Observer<T> observer) {
    return observers.onAdd(null, given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes a component being added to one entity.
   *
   * @throws WeftException {@code dead-entity}
   */
  public <T> Observer.Subscription onAdd(Entity entity, Class<T> type, Observer<T> observer) {
    return observers.onAdd(
        given(entity, "entity"), given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes a component being replaced on any entity by {@code insert}, {@code update} or an edit,
   * directly or as a command. Views, raw arrays, lookups and the results of loops do not count.
   */
  public <T> Observer.Subscription onOverwrite(Class<T> type, Observer.Overwrite<T> observer) {
    return observers.onOverwrite(null, given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes a component being replaced on one entity.
   *
   * @throws WeftException {@code dead-entity}
   */
  public <T> Observer.Subscription onOverwrite(
      Entity entity, Class<T> type, Observer.Overwrite<T> observer) {
    return observers.onOverwrite(
        given(entity, "entity"), given(type, "type"), given(observer, "observer"));
  }

  /** Observes a component being removed from any entity, by a despawn too. */
  public <T> Observer.Subscription onRemove(Class<T> type, Observer<T> observer) {
    return observers.onRemove(null, given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes a component being removed from one entity, by a despawn too.
   *
   * @throws WeftException {@code dead-entity}
   */
  public <T> Observer.Subscription onRemove(Entity entity, Class<T> type, Observer<T> observer) {
    return observers.onRemove(
        given(entity, "entity"), given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes entities that begin to match a {@link Row} type, from now on. The row must need some
   * component, and cannot have a variant, a change filter or a required {@link Via}.
   *
   * @throws WeftException {@code not-a-row} or {@code bad-row}
   */
  public Observer.Subscription onEnter(Class<?> row, Observer.Match observer) {
    given(observer, "observer");
    return kernel.matchObservers.add(kernel.queries.specOf(given(row, "row")), true, observer);
  }

  /**
   * As {@link #onEnter(Class, Observer.Match)}, for a selection.
   *
   * @throws WeftException {@code bad-row}
   */
  public Observer.Subscription onEnter(Selection<?> selection, Observer.Match observer) {
    given(observer, "observer");
    return kernel.matchObservers.add(Queries.specOf(given(selection, "selection")), true, observer);
  }

  /**
   * Observes entities that cease to match a {@link Row} type, from now on. The row must need some
   * component, and cannot have a variant, a change filter or a required {@link Via}.
   *
   * @throws WeftException {@code not-a-row} or {@code bad-row}
   */
  public Observer.Subscription onExit(Class<?> row, Observer.Match observer) {
    given(observer, "observer");
    return kernel.matchObservers.add(kernel.queries.specOf(given(row, "row")), false, observer);
  }

  /**
   * As {@link #onExit(Class, Observer.Match)}, for a selection.
   *
   * @throws WeftException {@code bad-row}
   */
  public Observer.Subscription onExit(Selection<?> selection, Observer.Match observer) {
    given(observer, "observer");
    return kernel.matchObservers.add(
        Queries.specOf(given(selection, "selection")), false, observer);
  }

  /** Observes every despawn. */
  public Observer.Subscription onDespawn(Observer.Despawn observer) {
    return observers.onDespawn(null, given(observer, "observer"));
  }

  /**
   * Observes one entity's despawn.
   *
   * @throws WeftException {@code dead-entity}
   */
  public Observer.Subscription onDespawn(Entity entity, Observer.Despawn observer) {
    return observers.onDespawn(given(entity, "entity"), given(observer, "observer"));
  }

  /** Observes triggers of a type and its subtypes, wherever they are aimed. */
  public <E> Observer.Subscription on(Class<E> type, Observer.Triggered<E> observer) {
    return observers.on(null, given(type, "type"), given(observer, "observer"));
  }

  /**
   * Observes the triggers of a type and its subtypes that reach one entity.
   *
   * @throws WeftException {@code dead-entity}
   */
  public <E> Observer.Subscription on(
      Entity entity, Class<E> type, Observer.Triggered<E> observer) {
    return observers.on(given(entity, "entity"), given(type, "type"), given(observer, "observer"));
  }

  /** Runs an event's observers now, with no target. */
  public void trigger(Object event) {
    observers.trigger(null, given(event, "event"), false);
  }

  /**
   * Runs an event's observers now, those of the target included.
   *
   * @throws WeftException {@code dead-entity}
   */
  public void trigger(Entity target, Object event) {
    observers.trigger(given(target, "target"), given(event, "event"), false);
  }

  /**
   * Triggers an event on an entity and then on each ancestor, until an observer stops it.
   *
   * @throws WeftException {@code dead-entity}
   */
  public void bubble(Entity target, Object event) {
    observers.trigger(given(target, "target"), given(event, "event"), true);
  }

  @Override
  public List<Entity> sources(Entity target, Class<?> relationship) {
    return kernel.hierarchy.sources(
        given(target, "target").toLong(), given(relationship, "relationship"));
  }

  @Override
  public List<Entity> children(Entity parent) {
    return sources(parent, ChildOf.class);
  }

  @Override
  public List<Entity> ancestors(Entity entity) {
    return kernel.hierarchy.ancestors(handle(entity));
  }

  @Override
  public List<Entity> descendants(Entity entity) {
    return kernel.hierarchy.descendants(handle(entity));
  }

  @Override
  public Optional<Entity> findByPath(String path) {
    return kernel.hierarchy.follow(null, given(path, "path"), index(Name.class));
  }

  @Override
  public Optional<Entity> findByPath(Entity from, String path) {
    return kernel.hierarchy.follow(given(from, "from"), given(path, "path"), index(Name.class));
  }

  @Override
  public EntityInfo inspect(Entity entity) {
    return Dump.entityInfo(store, given(entity, "entity"));
  }

  @Override
  public List<TableInfo> tables() {
    return Dump.tableInfos(store);
  }

  /**
   * Spawns a deep copy of an entity and of its descendants, and returns the copy of the entity,
   * which gets the same parent. References and links among them lead to the copies. Transient
   * components are left out.
   *
   * @throws WeftException {@code dead-entity}, {@code uncopyable-value}, {@code duplicate-key} or
   *     {@code relationship-taken}
   */
  public Entity cloneEntity(Entity entity) {
    try (ThreadClaim unused = guard.claim()) {
      if (cloner == null) {
        cloner = kernel.newCloner(state().values);
      }
      return Entity.fromLong(cloner.cloneTree(handle(entity)));
    }
  }

  /**
   * Moves an entity and its descendants to another world, all or none, and returns its handle
   * there. Here they are despawned, but their values are not discarded. References among them lead
   * to the moved ones. Any other reference becomes a dead handle, and such a relationship or link
   * is left out. A value that may hold a reference is copied as for a clone; any other moves as it
   * is.
   *
   * @throws WeftException {@code dead-entity}, {@code despawn-refused}, {@code uncopyable-value},
   *     {@code duplicate-key} or {@code same-world}
   */
  public Entity moveEntity(Entity entity, World destination) {
    if (given(destination, "destination").equals(this)) {
      throw new WeftException(
          "same-world",
          "Cannot move " + entity + " to the world that it is in.",
          "Name another world. To give it another parent, insert a ChildOf.");
    }
    try (ThreadClaim unused = guard.claim();
        ThreadClaim alsoUnused = destination.guard.claim()) {
      return Entity.fromLong(
          kernel.newMover(state().values).move(handle(entity), destination.kernel.linkedSpawn()));
    }
  }

  /**
   * Copies all that is not transient, with what the app remembers if there is one.
   *
   * @throws WeftException {@code uncopyable-value} or {@code value-too-deep}
   */
  public Snapshot snapshot() {
    return snapshot(new Snapshot());
  }

  /**
   * Takes a snapshot into the arrays of an earlier one, which is faster, and returns that.
   *
   * @throws WeftException {@code uncopyable-value} or {@code value-too-deep}
   */
  public Snapshot snapshot(Snapshot reuse) {
    given(reuse, "reuse");
    state().record(reuse);
    return reuse;
  }

  /**
   * Goes back to a snapshot, without running observers. Transient resources stay, as do the
   * transient components of the entities that stay. From a system it happens at the frame's end.
   *
   * @throws WeftException {@code snapshot-mismatch}
   */
  public void restore(Snapshot snapshot) {
    try (ThreadClaim unused = guard.claim()) {
      state().restore(given(snapshot, "snapshot"));
    }
  }

  /**
   * Returns a hash of all that decides what the simulation does next, the same on every JVM. It
   * leaves out what is transient, cosmetic random streams, frames and change ticks.
   *
   * @throws WeftException {@code unhashable-value} or {@code value-too-deep}
   */
  public long stateHash() {
    return state().hash();
  }

  /**
   * Lists where this world and another differ, in all that {@link #stateHash} covers.
   *
   * @throws WeftException {@code unhashable-value} or {@code value-too-deep}
   */
  public List<Difference> diff(World other) {
    return state().diff(given(other, "other").state());
  }

  /**
   * Says how snapshots and clones copy a type and its subtypes. The identity function declares that
   * it never changes.
   */
  public <T> void registerCopier(Class<T> type, UnaryOperator<T> copy) {
    guard.direct("register a copier");
    state().values.register(given(type, "type"), given(copy, "copy"), null);
  }

  /** Says how a type is copied, and how it counts in the state hash. */
  public <T> void registerCopier(
      Class<T> type, UnaryOperator<T> copy, ToLongFunction<? super T> hash) {
    guard.direct("register a copier");
    state().values.register(given(type, "type"), given(copy, "copy"), given(hash, "hash"));
  }

  /** Returns an entity as text for people: a line for each component, and its children. */
  public String dump(Entity entity) {
    return Dump.entity(store, state().values, given(entity, "entity"));
  }

  /** Returns the resources, and the first ten entities of each table, as text for people. */
  public String dump() {
    return Dump.world(store, state().values, kernel.resources);
  }

  /** Returns how many entities and tables there are; {@link #dump()} says more. */
  @Override
  public String toString() {
    return Dump.summary(store);
  }

  /** Returns whether checked mode is on. It starts on when assertions are. */
  public boolean isChecked() {
    return guard.checked;
  }

  /** Turns on or off the costlier checks: for stale views, and for changes to what is read-only. */
  public void setChecked(boolean checked) {
    guard.structure("switch checked mode");
    guard.checked = checked;
  }

  private static long handle(Entity entity) {
    return given(entity, "entity").toLong();
  }

  private <T> ComponentType<T> typeOf(Class<T> type) {
    return store.types.of(given(type, "type"));
  }

  private synchronized WorldState state() {
    if (state == null) {
      state = new WorldState(kernel);
    }
    return state;
  }

  /**
   * For Weft's own modules.
   *
   * @hidden
   */
  @Override
  @SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a method.
  protected WorldAccess newAccess() {
    return new StateAccess(kernel, state());
  }
}
