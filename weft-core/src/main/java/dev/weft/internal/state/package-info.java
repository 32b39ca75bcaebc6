/**
 * A world's whole state, as one thing.
 *
 * <p>An {@code Image} is that state apart from the world. It may alias the live arrays, for a save,
 * a hash or a diff; own a copy of them, for a snapshot; or be filled from a file. The {@code
 * Installer} puts an image in place of what a world had. {@code WorldState} is the way in.
 */
@NullMarked
package dev.weft.internal.state;

import org.jspecify.annotations.NullMarked;
