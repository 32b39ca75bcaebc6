package dev.weft.inspector.internal.query;

/** A piece of a query's text, and its column, from 1. */
public record Word(String text, int column) {}
