package dev.weft.internal.state;

import dev.weft.WeftException;
import dev.weft.internal.rules.ChangeValidator;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Stamps;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Makes an image of data that was read from a file, and refuses data that breaks a type's rules.
 */
final class LoadedImage {
  /** Marks a slot as taken, until the real table is known. */
  private static final int SOME_TABLE = 1;

  private LoadedImage() {}

  /** It changes nothing in the world. */
  static Image of(WorldData data, Store store, RuleRegistry rules) {
    Image image = new Image(data.globals(), new Entities());
    data.tables().forEach(table -> image.tables.add(table(table)));
    data.sparse().forEach(table -> image.sparse.add(table(table)));
    allocate(image.allocator, data);
    try {
      link(image, data, rules, ChangeValidator.ofNewWorld(store, rules, image.allocator::isAlive));
      checkLinks(image, rules);
    } catch (RuntimeException broken) {
      throw new WeftException(
          "save-corrupt",
          "The save does not describe a possible world: " + broken.getMessage(),
          "Load another copy, or undo the edit. The world is as it was.");
    }
    return image;
  }

  private static void checkLinks(Image image, RuleRegistry rules) {
    rules.links.meetTypes(image.globals.links());
    for (StoredLink link : image.globals.links()) {
      if (!image.allocator.isAlive(link.source()) || !image.allocator.isAlive(link.target())) {
        long dead = image.allocator.isAlive(link.source()) ? link.target() : link.source();
        throw Handles.dead(dead, "link it by " + ComponentType.name(link.type()));
      }
    }
  }

  private static ImageTable table(WorldData.Table table) {
    Cells<?>[] columns = table.columns().toArray(new Cells<?>[0]);
    return new ImageTable(columns, new Stamps(), table.entities(), table.size(), 0);
  }

  private static void allocate(Entities allocator, WorldData data) {
    int[] generations = data.generations();
    allocator.places = new long[generations.length];
    allocator.issued = generations.length;
    Arrays.setAll(allocator.places, index -> Handles.of(0, generations[index]));
    for (WorldData.Table table : data.tables()) {
      for (int row = 0; row < table.size(); row++) {
        allocator.place(table.entities()[row], SOME_TABLE, row);
      }
    }
    for (int at = data.freeSlots().length - 1; at >= 0; at--) {
      allocator.pushFree(data.freeSlots()[at], generations[data.freeSlots()[at]]);
    }
  }

  /** Checks each value that has rules, and attaches the relationships' sources in their order. */
  private static void link(
      Image image, WorldData data, RuleRegistry rules, ChangeValidator validator) {
    for (ImageTable table : image.tables()) {
      for (Cells<?> column : table.columns()) {
        for (int row = 0; column.type.validatesWrites && row < table.size(); row++) {
          Object value = column.get(row);
          validator.check(table.entities()[row], column.type, value);
          long target = column.type.links == null ? Handles.NONE : rules.target(column.type, value);
          if (target != Handles.NONE) {
            SourceLists links =
                image.links.computeIfAbsent(column.type.javaType, type -> new SourceLists());
            links.link(Handles.index(table.entities()[row]), Handles.index(target));
          }
        }
      }
    }
    validator.checkHierarchy();
    image.links.replaceAll(
        (type, byRow) -> {
          SourceLists ordered = new SourceLists();
          int[] listed = data.linkOrders().getOrDefault(type, new int[0]);
          IntStream.concat(Arrays.stream(listed), Arrays.stream(image.linkOrder(type)))
              .filter(source -> byRow.target(source) >= 0 && ordered.target(source) < 0)
              .forEach(source -> ordered.link(source, byRow.target(source)));
          return ordered;
        });
  }
}
