package dev.weft.internal.state;

import dev.weft.internal.change.CommandQueue;
import dev.weft.internal.query.Guard;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Copier;
import dev.weft.internal.value.Values;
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
}
