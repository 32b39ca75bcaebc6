/**
 * Deltas: a {@code Sender} makes a {@code Delta} from a world, and a {@code Receiver} applies it.
 */
@NullMarked
package dev.weft.save.internal.delta;

import org.jspecify.annotations.NullMarked;
