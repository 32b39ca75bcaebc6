package dev.weft.net;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.net.internal.receive.Twins;
import dev.weft.net.internal.schema.Input;
import dev.weft.net.internal.schema.MessageTypes;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.InputFrames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inputs that a client's user has set, and those that each recent step ran with. */
final class ClientInputs {
  private record Key(long entity, Class<?> type) {}

  InputFrames frames = new InputFrames();

  private final World world;
  private final MessageTypes types;
  private final Twins twins;
  private Map<Key, Input> current = new LinkedHashMap<>();
  private Bits frame = Bits.EMPTY;

  ClientInputs(World world, MessageTypes types, Twins twins) {
    this.world = world;
    this.types = types;
    this.twins = twins;
  }

  void set(Entity entity, Object value) {
    Key key = new Key(twins.source(entity), types.typeOf(value));
    if (!twins.isOwned(entity)) {
      throw new WeftException(
          "not-owner",
          "This client cannot set input for " + entity + ", which it does not own.",
          "Use an entity from owned(), after the last update.");
    }
    Map<Key, Input> next = new LinkedHashMap<>(current);
    next.put(key, new Input(key.entity(), types.encode(value, twins::toSource)));
    Bits joined = Input.join(next.values());
    types.requireFits("One step's input", joined.size);
    current = next;
    frame = joined;
  }

  /** Takes the inputs off the entities that the client no longer owns. */
  void prune() {
    for (Key key : List.copyOf(current.keySet())) {
      if (owned(key.entity()) == null) {
        current.remove(key);
        frame = Input.join(current.values());
        Optional.ofNullable(twins.local(key.entity()))
            .ifPresent(local -> world.remove(local, key.type()));
      }
    }
  }

  private @Nullable Entity owned(long handle) {
    Entity local = twins.local(handle);
    return local != null && twins.isOwned(local) ? local : null;
  }

  /** Sets the inputs of a step. One that is run again gets those that it had the first time. */
  void beginStep(long tick, boolean again) {
    Bits recorded = again ? frames.get(tick) : null;
    Bits used = recorded == null ? frame : recorded;
    frames.put(tick, used);
    for (Input input : Input.split(used)) {
      Entity local = owned(input.entity());
      if (local != null) {
        types.decode(input.value(), twins::toLocal).insertInto(world, local);
      }
    }
  }
}
