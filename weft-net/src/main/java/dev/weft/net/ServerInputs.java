package dev.weft.net;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.net.Traffic.Drop;
import dev.weft.net.internal.schema.Input;
import dev.weft.net.internal.schema.MessageTypes;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.Malformed;
import java.util.Iterator;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes clients' inputs components of the entities that they own, for as long as they do. */
record ServerInputs(World world, MessageTypes types) {
  private boolean owns(Connection<?> connection, Entity entity) {
    return connection.isOpen()
        && world.has(entity, Owner.class)
        && world.get(entity, Owner.class).client() == connection.id();
  }

  /** Takes a client's inputs off the entities that it no longer owns. */
  void removeLost(Connection<?> of) {
    if (!of.steered.isEmpty()) {
      for (Iterator<Entity> all = of.steered.iterator(); all.hasNext(); ) {
        Entity entity = all.next();
        if (!owns(of, entity)) {
          all.remove();
          removeFrom(entity);
        }
      }
    }
  }

  /**
   * After a load or a restore, takes the inputs off the entities of clients that are not here, and
   * has the others' taken off when they go.
   */
  void adopt(IntFunction<@Nullable Connection<?>> withId) {
    for (Entity entity : world.query(Owner.class).includeDisabled().entities()) {
      int client = world.find(entity, Owner.class).map(Owner::client).orElse(0);
      Connection<?> owner = withId.apply(client);
      if (owner != null) {
        owner.steered.add(entity);
      } else if (client > 0) {
        removeFrom(entity);
      }
    }
  }

  private void removeFrom(Entity entity) {
    types.types().forEach(type -> world.remove(entity, type));
  }

  /** Gives each entity its input of one step, and counts what is refused. */
  void set(Connection<?> from, Bits frame) {
    try {
      for (Input input : Input.split(frame)) {
        Entity entity = Entity.fromLong(input.entity());
        if (!owns(from, entity)) {
          from.traffic().drop(Drop.NOT_OWNER);
        } else {
          from.steered.add(entity);
          Malformed.unless(
              types.decode(input.value(), LongUnaryOperator.identity()).insertInto(world, entity));
        }
      }
    } catch (Malformed malformed) {
      from.traffic().drop(Drop.MALFORMED);
    }
  }
}
