/** Which rows a query matches, in what order they are walked, and who may touch them when. */
@NullMarked
package dev.weft.internal.query;

import org.jspecify.annotations.NullMarked;
