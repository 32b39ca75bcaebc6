/** Takes a world's state out, and checks and puts back what a file holds. */
@NullMarked
package dev.weft.save.internal.state;

import org.jspecify.annotations.NullMarked;
