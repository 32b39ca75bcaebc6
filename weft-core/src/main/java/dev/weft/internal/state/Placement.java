package dev.weft.internal.state;

import dev.weft.WeftException;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the table or sparse set for each table of an image, and then moves the rows there. */
final class Placement {
  private final Store store;
  private final Image image;
  private final List<ImageTable> tables;
  private final List<RowSet> homes = new ArrayList<>();

  /** It may create empty tables, which change nothing that a query or a hash sees. */
  Placement(Store store, Image image) {
    this.store = store;
    this.image = image;
    tables = image.tables();
    for (ImageTable imageTable : image.tables) {
      List<ComponentType<?>> types = new ArrayList<>(imageTable.types());
      types.replaceAll(type -> store.types.use(type.javaType));
      homes.add(store.tables.of(types));
    }
    for (ImageTable imageTable : image.sparse) {
      homes.add(
          Objects.requireNonNull(store.types.use(imageTable.columns()[0].type.javaType).sparse));
    }
  }

  /** Refuses another world's image unless this one has registered its types in the same way. */
  static void requireAlike(Types types, Image image) {
    for (ImageTable imageTable : image.tables()) {
      for (ComponentType<?> theirs : imageTable.types()) {
        ComponentType<?> ours = types.of(theirs.javaType);
        if ((ours.sparse == null) != (theirs.sparse == null)
            || (ours.links == null) != (theirs.links == null)
            || ours.validatesWrites != theirs.validatesWrites
            || (ours.sparse != null && types.isTransient(ours.javaType))) {
          throw new WeftException(
              "snapshot-mismatch",
              "The snapshot comes from a world in which " + ours + " has other storage or rules.",
              "Register the type in the same way on both worlds, or move the state with a save.");
        }
      }
    }
  }

  /**
   * Makes the room that {@link #copy} or, with {@code adopting}, {@link #adopt} will need, so that
   * running out of memory leaves the world as it is.
   */
  void reserve(boolean same, boolean adopting) {
    store.entities.expectCopy(image.allocator);
    image.links.forEach(
        (type, links) -> {
          SourceLists own = store.types.of(type).links;
          if (own != null) {
            own.expectCopy(links);
          }
        });
    for (int at = 0; at < tables.size(); at++) {
      ImageTable imageTable = tables.get(at);
      RowSet home = homes.get(at);
      if (home instanceof Table table) {
        store.entities.expectPlace(table.id, imageTable.size());
      }
      for (int row = 0; !same && home instanceof SparseSet set && row < imageTable.size(); row++) {
        set.cover(Handles.index(imageTable.entities()[row]), imageTable.size());
      }
      if (!adopting) {
        home.reserve(imageTable.size() - home.size);
        home.births.expectCopy(imageTable.births());
        for (Cells<?> from : imageTable.columns()) {
          column(home, from).added.expectCopy(from.added);
          column(home, from).changed.expectCopy(from.changed);
        }
      }
    }
  }

  /** Copies the image in. With the {@code same} layout, only values and their marks differ. */
  void copy(ImageCopies copies, boolean same) {
    if (!same) {
      store.forgetRows();
      store.entities.copyFrom(image.allocator);
      store.tables.all.forEach(RowSet::clear);
      for (ComponentType<?> type : store.types.sparse) {
        if (!store.types.isTransient(type.javaType)) {
          Objects.requireNonNull(type.sparse).clear();
        }
      }
    }
    for (int at = 0; at < tables.size(); at++) {
      ImageTable imageTable = tables.get(at);
      RowSet home = homes.get(at);
      if (!same) {
        home.clear(); // Its type may have become transient since.

        System.arraycopy(imageTable.entities(), 0, home.entities, 0, imageTable.size());
        home.births.copyFrom(imageTable.births(), imageTable.size());
        home.size = imageTable.size();
        locate(imageTable, home);
      }
      for (Cells<?> from : imageTable.columns()) {
        copies.copyColumn(from, column(home, from), imageTable.size(), 0, same);
      }
    }
  }

  /** Hands the image's own arrays to the world. No two of its tables may go to the same place. */
  void adopt(boolean withMarks) {
    store.entities.copyFrom(image.allocator);
    store.forgetRows();
    store.forEachRowSet(RowSet::clear);
    for (int at = 0; at < tables.size(); at++) {
      ImageTable imageTable = tables.get(at);
      RowSet home = homes.get(at);
      home.adopt(imageTable.entities(), imageTable.size());
      home.births.reset(withMarks ? 0 : store.ticks.stamp());
      for (Cells<?> from : imageTable.columns()) {
        Cells<?> to = column(home, from);
        to.adopt(from);
        if (!withMarks) {
          to.added.reset(0);
          to.changed.reset(0);
        }
      }
      locate(imageTable, home);
    }
  }

  private Cells<?> column(RowSet home, Cells<?> like) {
    return store.types.of(like.type.javaType).cells(home instanceof Table table ? table.id : 0);
  }

  private void locate(ImageTable imageTable, RowSet home) {
    if (home instanceof SparseSet set) {
      set.reindex();
    } else if (home instanceof Table table && table.id != imageTable.table()) {

      for (int row = 0; row < imageTable.size(); row++) {
        store.entities.put(imageTable.entities()[row], table.id, row);
      }
    }
  }
}
