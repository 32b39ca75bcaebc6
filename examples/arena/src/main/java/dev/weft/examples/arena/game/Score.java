package dev.weft.examples.arena.game;

/** The resource that holds this round's points, and the most of any round so far. */
public record Score(int points, int best) {
  Score plus(int more) {
    return new Score(points + more, Math.max(best, points + more));
  }
}
