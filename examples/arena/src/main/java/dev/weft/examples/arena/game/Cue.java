package dev.weft.examples.arena.game;

import dev.weft.EventType;
import dev.weft.Transient;
import dev.weft.examples.arena.game.Looks.Look;
import dev.weft.examples.arena.game.Motion.Position;

/**
 * Something worth a sound or a burst of particles. As a render event it waits for the renderer,
 * however many steps run first, and the game never depends on who sees it.
 */
@EventType(render = true)
@Transient
public record Cue(Cue.Kind kind, Look look, float x, float y) {
  /** What happened. */
  public enum Kind {
    SHOT,
    HIT,
    KILL,
    HURT,
    DEATH,
    DASH,
    GEM,
    UPGRADE,
    WAVE
  }

  static Cue at(Position where, Kind kind, Look look) {
    return new Cue(kind, look, where.x(), where.y());
  }
}
