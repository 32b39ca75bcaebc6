/** Describes, holds and steps an app, for people and tools. */
@NullMarked
package dev.weft.internal.debug;

import org.jspecify.annotations.NullMarked;
