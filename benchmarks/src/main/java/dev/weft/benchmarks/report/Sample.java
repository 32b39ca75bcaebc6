package dev.weft.benchmarks.report;

/**
 * What one turn measured.
 *
 * @param figure microseconds an operation or, for memory, bytes an entity
 * @param garbage bytes allocated by an operation, or NaN if they were not counted
 */
public record Sample(int fork, double figure, double garbage) {}
