package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.base.Ticks;
import dev.weft.internal.state.Image;
import dev.weft.internal.state.ImageTable;
import dev.weft.internal.state.WorldState;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.world.AttachedApp;
import dev.weft.internal.world.Kernel;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world on its way to a file. Making one checks that every type is classified. */
public final class Saving {
  public final Mapping mapping;
  public final Image image;

  /** All but the entities and their components. */
  public final Struct head;

  /** The world's ticks, if the file is to have change marks. */
  public final @Nullable Ticks ticks;

  public Saving(Mapping mapping, World world, boolean asApp) {
    this.mapping = mapping;
    Kernel kernel = Kernel.of(world);
    image = WorldState.of(world).view();
    ticks = asApp ? kernel.store.ticks : null;
    for (List<ImageTable> tables : List.of(image.tables, image.sparse)) {
      tables.forEach(table -> Arrays.stream(table.columns).forEach(this::name));
    }
    head = new Header(asApp ? Header.Content.APP : Header.Content.WORLD, mapping.version).toTree();
    Struct resources = new Struct();
    Struct resourceTicks = new Struct();
    for (Image.Resource resource : image.resources) {
      String name = mapping.formatTypes.listedName(resource.type());
      resources.put(name, mapping.encode(resource.type(), resource.value()));
      resourceTicks.put(name, resource.changed());
    }
    head.put("resources", resources).put("attached", attached()).put("slots", Slots.write(image));
    Pending.write(image, mapping, head);
    AttachedApp.Memory app = image.app;
    if (app != null) {
      AppMemory.write(app, kernel, mapping, head);
      if (asApp) {
        head.put("changeTick", kernel.store.ticks.now())
            .put("resourceTicks", resourceTicks)
            .put("systems", AppMemory.writeSystems(app, mapping));
      }
    }
  }

  private Struct attached() {
    Struct orders = new Struct();
    int[] generations = image.relationships().isEmpty() ? new int[0] : image.generations();
    for (Class<?> type : image.relationships()) {
      orders.put(mapping.formatTypes.name(type), Slots.handles(image.linkOrder(type), generations));
    }
    return orders;
  }

  public String name(Cells<?> column) {
    return mapping.formatTypes.listedName(column.type.javaType);
  }

  /** One component as a tree. */
  public @Nullable Object encode(Cells<?> column, long entity, int row) {
    try {
      return mapping.encode(column.type.javaType, read(column, row));
    } catch (TreeError fault) {
      throw fault.in(Entity.fromLong(entity).toString());
    }
  }

  // A generated column makes the record anew, from a list or an array that may have changed.
  private static Object read(Cells<?> column, int row) {
    try {
      return column.get(row);
    } catch (RuntimeException | AssertionError e) {
      throw TreeError.refused(column.type.name(), e);
    }
  }
}
