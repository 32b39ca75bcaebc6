/** Runs a Weft app inside libGDX. Start with {@link dev.weft.gdx.GdxHost}. */
@NullMarked
package dev.weft.gdx;

import org.jspecify.annotations.NullMarked;
