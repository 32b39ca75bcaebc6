package dev.weft.internal.state;

import dev.weft.WeftException;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the table or sparse set for each sheet of an image, and then moves the rows there. */
final class Placement {
  private final Store store;
  private final Image image;
  private final List<Sheet> sheets;
  private final List<RowSet> homes = new ArrayList<>();

  /** It may make empty tables, which nobody can tell. */
  Placement(Store store, Image image) {
    this.store = store;
    this.image = image;
    sheets = image.sheets();
    for (Sheet sheet : image.tables) {
      List<ComponentType<?>> types = sheet.types();
      types.replaceAll(type -> store.types.use(type.javaType));
      homes.add(store.tables.of(types));
    }
    for (Sheet sheet : image.sparse) {
      homes.add(Objects.requireNonNull(store.types.use(sheet.columns[0].type.javaType).sparse));
    }
  }

  /** Refuses another world's image unless this one has registered its types in the same way. */
  static void requireAlike(Types types, Image image) {
    for (Sheet sheet : image.sheets()) {
      for (ComponentType<?> theirs : sheet.types()) {
        ComponentType<?> ours = types.of(theirs.javaType);
        if ((ours.sparse == null) != (theirs.sparse == null)
            || (ours.links == null) != (theirs.links == null)
            || ours.wholeOnly != theirs.wholeOnly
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
          Links own = store.types.of(type).links;
          if (own != null) {
            own.expectCopy(links);
          }
        });
    for (int at = 0; at < sheets.size(); at++) {
      Sheet sheet = sheets.get(at);
      RowSet home = homes.get(at);
      if (home instanceof Table table) {
        store.entities.expectPlace(table.id, sheet.size);
      }
      for (int row = 0; !same && home instanceof SparseSet set && row < sheet.size; row++) {
        set.cover(Handles.index(sheet.entities[row]), sheet.size);
      }
      if (!adopting) {
        home.reserve(sheet.size - home.size);
        home.births.expectCopy(sheet.births);
        for (Cells<?> from : sheet.columns) {
          column(home, from).added.expectCopy(from.added);
          column(home, from).changed.expectCopy(from.changed);
        }
      }
    }
  }

  /** Copies the image in. With the {@code same} layout, only values and their marks differ. */
  void copy(References references, boolean same) {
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
    for (int at = 0; at < sheets.size(); at++) {
      Sheet sheet = sheets.get(at);
      RowSet home = homes.get(at);
      if (!same) {
        home.clear(); // Its type may have become transient since.

        System.arraycopy(sheet.entities, 0, home.entities, 0, sheet.size);
        home.births.copyFrom(sheet.births, sheet.size);
        home.size = sheet.size;
        locate(sheet, home);
      }
      for (Cells<?> from : sheet.columns) {
        Cells<?> to = column(home, from);
        references.copy(from, to, sheet.size, 0);
        to.changed.copyFrom(from.changed, sheet.size);
        if (!same) {
          to.added.copyFrom(from.added, sheet.size);
        }
      }
    }
  }

  /** Hands the image's own arrays to the world. No two of its sheets may have one home. */
  void adopt(boolean withMarks) {
    store.entities.copyFrom(image.allocator);
    store.forgetRows();
    store.forEachRowSet(RowSet::clear);
    for (int at = 0; at < sheets.size(); at++) {
      Sheet sheet = sheets.get(at);
      RowSet home = homes.get(at);
      home.adopt(sheet.entities, sheet.size);
      home.births.reset(withMarks ? 0 : store.ticks.stamp());
      for (Cells<?> from : sheet.columns) {
        Cells<?> to = column(home, from);
        to.adopt(from);
        if (!withMarks) {
          to.added.reset(0);
          to.changed.reset(0);
        }
      }
      locate(sheet, home);
    }
  }

  private Cells<?> column(RowSet home, Cells<?> like) {
    return store.types.of(like.type.javaType).cells(home instanceof Table table ? table.id : 0);
  }

  private void locate(Sheet sheet, RowSet home) {
    if (home instanceof SparseSet set) {
      set.reindex();
    } else if (home instanceof Table table && table.id != sheet.table) {

      for (int row = 0; row < sheet.size; row++) {
        store.entities.put(sheet.entities[row], table.id, row);
      }
    }
  }
}
