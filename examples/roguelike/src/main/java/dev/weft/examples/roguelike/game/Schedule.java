package dev.weft.examples.roguelike.game;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.examples.roguelike.model.Ending;
import dev.weft.examples.roguelike.rules.CosmeticsSystems;
import dev.weft.examples.roguelike.rules.DamageSystems;
import dev.weft.examples.roguelike.rules.DungeonSystems;
import dev.weft.examples.roguelike.rules.GrowthSystems;
import dev.weft.examples.roguelike.rules.MeleeSystems;
import dev.weft.examples.roguelike.rules.Monsters;
import dev.weft.examples.roguelike.rules.MonstersSystems;
import dev.weft.examples.roguelike.rules.MovementSystems;
import dev.weft.examples.roguelike.rules.PackSystems;
import dev.weft.examples.roguelike.rules.RangedSystems;
import dev.weft.examples.roguelike.rules.StatusesSystems;
import dev.weft.examples.roguelike.rules.VisionSystems;

/** The order of a turn. */
final class Schedule implements Plugin {
  /** One turn of the game. It runs when the player has spent one, and not by the clock. */
  static final Phase TURN = Phase.onDemand("turn");

  /** Works out what the player sees, when something has changed outside a turn. */
  static final Phase LOOK = Phase.onDemand("look");

  @Override
  public void build(App app) {
    // Whoever takes the prize has won, and nothing more can hurt them.
    Condition playing = Condition.not(Condition.resourceExists(Ending.class));
    Condition monstersAct = playing.and(Monsters.theirTurn());

    // The player's own deeds.
    SystemDef walk = MovementSystems.walk();
    SystemDef take = PackSystems.take().after(walk);
    SystemDef drop = PackSystems.drop().after(take);
    SystemDef use = PackSystems.use().after(drop);
    SystemDef descend = DungeonSystems.descend().after(use);
    // A second look, so that the fight's messages name what has just come into view.
    SystemDef glance = VisionSystems.look().named("Vision.glance").after(descend);
    SystemDef spot = VisionSystems.reveal().named("Vision.spot").after(glance);

    // The fight. In each queue the player's intent is ahead of those that monsters add now.
    SystemDef decide = MonstersSystems.decide().runIf(monstersAct).after(spot);
    SystemDef cast = RangedSystems.cast().after(decide);
    SystemDef hurl = RangedSystems.hurl().after(cast);
    SystemDef strike = MeleeSystems.strike().runIf(playing).after(hurl);
    SystemDef move = MonstersSystems.move().runIf(monstersAct).after(strike);

    // Time passes.
    SystemDef poison = DamageSystems.poison().runIf(playing).after(move);
    SystemDef reap = DamageSystems.reap().after(poison);
    SystemDef wearOff = StatusesSystems.wearOff().after(reap);
    SystemDef wander = DungeonSystems.wander().after(wearOff);
    SystemDef mend = GrowthSystems.mend().after(wander);
    SystemDef recharge = GrowthSystems.recharge().after(mend);
    SystemDef search = MovementSystems.search().after(recharge);

    // What the player sees of it.
    SystemDef look = VisionSystems.look().after(search);
    SystemDef reveal = VisionSystems.reveal().after(look);
    SystemDef stain = CosmeticsSystems.stain().after(look);
    SystemDef sparkle = CosmeticsSystems.sparkle().after(look);
    SystemDef count = GrowthSystems.countTurn().after(look);

    app.add(TURN, walk, take, drop, use, descend, glance, spot);
    app.add(TURN, decide, cast, hurl, strike, move);
    app.add(TURN, poison, reap, wearOff, wander, mend, recharge, search);
    app.add(TURN, look, reveal, stain, sparkle, count);
    app.add(LOOK, Systems.chain(VisionSystems.look(), VisionSystems.reveal()));
  }
}
