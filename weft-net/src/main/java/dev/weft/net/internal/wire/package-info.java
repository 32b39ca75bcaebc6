/** Bits, packets, acknowledgements and the delivery of messages. It knows nothing of worlds. */
@NullMarked
package dev.weft.net.internal.wire;

import org.jspecify.annotations.NullMarked;
