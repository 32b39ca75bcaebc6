package dev.weft.behaviour;

/** A component that depends on nothing, so that any class loader can define it again. */
public record Loose() {}
