/** Runs every contender on every workload. */
@NullMarked
package dev.weft.benchmarks;

import org.jspecify.annotations.NullMarked;
