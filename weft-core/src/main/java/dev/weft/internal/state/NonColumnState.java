package dev.weft.internal.state;

import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.Copier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies the objects of an image that are not in its tables: resources, events and locals. */
final class NonColumnState {
  /** Gives what takes the place of a system's local. */
  interface LocalMapping {
    @Nullable Object apply(String system, int at, @Nullable Object local);
  }

  private NonColumnState() {}

  /** Gives {@code to} copies of what {@code from} has; they may be one image. */
  static void copy(Image from, Image to, Copier copier) {
    List<Resource> resources = new ArrayList<>(from.resources.size());
    for (Resource resource : from.resources) {
      Object copy = copier.copy(resource.value(), named("The resource ", resource.type()));
      resources.add(new Resource(resource.type(), copy, resource.changed()));
    }
    to.resources = resources;

    List<ChannelState> channels = new ArrayList<>();
    for (ChannelState channel : from.events.channels()) {
      String holder = named("The event ", channel.type());
      List<Object> events = new ArrayList<>(channel.events().size());
      channel.events().forEach(event -> events.add(copier.copy(event, holder)));
      channels.add(
          new ChannelState(
              channel.kind(),
              channel.type(),
              events,
              channel.previousFrame(),
              channel.thisFrame()));
    }
    to.events = new LiveEvents(from.events.epoch(), channels);

    List<PendingDeadline> deadlines = new ArrayList<>(from.deadlines.size());
    for (PendingDeadline pending : from.deadlines) {
      Object event = copier.copy(pending.event(), named("The deadline event ", pending.type()));
      deadlines.add(new PendingDeadline(pending.id(), pending.time(), pending.type(), event));
    }
    to.deadlines = deadlines;

    to.ticks = from.ticks;
    AttachedApp.Memory app = from.app;
    to.app =
        app == null
            ? null
            : mapLocals(
                app,
                (system, at, local) ->
                    local == null ? null : copier.copy(local, "A local of " + system));
  }

  static String named(String role, Class<?> type) {
    return role + ComponentType.name(type);
  }

  static AttachedApp.Memory mapLocals(AttachedApp.Memory memory, LocalMapping mapping) {
    List<AttachedApp.SystemMemory> systems = new ArrayList<>(memory.systems());
    systems.replaceAll(system -> system.locals().isEmpty() ? system : mapLocals(system, mapping));
    return memory.withSystems(systems);
  }

  private static AttachedApp.SystemMemory mapLocals(
      AttachedApp.SystemMemory system, LocalMapping mapping) {
    List<@Nullable Object> locals = new ArrayList<>();
    for (Object local : system.locals()) {
      locals.add(mapping.apply(system.id(), locals.size(), local));
    }
    return new AttachedApp.SystemMemory(
        system.id(), system.lastRun(), system.spent(), locals, system.cursors());
  }
}
