package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.TickState;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.Resource;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.SharedObjects;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world on its way to a file. Making one checks that every type is classified. */
public final class Saving {
  public final Mapping mapping;
  public final WorldData data;

  /** All but the entities and their components. */
  public final Struct head;

  /** The world's ticks, if the file is to have change marks. */
  public final @Nullable TickState ticks;

  public Saving(Mapping mapping, World world, boolean asApp) {
    this.mapping = mapping;
    WorldAccess access = WorldAccess.of(world);
    data = access.read();
    ticks = asApp ? data.globals().ticks() : null;
    for (List<WorldData.Table> tables : List.of(data.tables(), data.sparse())) {
      tables.forEach(table -> table.columns().forEach(this::name));
    }
    refuseSharedObjects(asApp);
    head = new Header(asApp ? Header.Content.APP : Header.Content.WORLD, mapping.version).toTree();
    Struct resources = new Struct();
    Struct resourceTicks = new Struct();
    for (Resource resource : data.globals().resources()) {
      String name = mapping.formatTypes.listedName(resource.type());
      resources.put(name, mapping.encode(resource.type(), resource.value()));
      resourceTicks.put(name, resource.changed());
    }
    head.put("resources", resources).put("attached", attached()).put("slots", Slots.write(data));
    Pending.write(data, mapping, head);
    LinkRow.write(
        data.globals().links().stream()
            .map(link -> LinkRow.of(link, mapping))
            .collect(Unmodifiable.list()),
        mapping,
        head);
    AttachedApp.Memory app = data.globals().app();
    if (app != null) {
      AppMemory.write(app, access, mapping, head);
      if (asApp) {
        head.put("changeTick", world.changeTick())
            .put("resourceTicks", resourceTicks)
            .put("systems", AppMemory.writeSystems(app, mapping));
      }
    }
  }

  private void refuseSharedObjects(boolean asApp) {
    SharedObjects shared = new SharedObjects(mapping.formatTypes);
    for (List<WorldData.Table> tables : List.of(data.tables(), data.sparse())) {
      tables.forEach(table -> table.columns().forEach(column -> check(shared, table, column)));
    }
    WorldData.Globals globals = data.globals();
    globals.resources().forEach(resource -> shared.check(resource.type(), resource.value()));
    globals.links().forEach(link -> shared.check(link.type(), link.value()));
    globals.deadlines().forEach(deadline -> shared.check(deadline.type(), deadline.event()));
    for (WorldData.ChannelState channel : globals.events().channels()) {
      if (channel.kind() == WorldData.ChannelKind.EVENTS) {
        channel.events().forEach(event -> shared.check(channel.type(), event));
      }
    }
    AttachedApp.Memory app = globals.app();
    if (asApp && app != null) {
      app.systems()
          .forEach(system -> system.locals().forEach(local -> shared.check(Object.class, local)));
    }
  }

  private static void check(SharedObjects shared, WorldData.Table table, StoredColumn column) {
    for (int row = 0; row < table.size() && shared.mayOccurIn(column.componentType()); row++) {
      try {
        shared.check(column.componentType(), read(column, row));
      } catch (TreeError error) {
        throw error.in(Entity.fromLong(table.entities()[row]).toString());
      }
    }
  }

  private Struct attached() {
    Struct orders = new Struct();
    data.linkOrders()
        .forEach(
            (type, order) ->
                orders.put(
                    mapping.formatTypes.name(type), Slots.handles(order, data.generations())));
    return orders;
  }

  public String name(StoredColumn column) {
    return mapping.formatTypes.listedName(column.componentType());
  }

  /** One component as a tree. */
  public @Nullable Object encode(StoredColumn column, long entity, int row) {
    try {
      return mapping.encode(column.componentType(), read(column, row));
    } catch (TreeError error) {
      throw error.in(Entity.fromLong(entity).toString());
    }
  }

  // A generated column makes the record anew, from a list or an array that may have changed.
  private static Object read(StoredColumn column, int row) {
    try {
      return column.get(row);
    } catch (RuntimeException | AssertionError e) {
      throw TreeError.refused(column.componentType().getSimpleName(), e);
    }
  }
}
