/** Hand-written loops over arrays: the limit for any library. */
@NullMarked
package dev.weft.benchmarks.raw;

import org.jspecify.annotations.NullMarked;
