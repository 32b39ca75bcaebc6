package dev.weft.internal.world;

/**
 * The superclass of {@code World}, through which {@link Kernel#of} finds its parts.
 *
 * @hidden
 */
public abstract class Front {
  final Kernel kernel = new Kernel(this);

  protected Front() {}
}
