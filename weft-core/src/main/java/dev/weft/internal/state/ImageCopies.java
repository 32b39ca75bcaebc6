package dev.weft.internal.state;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Copies of all the mutable objects in an image and a queue of commands. They are made together, so
 * that what the originals share, the copies share.
 *
 * @param nonColumn an image with the resources, events and locals alone
 * @param sources for each copy of a generator or a clock, the original
 */
record ImageCopies(
    ColumnCopies columnCopies,
    Image nonColumn,
    CommandQueue commands,
    Map<Object, Object> sources) {

  /** Makes the copies; {@code settled} decides some of them in advance. */
  static ImageCopies of(
      Guard guard,
      Types types,
      Values values,
      Image image,
      CommandQueue queue,
      Map<Object, Object> settled) {
    return guard.withFixedStructure(
        () ->
            Copier.run(
                values,
                null,
                settled,
                copier -> {
                  ColumnCopies columnCopies = new ColumnCopies(image, values, types, copier);
                  Image nonColumn = new Image();
                  NonColumnState.copy(image, nonColumn, copier);
                  CommandQueue commands = new CommandQueue();
                  commands.appendCopy(queue, operand -> copier.copy(operand, "A queued command"));
                  return new ImageCopies(columnCopies, nonColumn, commands, copier.sources());
                }));
  }

  /**
   * Copies of the mutable objects in an image's columns. They are made before anything is
   * overwritten, because making them can fail.
   */
  static final class ColumnCopies {
    private final IdentityHashMap<Object, Object[]> byLane = new IdentityHashMap<>(4);

    ColumnCopies(Image image, Values values, Types types, Copier copier) {
      for (ImageTable table : image.tables()) {
        for (Cells<?> column : table.columns) {
          for (int i = 0; i < column.arrays.length; i++) {
            if (column.arrays[i] instanceof Object[] lane
                && !values.shapes.of(column.lanes.get(i).type()).immutable()
                && !types.isTransient(column.type.javaType)) {
              String holder = NonColumnState.named("The component ", column.type.javaType);
              Object[] copies = new Object[table.size];
              Arrays.setAll(
                  copies, row -> lane[row] == null ? null : copier.copy(lane[row], holder));
              byLane.put(lane, copies);
            }
          }
        }
      }
    }

    /** Copies the first rows of a column, whose target may hold so many stale ones. */
    void copy(Cells<?> from, Cells<?> to, int size, int stale) {
      for (int i = 0; i < from.arrays.length; i++) {
        Object source = from.arrays[i];
        if (to.arrays[i] instanceof Object[] lane) {
          source = byLane.getOrDefault(source, (Object[]) source);
          Arrays.fill(lane, size, Math.max(size, stale), null);
        }
        System.arraycopy(source, 0, to.arrays[i], 0, size);
      }
    }
  }
}
