/** Puts the parts of one world together. */
@NullMarked
package dev.weft.internal.world;

import org.jspecify.annotations.NullMarked;
