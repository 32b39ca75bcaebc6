package dev.weft.examples.roguelike.model;

/** The resource that counts turns, from 1. */
public record Turn(int number) {
  /** Returns whether this is one of every {@code turns} turns. */
  public boolean every(int turns) {
    return number % turns == 0;
  }
}
