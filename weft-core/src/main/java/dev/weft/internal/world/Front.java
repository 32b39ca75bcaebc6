package dev.weft.internal.world;

import dev.weft.internal.spi.WorldAccess;

/**
 * The superclass of {@code World}, through which {@link Kernel#of} finds its parts.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a type.
public abstract class Front extends WorldAccess.Holder {
  final Kernel kernel = new Kernel(this);

  protected Front() {}
}
