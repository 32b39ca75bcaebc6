/** What is measured, and the data and rules that all contenders share. */
@NullMarked
package dev.weft.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
