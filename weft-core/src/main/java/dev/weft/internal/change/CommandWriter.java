package dev.weft.internal.change;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.change.CommandQueue.Op;
import dev.weft.internal.event.Events;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Refusals;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes commands to whichever queue the subclass picks. */
public abstract class CommandWriter implements Commands {
  /** What the commands that change no entity do, in the world that applies them. */
  interface Effects {
    void trigger(@Nullable Entity target, Object event, boolean bubbles);

    void send(Object event);

    void cancel(Deadline deadline);

    void unlink(Entity source, Entity target, Class<?> type);
  }

  private final Entities entities;

  protected CommandWriter(Entities entities) {
    this.entities = entities;
  }

  /** The queue for the calling thread's next command. */
  protected abstract CommandQueue queue();

  /** Returns once the caller may reserve a handle, and get the one that it would on one thread. */
  protected void awaitTurn() {}

  @Override
  public final Entity spawn(Object... components) {
    checkAll(components);
    CommandQueue queue = queue();
    awaitTurn();
    long entity = entities.reserve();
    add(queue, entity, components);
    return Entity.fromLong(entity);
  }

  @Override
  public final void spawnLater(Object... components) {
    checkAll(components);
    add(queue(), Handles.NONE, components);
  }

  private static void add(CommandQueue queue, long entity, Object[] components) {
    queue.add(Op.SPAWN, entity, components.length);
    for (Object component : components) {
      queue.operand(component);
    }
  }

  private static void checkAll(@Nullable Object @Nullable [] components) {
    if (components == null) {
      throw Refusals.nullComponent("a component");
    }
    for (Object component : components) {
      check(component);
    }
  }

  private static void check(@Nullable Object component) {
    if (component == null) {
      throw Refusals.nullComponent("a component");
    }
  }

  @Override
  public final void despawn(Entity entity) {
    queue().add(Op.DESPAWN, given(entity, "entity").toLong(), 0);
  }

  @Override
  public final void insert(Entity entity, Object component) {
    check(component);
    queue().add(Op.INSERT, given(entity, "entity").toLong(), 1).operand(component);
  }

  @Override
  public final <T> void insert(Entity entity, Class<T> type, T component) {
    check(component);
    given(type, "type");
    queue().add(Op.INSERT_AS, given(entity, "entity").toLong(), 2).operand(type).operand(component);
  }

  @Override
  public final void insertIfAbsent(Entity entity, Object component) {
    check(component);
    queue().add(Op.INSERT_IF_ABSENT, given(entity, "entity").toLong(), 1).operand(component);
  }

  @Override
  public final void remove(Entity entity, Class<?> type) {
    given(type, "type");
    queue().add(Op.REMOVE, given(entity, "entity").toLong(), 1).operand(type);
  }

  @Override
  public final void tryInsert(Entity entity, Object component) {
    check(component);
    queue().add(Op.TRY_INSERT, given(entity, "entity").toLong(), 1).operand(component);
  }

  @Override
  public final void link(Entity source, Entity target, Object value) {
    given(target, "target");
    given(value, "value");
    queue().add(Op.LINK, given(source, "source").toLong(), 2).operand(target).operand(value);
  }

  @Override
  public final void unlink(Entity source, Entity target, Class<?> type) {
    given(target, "target");
    given(type, "type");
    effect(given(source, "source").toLong(), effects -> effects.unlink(source, target, type));
  }

  @Override
  public final void trigger(Object event) {
    given(event, "event");
    effect(Handles.NONE, effects -> effects.trigger(null, event, false));
  }

  @Override
  public final void trigger(Entity target, Object event) {
    given(event, "event");
    effect(given(target, "target").toLong(), effects -> effects.trigger(target, event, false));
  }

  @Override
  public final void bubble(Entity target, Object event) {
    given(event, "event");
    effect(given(target, "target").toLong(), effects -> effects.trigger(target, event, true));
  }

  @Override
  public final void send(Object event) {
    Events.requireEvent(event);
    effect(Handles.NONE, effects -> effects.send(event));
  }

  @Override
  public final Deadline scheduleAt(double time, Object event) {
    return schedule(DeadlineScheduler.Request.at(time, event));
  }

  @Override
  public final Deadline scheduleAfter(double seconds, Object event) {
    return schedule(DeadlineScheduler.Request.after(seconds, event));
  }

  private Deadline schedule(DeadlineScheduler.Request request) {
    CommandQueue queue = queue();
    awaitTurn();
    long id = entities.reserve();
    queue.add(Op.SCHEDULE, id, 1).operand(request);
    return new Deadline(id);
  }

  @Override
  public final void cancel(Deadline deadline) {
    given(deadline, "deadline");
    effect(Handles.NONE, effects -> effects.cancel(deadline));
  }

  @Override
  public final void run(Consumer<World> change) {
    given(change, "change");
    queue().add(Op.RUN, Handles.NONE, 1).operand(change);
  }

  /** Queues an effect that is skipped if its entity, where it has one, has died. */
  private void effect(long entity, Consumer<Effects> effect) {
    queue().add(Op.EFFECT, entity, 1).operand(effect);
  }
}
