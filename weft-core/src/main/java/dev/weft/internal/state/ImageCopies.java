package dev.weft.internal.state;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.query.Guard;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.WorldData.ChannelState;
import dev.weft.internal.spi.WorldData.Globals;
import dev.weft.internal.spi.WorldData.LiveEvents;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Copies of all the mutable objects in an image and a queue of commands. They are made together, so
 * that what the originals share, the copies share. Making them can fail, so it comes before
 * anything is overwritten.
 */
final class ImageCopies {
  final Globals globals;

  final CommandQueue commands = new CommandQueue();

  /** For each copy of a generator or a clock, the original. */
  final Map<Object, Object> sources;

  /** For each array of mutable objects in a column, their copies. */
  private final IdentityHashMap<Object, Object[]> byLane = new IdentityHashMap<>(4);

  private ImageCopies(Types types, Values values, Image image, CommandQueue queue, Copier copier) {
    for (ImageTable table : image.tables()) {
      for (Cells<?> column : table.columns()) {
        for (int i = 0; i < column.arrays.length; i++) {
          if (column.arrays[i] instanceof Object[] lane
              && !values.shapes.of(column.lanes.get(i).type()).immutable()
              && !types.isTransient(column.type.javaType)) {
            String holder = "The component " + column.type;
            Object[] copies = new Object[table.size()];
            Arrays.setAll(copies, row -> lane[row] == null ? null : copier.copy(lane[row], holder));
            byLane.put(lane, copies);
          }
        }
      }
    }
    globals = copy(image.globals, copier);
    commands.appendCopy(queue, operand -> copier.copy(operand, "A queued command"));
    sources = copier.sources();
  }

  /** Makes the copies; {@code settled} decides some of them in advance. */
  static ImageCopies of(
      Guard guard,
      Types types,
      Values values,
      Image image,
      CommandQueue queue,
      Map<Object, Object> settled) {
    Function<Copier, ImageCopies> work =
        copier -> new ImageCopies(types, values, image, queue, copier);
    return guard.withFixedStructure(() -> Copier.run(values, null, settled, work));
  }

  private static Globals copy(Globals from, Copier copier) {
    List<Resource> resources = new ArrayList<>();
    for (Resource resource : from.resources()) {
      String holder = "The resource " + ComponentType.name(resource.type());
      resources.add(
          new Resource(resource.type(), copier.copy(resource.value(), holder), resource.changed()));
    }
    List<ChannelState> channels = new ArrayList<>();
    for (ChannelState channel : from.events().channels()) {
      String holder = "The event " + ComponentType.name(channel.type());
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
    List<PendingDeadline> deadlines = new ArrayList<>();
    for (PendingDeadline due : from.deadlines()) {
      Object event =
          copier.copy(due.event(), "The deadline event " + ComponentType.name(due.type()));
      deadlines.add(new PendingDeadline(due.id(), due.time(), due.type(), event));
    }
    AttachedApp.Memory app = from.app();
    if (app != null) {
      app =
          Image.mapLocals(
              app,
              (system, at, local) ->
                  local == null ? null : copier.copy(local, "A local of " + system));
    }
    LiveEvents events = new LiveEvents(from.events().epoch(), channels);
    List<StoredLink> links = new ArrayList<>(from.links());
    links.replaceAll(link -> link.mapped(entity -> entity, copier::copy));
    return new Globals(resources, events, deadlines, links, from.ticks(), app);
  }

  /**
   * Copies the first rows of a column, with their marks.
   *
   * @param stale how many rows of the target may still hold objects
   * @param sameLayout whether the target already knows when each row was added
   */
  void copyColumn(Cells<?> from, Cells<?> to, int size, int stale, boolean sameLayout) {
    for (int i = 0; i < from.arrays.length; i++) {
      Object source = from.arrays[i];
      if (to.arrays[i] instanceof Object[] lane) {
        source = byLane.getOrDefault(source, (Object[]) source);
        Arrays.fill(lane, size, Math.max(size, stale), null);
      }
      System.arraycopy(source, 0, to.arrays[i], 0, size);
    }
    to.changed.copyFrom(from.changed, size);
    if (!sameLayout) {
      to.added.copyFrom(from.added, size);
    }
  }
}
