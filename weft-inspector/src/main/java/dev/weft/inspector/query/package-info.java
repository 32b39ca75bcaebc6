/** Text queries: their grammar, and the scan that answers them. Not for users. */
@NullMarked
package dev.weft.inspector.query;

import org.jspecify.annotations.NullMarked;
