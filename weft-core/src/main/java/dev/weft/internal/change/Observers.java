package dev.weft.internal.change;

import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.Observer;
import dev.weft.Trigger;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.ObserverList;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.rules.Rules;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Registers observers and runs them. One that throws stops neither the change nor the others; its
 * failure is thrown when the change ends, in {@link Guard#settle}.
 */
public final class Observers {
  private record Listener<E>(Class<E> type, Observer.Triggered<E> observer) {}

  /** Calls one kind of observer. It captures nothing, so running observers makes no garbage. */
  private interface Call<O, V> {
    void run(O observer, long entity, @Nullable V previous, @Nullable V value, Observers owner);
  }

  /** The commands that observers have queued, which wait until the change is over. */
  final CommandQueue queue = new CommandQueue();

  /** What observers have thrown, which waits likewise. */
  public final Failures failures = new Failures();

  private final Store store;
  private final Guard guard;
  private final RuleRegistry registry;
  private final Hierarchy hierarchy;
  private final Commands commands;
  private final ObserverList<Observer.Despawn> despawns = new ObserverList<>();
  private final ObserverList<Listener<?>> triggers = new ObserverList<>();
  private final List<ComponentType<?>> removalsObserved = new ArrayList<>();
  private final Set<Class<?>> triggerTypes = new HashSet<>();
  private final Map<Long, Set<ObserverList.Entry<?>>> byEntity = new HashMap<>();
  private boolean any;
  private @Nullable Consumer<Observer.Subscription> onRegistration;

  public Observers(Store store, Guard guard, RuleRegistry registry, Hierarchy hierarchy) {
    this.store = store;
    this.guard = guard;
    this.registry = registry;
    this.hierarchy = hierarchy;
    commands = new WorldCommands(store.entities, guard, queue, true);
  }

  /** Whether any observer was ever registered. */
  boolean any() {
    return any;
  }

  public <T> Observer.Subscription onAdd(
      @Nullable Entity entity, Class<T> type, Observer<T> observer) {
    return register(entity, rules(type).onAdd, observer);
  }

  public <T> Observer.Subscription onOverwrite(
      @Nullable Entity entity, Class<T> type, Observer.Overwrite<T> observer) {
    return register(entity, rules(type).onOverwrite, observer);
  }

  public <T> Observer.Subscription onRemove(
      @Nullable Entity entity, Class<T> type, Observer<T> observer) {
    Rules<T> rules = rules(type);
    if (!removalsObserved.contains(rules.type)) {
      removalsObserved.add(rules.type);
    }
    return register(entity, rules.onRemove, observer);
  }

  public Observer.Subscription onDespawn(@Nullable Entity entity, Observer.Despawn observer) {
    return register(entity, despawns, observer);
  }

  public <E> Observer.Subscription on(
      @Nullable Entity entity, Class<E> type, Observer.Triggered<E> observer) {
    Observer.Subscription subscription = register(entity, triggers, new Listener<>(type, observer));
    triggerTypes.add(type);
    return subscription;
  }

  /** The types of trigger that have ever been observed. */
  public List<Class<?>> triggerTypes() {
    return List.copyOf(triggerTypes);
  }

  private <T> Rules<T> rules(Class<T> type) {
    guard.owner("register an observer");
    return registry.hook(store.types.of(type));
  }

  private <O> Observer.Subscription register(
      @Nullable Entity entity, ObserverList<O> list, O observer) {
    guard.owner("register an observer");
    long handle = Handles.pack(entity);
    if (entity != null && !store.entities.isAlive(handle)) {
      throw Handles.dead(handle, "observe it");
    }
    ObserverList.Entry<O> entry = list.add(handle, observer);
    if (entity != null) {
      byEntity.computeIfAbsent(handle, key -> new HashSet<>()).add(entry);
    }
    if (!any) {
      any = true;
      registry.observersBegan();
    }
    return registered(
        () -> {
          guard.owner("cancel an observer");
          entry.cancel();
          byEntity.computeIfPresent(
              handle, (key, own) -> own.remove(entry) && own.isEmpty() ? null : own);
        });
  }

  /** Sets what is told of each later subscription, so that a plugin's can be cancelled with it. */
  public void onRegistration(@Nullable Consumer<Observer.Subscription> listener) {
    onRegistration = listener;
  }

  /** Announces a subscription, and returns it. */
  public Observer.Subscription registered(Observer.Subscription subscription) {
    if (onRegistration != null) {
      onRegistration.accept(subscription);
    }
    return subscription;
  }

  /** Ends the observers of an entity that is going. */
  void drop(long entity) {
    Set<ObserverList.Entry<?>> own = byEntity.isEmpty() ? null : byEntity.remove(entity);
    if (own != null) {
      own.forEach(ObserverList.Entry::cancel);
    }
  }

  /** Whether some observer watches one entity. */
  public boolean anyOnEntities() {
    return !byEntity.isEmpty();
  }

  /** Ends the observers of the entities that do not stay. */
  public void keepOnly(LongPredicate stays) {
    for (long entity : new ArrayList<>(byEntity.keySet())) {
      if (!stays.test(entity)) {
        drop(entity);
      }
    }
  }

  /** Runs the add observers or, if there was a previous value, the overwrite observers. */
  @SuppressWarnings({"unchecked", "NullAway"}) // Each call is given the values that it needs.
  <T> void inserted(long entity, ComponentType<T> type, @Nullable Object previous, Object value) {
    if (!any || !type.hasHooks) {
      return;
    }
    Rules<T> rules = registry.of(type);
    if (previous == null) {
      fire(
          rules.onAdd,
          entity,
          true,
          (o, at, none, added, owner) -> o.observe(Entity.fromLong(at), added, owner.commands),
          null,
          (T) value);
    } else {
      fire(
          rules.onOverwrite,
          entity,
          true,
          (o, at, old, now, owner) -> o.observe(Entity.fromLong(at), old, now, owner.commands),
          (T) previous,
          (T) value);
    }
  }

  @SuppressWarnings("NullAway") // The call is given the type.
  <T> void removing(long entity, ComponentType<T> type) {
    if (any && type.hasHooks) {
      fire(
          registry.of(type).onRemove,
          entity,
          true,
          (o, at, none, removed, owner) ->
              o.observe(Entity.fromLong(at), owner.store.get(at, removed), owner.commands),
          null,
          type);
    }
  }

  void matched(ObserverList<Observer.Match> list, long entity) {
    fire(
        list,
        entity,
        true,
        (o, at, none, nothing, owner) -> o.observe(Entity.fromLong(at), owner.commands),
        null,
        null);
  }

  void despawning(long entity) {
    fire(
        despawns,
        entity,
        true,
        (o, at, none, nothing, owner) -> o.observe(Entity.fromLong(at), owner.commands),
        null,
        null);
  }

  /** Whether despawning a living entity of that table may run an observer. */
  boolean seeDespawn(long entity, int table) {
    boolean seen = !despawns.isEmpty();
    for (int i = 0; !seen && i < removalsObserved.size(); i++) {
      seen = removalsObserved.get(i).isOn(entity, table);
    }
    return seen;
  }

  /** Global observers run once, at the target; after it only each ancestor's own run. */
  public void trigger(@Nullable Entity target, Object event, boolean bubbles) {
    guard.direct("trigger an event");
    long at = Handles.pack(target);
    if (target != null && !store.entities.isAlive(at)) {
      throw Handles.dead(at, "trigger " + ComponentType.name(event.getClass()) + " on it");
    }
    Travelling<?> trigger = new Travelling<>(Objects.requireNonNull(event, "event"), target);
    deliver(trigger, at, true);
    while (bubbles && !trigger.stopped && (at = hierarchy.parent(at)) != Handles.NONE) {
      trigger.current = Entity.fromLong(at);
      deliver(trigger, at, false);
    }
    guard.settle();
  }

  @SuppressWarnings("NullAway") // The call is given the trigger.
  private void deliver(Travelling<?> trigger, long at, boolean alsoGlobal) {
    fire(
        triggers,
        at,
        alsoGlobal,
        (listener, entity, none, sent, owner) -> owner.deliver(listener, sent),
        null,
        trigger);
  }

  @SuppressWarnings("unchecked")
  private <E> void deliver(Listener<E> listener, Travelling<?> trigger) {
    if (listener.type().isInstance(trigger.event)) {
      listener.observer().observe((Trigger<E>) trigger, commands);
    }
  }

  /** Runs an entity's observers and perhaps the global ones, in the order registered. */
  private <O, V> void fire(
      ObserverList<O> list,
      long entity,
      boolean alsoGlobal,
      Call<O, V> call,
      @Nullable V previous,
      @Nullable V value) {
    ObserverList.Entries<O> own = list.own(entity);
    ObserverList.Entry<O>[] globals = list.global().items();
    ObserverList.Entry<O>[] owns = own == null ? globals : own.items();
    int globalCount = alsoGlobal ? list.global().size() : 0;
    int ownCount = own == null ? 0 : own.size();
    for (int g = 0, o = 0; g < globalCount || o < ownCount; ) {
      boolean global = o == ownCount || (g < globalCount && globals[g].order < owns[o].order);
      ObserverList.Entry<O> entry = global ? globals[g++] : owns[o++];
      if (entry.isActive()) {
        guard.unsettled = true;
        guard.observers++;
        try {
          call.run(entry.observer, entity, previous, value, this);
        } catch (Throwable failure) {
          failures.add(failure);
        } finally {
          guard.observers--;
        }
      }
    }
  }

  private static final class Travelling<E> implements Trigger<E> {
    final E event;
    final @Nullable Entity target;
    @Nullable Entity current;
    boolean stopped;

    Travelling(E event, @Nullable Entity target) {
      this.event = event;
      this.target = target;
      current = target;
    }

    @Override
    public E event() {
      return event;
    }

    @Override
    public Optional<Entity> target() {
      return Optional.ofNullable(target);
    }

    @Override
    public Optional<Entity> current() {
      return Optional.ofNullable(current);
    }

    @Override
    public void stop() {
      stopped = true;
    }
  }
}
