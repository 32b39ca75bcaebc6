package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.ChannelKind;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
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

  static void write(WorldData data, Mapping mapping, Struct head) {
    List<Struct> queues = new ArrayList<>();
    for (ChannelState channel : data.globals().events().channels()) {
      Struct queue = new Struct().put("kind", word(channel.kind()));
      if (channel.kind() != ChannelKind.DESPAWNS) {
        queue.put("type", mapping.formatTypes.listedName(channel.type()));
      }
      Class<?> held = channel.kind() == ChannelKind.EVENTS ? channel.type() : Entity.class;
      List<@Nullable Object> items = new ArrayList<>();
      channel.events().forEach(event -> items.add(mapping.encode(held, event)));
      queues.add(
          queue
              .put("previousFrame", channel.previousFrame())
              .put("thisFrame", channel.thisFrame())
              .put("items", items));
    }
    List<Struct> deadlines = new ArrayList<>();
    for (PendingDeadline deadline : data.globals().deadlines()) {
      deadlines.add(
          new Struct()
              .put("id", deadline.id())
              .put("time", deadline.time())
              .put("type", mapping.formatTypes.listedName(deadline.type()))
              .put("event", mapping.encode(deadline.type(), deadline.event())));
    }
    head.put("epoch", data.globals().events().epoch())
        .put("events", queues)
        .put("deadlines", deadlines);
  }

  private static String word(ChannelKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  static LiveEvents readEvents(Struct head, Reading reading) {
    List<ChannelState> channels = new ArrayList<>();
    head.readEach("events", node -> channel(Struct.of(node), reading))
        .forEach(channel -> channel.ifPresent(channels::add));
    return new LiveEvents(head.read("epoch", Scalars::asTick, 0L), channels);
  }

  static List<PendingDeadline> readDeadlines(Struct head, Reading reading) {
    return head.readEach("deadlines", node -> deadline(Struct.of(node), reading)).stream()
        .flatMap(Optional::stream)
        .collect(Unmodifiable.list());
  }

  private static Optional<ChannelState> channel(Struct queue, Reading reading) {
    queue.only("kind", "type", "previousFrame", "thisFrame", "items");
    ChannelKind kind = queue.read("kind", Pending::kind);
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
                kind == ChannelKind.EVENTS
                    ? reading.value(Scalars.asString(queue.get("type")), item)
                    : Scalars.asEntity(item));
    return Optional.of(
        new ChannelState(
            kind,
            type.get(),
            items,
            queue.read("previousFrame", Scalars::asCount, 0),
            queue.read("thisFrame", Scalars::asCount, items.size())));
  }

  private static ChannelKind kind(@Nullable Object node) {
    for (ChannelKind kind : ChannelKind.values()) {
      if (word(kind).equals(node)) {
        return kind;
      }
    }
    throw TreeError.expected("\"events\", \"removals\" or \"despawns\"", node);
  }

  private static Optional<PendingDeadline> deadline(Struct node, Reading reading) {
    node.only("id", "time", "type", "event");
    return node.read("type", reading::type)
        .map(
            type ->
                new PendingDeadline(
                    node.read("id", Scalars::asLong),
                    node.read("time", Scalars::asFinite),
                    type,
                    node.read(
                        "event",
                        event -> reading.value(Scalars.asString(node.get("type")), event))));
  }
}
