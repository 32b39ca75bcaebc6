package dev.weft.docs.porting;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import org.junit.jupiter.api.Test;

/** Runs the artemis-odb system that the page for its users quotes. */
class ArtemisTest {
  public static class Position extends Component {
    float x;
  }

  public static class Velocity extends Component {
    float dx = 6;
  }

  public static class Frozen extends Component {}

  @All({Position.class, Velocity.class})
  @Exclude(Frozen.class)
  public static class MoveSystem extends IteratingSystem {
    ComponentMapper<Position> positions;
    ComponentMapper<Velocity> velocities;

    @Override
    protected void process(int e) {
      positions.get(e).x += velocities.get(e).dx * world.delta;
    }
  }

  @Test
  void itMovesWhatIsNotFrozen() {
    World world = new World(new WorldConfigurationBuilder().with(new MoveSystem()).build());
    Position ball = new Position();
    Position ice = new Position();
    world.edit(world.create()).add(ball).add(new Velocity());
    world.edit(world.create()).add(ice).add(new Velocity()).add(new Frozen());
    world.setDelta(1);
    world.process();
    assertThat(new float[] {ball.x, ice.x}).containsExactly(6, 0);
  }
}
