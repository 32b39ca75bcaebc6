/** Compares measurements with the targets, as text and as a chart. */
@NullMarked
package dev.weft.benchmarks.report;

import org.jspecify.annotations.NullMarked;
