package dev.weft;

/**
 * Hides an entity from every query that does not name this marker or ask for disabled entities. The
 * entity keeps its data and can still be reached by handle.
 */
public record Disabled() {}
