package dev.weft.examples.roguelike.model;

/** The resource that appears when the game is over. */
public record Ending(boolean won, String how) {}
