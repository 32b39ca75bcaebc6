package dev.weft.examples.arena.game;

import dev.weft.App;
import dev.weft.EcsSystem;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Query;
import dev.weft.examples.arena.game.Hero.Intent;
import dev.weft.examples.arena.game.Motion.Position;
import dev.weft.examples.arena.game.Motion.Velocity;
import dev.weft.examples.arena.game.Pickups.Gift;

/** Plays in the player's place: it keeps away from threats and walls, and goes for loot. */
public final class Bot implements Plugin {
  @Override
  public void build(App app) {
    // After any other control, so that the bot has the last word.
    app.add(Phase.FIXED, BotSystems.decide().after(Game.CONTROL).before(HeroSystems.steer()));
  }

  @EcsSystem
  static void decide(
      IntentMut intent, Position me, Query<Combat.Threat> threats, Query<Pickups.Loot> floor) {
    Velocity wish = new Velocity(-me.x() / 700, -me.y() / 450);
    boolean cornered = false;
    for (Combat.Threat threat : threats) {
      float gap = Math.max(1, me.distanceTo(threat.position()) - threat.body().radius());
      // A little to the side, so that it circles the crowd and is not driven into a wall.
      wish = wish.plus(Velocity.of(threat.position().angleTo(me) + 0.4f, 12_000 / (gap * gap)));
      cornered |= gap < 24;
    }
    for (Pickups.Loot loot : floor) {
      float worth = loot.pickup().gift() == Gift.POINTS ? 60 : 700;
      float pull = worth / (60 + me.distanceTo(loot.position()));
      wish = wish.plus(Velocity.of(me.angleTo(loot.position()), pull));
    }
    intent.set(new Intent(wish.dx(), wish.dy(), cornered, null));
  }
}
