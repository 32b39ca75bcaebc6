/** The example models, beside the same models on hand-written grids and on MASON. */
@NullMarked
package dev.weft.benchmarks.models;

import org.jspecify.annotations.NullMarked;
