package dev.weft.examples.roguelike.rules;

import dev.weft.EcsSystem;
import dev.weft.EventReader;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Rng;
import dev.weft.Transient;
import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Cue;
import dev.weft.examples.roguelike.model.Sight;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decoration. Each effect is an optional resource: insert it to switch it on. They draw on a
 * cosmetic random stream, so the game goes the same way with or without them.
 */
public final class Cosmetics {
  private Cosmetics() {}

  /** The blood on one floor. */
  @Transient
  public static final class Stains {
    private final Set<Position> tiles = new HashSet<>();
    private int depth;

    public boolean contains(Position at) {
      return tiles.contains(at);
    }
  }

  /** What flew through the air, for the screen to play back. */
  @Transient
  public static final class Sparks {
    private final List<Cue.Streak> streaks = new ArrayList<>();

    /** Returns the streaks since the last call. */
    public List<Cue.Streak> drain() {
      List<Cue.Streak> drained = List.copyOf(streaks);
      streaks.clear();
      return drained;
    }
  }

  @EcsSystem
  static void stain(
      EventReader<Cue.Wound> wounds,
      @Nullable ResMut<Stains> optional,
      Res<Floor> floor,
      Res<Sight> sight,
      ResMut<Rng> rng) {
    if (optional == null) {
      return;
    }
    Stains stains = optional.get();
    if (stains.depth != floor.get().depth()) {
      stains.depth = floor.get().depth();
      stains.tiles.clear();
    }
    for (Cue.Wound wound : wounds.read()) {
      Position splash = wound.at().step(rng.get().cosmetic("stains").pick(Direction.ALL));
      if (sight.get().view().contains(splash)) {
        stains.tiles.add(splash);
      }
    }
  }

  @EcsSystem
  static void sparkle(
      EventReader<Cue.Streak> streaks, @Nullable ResMut<Sparks> sparks, Res<Sight> sight) {
    if (sparks == null) {
      return;
    }
    for (Cue.Streak streak : streaks.read()) {
      List<Position> seen = streak.tiles().stream().filter(sight.get().view()::contains).toList();
      sparks.get().streaks.add(new Cue.Streak(seen, streak.glyph(), streak.colour()));
    }
  }
}
