/** Systems as declared, and the order that follows from their constraints. */
@NullMarked
package dev.weft.internal.schedule;

import org.jspecify.annotations.NullMarked;
