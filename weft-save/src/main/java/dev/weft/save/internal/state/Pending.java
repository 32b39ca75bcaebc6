package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.state.Image;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Live events and pending deadlines, to and from trees. */
final class Pending {
  private Pending() {}

  static void write(Image image, Mapping mapping, Struct head) {
    List<Struct> queues = new ArrayList<>();
    for (Events.ChannelState channel : image.events.channels()) {
      Struct queue = new Struct().put("kind", word(channel.kind()));
      if (channel.kind() != Events.Kind.DESPAWNS) {
        queue.put("type", mapping.formatTypes.listedName(channel.type()));
      }
      Class<?> held = channel.kind() == Events.Kind.EVENTS ? channel.type() : Entity.class;
      List<@Nullable Object> items = new ArrayList<>();
      channel.events().forEach(event -> items.add(mapping.encode(held, event)));
      queues.add(
          queue
              .put("previousFrame", channel.previousFrame())
              .put("thisFrame", channel.thisFrame())
              .put("items", items));
    }
    List<Struct> deadlines = new ArrayList<>();
    for (Deadlines.Pending deadline : image.deadlines) {
      deadlines.add(
          new Struct()
              .put("id", deadline.id())
              .put("time", deadline.time())
              .put("type", mapping.formatTypes.listedName(deadline.type()))
              .put("event", mapping.encode(deadline.type(), deadline.event())));
    }
    head.put("epoch", image.events.epoch()).put("events", queues).put("deadlines", deadlines);
  }

  private static String word(Events.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  static void read(Struct head, Reading reading, Image image) {
    List<Events.ChannelState> channels = new ArrayList<>();
    head.readEach("events", node -> channel(Struct.of(node), reading))
        .forEach(channel -> channel.ifPresent(channels::add));
    image.events = new Events.State(head.read("epoch", Scalars::asTick, 0L), channels);
    image.deadlines =
        head.readEach("deadlines", node -> deadline(Struct.of(node), reading)).stream()
            .flatMap(Optional::stream)
            .toList();
  }

  private static Optional<Events.ChannelState> channel(Struct queue, Reading reading) {
    queue.only("kind", "type", "previousFrame", "thisFrame", "items");
    Events.Kind kind = queue.read("kind", Pending::kind);
    Optional<Class<?>> type =
        switch (kind) {
          case EVENTS -> queue.read("type", reading::type);
          case REMOVALS -> queue.read("type", reading::typeIfListed);
          case DESPAWNS -> Optional.of(Entity.class);
        };
    if (type.isEmpty()) {
      return Optional.empty();
    }
    List<Object> items =
        queue.readEach(
            "items",
            item ->
                kind == Events.Kind.EVENTS
                    ? reading.value(Scalars.asString(queue.get("type")), item)
                    : Scalars.asEntity(item));
    return Optional.of(
        new Events.ChannelState(
            kind,
            type.get(),
            items,
            queue.read("previousFrame", Scalars::asCount, 0),
            queue.read("thisFrame", Scalars::asCount, items.size())));
  }

  private static Events.Kind kind(@Nullable Object node) {
    for (Events.Kind kind : Events.Kind.values()) {
      if (word(kind).equals(node)) {
        return kind;
      }
    }
    throw TreeError.expected("\"events\", \"removals\" or \"despawns\"", node);
  }

  private static Optional<Deadlines.Pending> deadline(Struct node, Reading reading) {
    node.only("id", "time", "type", "event");
    return node.read("type", reading::type)
        .map(
            type ->
                new Deadlines.Pending(
                    node.read("id", Scalars::asLong),
                    node.read("time", Scalars::asFinite),
                    type,
                    node.read(
                        "event",
                        event -> reading.value(Scalars.asString(node.get("type")), event))));
  }
}
