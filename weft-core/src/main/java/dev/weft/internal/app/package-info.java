/** Puts the parts of one app together. */
@NullMarked
package dev.weft.internal.app;

import org.jspecify.annotations.NullMarked;
