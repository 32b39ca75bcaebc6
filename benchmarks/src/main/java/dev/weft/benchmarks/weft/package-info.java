/** Weft's side of each workload, through its public API and with its default checks. */
@NullMarked
package dev.weft.benchmarks.weft;

import org.jspecify.annotations.NullMarked;
