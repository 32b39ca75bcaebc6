package dev.weft.internal.world;

/**
 * The superclass of {@code World}, through which {@link Kernel#of} finds its parts.
 *
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes @hidden on a type.
public abstract class Front {
  final Kernel kernel = new Kernel(this);

  protected Front() {}
}
