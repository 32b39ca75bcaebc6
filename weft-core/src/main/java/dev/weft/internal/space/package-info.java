/** The grid behind a space, and the searches in it. */
@NullMarked
package dev.weft.internal.space;

import org.jspecify.annotations.NullMarked;
