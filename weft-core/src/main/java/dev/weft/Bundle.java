package dev.weft;

/**
 * Marks a record whose fields are components, or other bundles, that are added together. The bundle
 * itself is never stored.
 */
public interface Bundle {}
