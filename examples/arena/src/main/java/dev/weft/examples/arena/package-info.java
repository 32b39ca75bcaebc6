/** A top-down survival shooter: its command line, and its ways to run. */
@NullMarked
package dev.weft.examples.arena;

import org.jspecify.annotations.NullMarked;
