/** The peers' side of the living rows. */
@NullMarked
package dev.weft.benchmarks.peers.living;

import org.jspecify.annotations.NullMarked;
