/** Gives each system and condition its parameters, and notes what it may touch. */
@NullMarked
package dev.weft.internal.binding;

import org.jspecify.annotations.NullMarked;
