package dev.weft.gdx;

import dev.weft.Described;
import dev.weft.Transient;

/**
 * The resource that holds the window's size, in the units of pointer positions. {@link GdxHost}
 * replaces it on a resize, and keeps the last size while the window is minimised. Immutable.
 *
 * @param width at least 1
 * @param height at least 1
 */
@Transient
@Described
public record WindowSize(int width, int height) {}
