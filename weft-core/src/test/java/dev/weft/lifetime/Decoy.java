package dev.weft.lifetime;

/** A record with a field of its own loader's, which only {@link LifetimeTest} loads. */
public record Decoy(Decoy next) {}
