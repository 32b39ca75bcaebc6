/** The replicate row: a server with its clients, and the bare loop that shows the limit. */
@NullMarked
package dev.weft.benchmarks.network;

import org.jspecify.annotations.NullMarked;
