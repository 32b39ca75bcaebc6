/** A schedule as plain data, and its text, JSON and Graphviz forms. */
@NullMarked
package dev.weft.internal.describe;

import org.jspecify.annotations.NullMarked;
