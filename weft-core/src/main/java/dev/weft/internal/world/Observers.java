package dev.weft.internal.world;

import dev.weft.Commands;
import dev.weft.Entity;
import dev.weft.Observer;
import dev.weft.Trigger;
import dev.weft.internal.base.Handles;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Registers observers and runs them. One that throws stops neither the change nor the others; its
 * failure is thrown when the {@link Flusher} settles.
 */
public final class Observers {
  private record Listener<E>(Class<E> type, Observer.Triggered<E> observer) {}

  /** Whether any observer was ever registered. */
  public boolean any;

  private final Kernel kernel;
  private final Commands commands;
  private final Topic<Observer.Despawn> despawns = new Topic<>();
  private final Topic<Listener<?>> triggers = new Topic<>();
  private final Set<Class<?>> triggerTypes = new HashSet<>();
  private final Map<Long, Set<Topic.Entry<?>>> byEntity = new HashMap<>();

  Observers(Kernel kernel) {
    this.kernel = kernel;
    commands = kernel.flusher.observerCommands;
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
    return register(entity, rules(type).onRemove, observer);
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
    kernel.guard.owner("register an observer");
    return kernel.rules.hook(kernel.store.types.of(type));
  }

  private <O> Observer.Subscription register(@Nullable Entity entity, Topic<O> topic, O observer) {
    kernel.guard.owner("register an observer");
    long handle = Handles.pack(entity);
    if (entity != null && !kernel.store.entities.isAlive(handle)) {
      throw Refusals.dead(handle, "observe it");
    }
    Topic.Entry<O> entry = topic.add(handle, observer);
    if (entity != null) {
      byEntity.computeIfAbsent(handle, key -> new HashSet<>()).add(entry);
    }
    if (!any) {
      any = true;
      kernel.rules.version++;
    }
    return () -> {
      kernel.guard.owner("cancel an observer");
      entry.cancel();
      byEntity.computeIfPresent(
          handle, (key, own) -> own.remove(entry) && own.isEmpty() ? null : own);
    };
  }

  /** Ends the observers of an entity that is going. */
  void drop(long entity) {
    Set<Topic.Entry<?>> own = byEntity.isEmpty() ? null : byEntity.remove(entity);
    if (own != null) {
      own.forEach(Topic.Entry::cancel);
    }
  }

  /** Ends the observers of every entity, when all are replaced. */
  public void dropAll() {
    new ArrayList<>(byEntity.keySet()).forEach(this::drop);
  }

  /** Ends the observers of entities that went without a despawn, as in a clear or a restore. */
  public void dropDead() {
    for (long entity : new ArrayList<>(byEntity.keySet())) {
      if (!kernel.store.entities.isAlive(entity)) {
        drop(entity);
      }
    }
  }

  /** Runs the add observers or, if there was a previous value, the overwrite observers. */
  @SuppressWarnings("unchecked")
  <T> void inserted(long entity, ComponentType<T> type, @Nullable Object previous, Object value) {
    if (any && type.hooked) {
      Rules<T> rules = kernel.rules.of(type);
      if (previous == null) {
        fire(rules.onAdd.all(entity), o -> o.observe(Entity.fromLong(entity), (T) value, commands));
      } else {
        fire(
            rules.onOverwrite.all(entity),
            o -> o.observe(Entity.fromLong(entity), (T) previous, (T) value, commands));
      }
    }
  }

  <T> void removing(long entity, ComponentType<T> type) {
    if (any && type.hooked) {
      fire(
          kernel.rules.of(type).onRemove.all(entity),
          o -> o.observe(Entity.fromLong(entity), kernel.store.get(entity, type), commands));
    }
  }

  void despawning(long entity) {
    fire(despawns.all(entity), o -> o.observe(Entity.fromLong(entity), commands));
  }

  /** Global observers run once, at the target; after it only each ancestor's own run. */
  public void trigger(@Nullable Entity target, Object event, boolean bubbles) {
    kernel.guard.direct("trigger an event");
    long at = Handles.pack(target);
    if (target != null && !kernel.store.entities.isAlive(at)) {
      throw Refusals.dead(at, "trigger " + ComponentType.name(event.getClass()) + " on it");
    }
    Travelling<?> trigger = new Travelling<>(Objects.requireNonNull(event, "event"), target);
    fire(triggers.all(at), listener -> deliver(listener, trigger));
    while (bubbles && !trigger.stopped && (at = kernel.hierarchy.parent(at)) != Handles.NONE) {
      trigger.current = Entity.fromLong(at);
      fire(triggers.own(at), listener -> deliver(listener, trigger));
    }
    kernel.flusher.settle();
  }

  @SuppressWarnings("unchecked")
  private <E> void deliver(Listener<E> listener, Travelling<?> trigger) {
    if (listener.type().isInstance(trigger.event)) {
      listener.observer().observe((Trigger<E>) trigger, commands);
    }
  }

  private <O> void fire(List<Topic.Entry<O>> entries, Consumer<O> call) {
    Guard guard = kernel.guard;
    for (int i = 0; i < entries.size(); i++) {
      Topic.Entry<O> entry = entries.get(i);
      if (entry.active) {
        guard.unsettled = true;
        guard.observers++;
        try {
          call.accept(entry.observer);
        } catch (Throwable failure) {
          kernel.flusher.observerFailures.add(failure);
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
