package dev.weft.examples.swarm;

import dev.weft.ConcurrentReads;
import dev.weft.EcsSystem;
import dev.weft.Query;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.Transient;
import dev.weft.With;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;

/** Takes stock of where everyone is, once a step. */
final class Census {
  /** A resource. Its readers change nothing, so they may run at once. */
  @ConcurrentReads
  @Transient
  record Grids(Grid prey, Grid predators) {}

  interface Agent {
    PositionRef position();

    VelocityRef velocity();

    long entity();
  }

  @Row
  @With(Prey.class)
  interface PreyRow extends Agent {}

  @Row
  @With(Predator.class)
  interface PredatorRow extends Agent {}

  private Census() {}

  @EcsSystem
  static void survey(Query<PreyRow> prey, Query<PredatorRow> predators, ResMut<Grids> grids) {
    fill(grids.get().prey(), prey);
    fill(grids.get().predators(), predators);
  }

  private static void fill(Grid grid, Query<? extends Agent> agents) {
    grid.clear();
    agents.forEachBlock(
        block -> {
          float[] x = PositionRef.xArray(block);
          float[] y = PositionRef.yArray(block);
          for (int i = block.from(); i < block.to(); i++) {
            grid.count(x[i], y[i]);
          }
        });
    grid.layOut();
    agents.forEachBlock(
        block -> {
          float[] x = PositionRef.xArray(block);
          float[] y = PositionRef.yArray(block);
          float[] dx = VelocityRef.dxArray(block);
          float[] dy = VelocityRef.dyArray(block);
          for (int i = block.from(); i < block.to(); i++) {
            grid.put(block.entity(i), x[i], y[i], dx[i], dy[i]);
          }
        });
  }
}
