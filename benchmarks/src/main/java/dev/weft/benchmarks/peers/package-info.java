/** The other JVM libraries, each on its fastest documented path. */
@NullMarked
package dev.weft.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
