/** Text queries: their grammar, and the scan that answers them. Not for users. */
@NullMarked
package dev.weft.inspector.internal.query;

import org.jspecify.annotations.NullMarked;
