/** How the values of a protocol's types become bits, and back. */
@NullMarked
package dev.weft.net.internal.schema;

import org.jspecify.annotations.NullMarked;
