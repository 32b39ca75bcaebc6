package dev.weft.docs.porting;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import org.junit.jupiter.api.Test;

/** Runs the Ashley system that the page for its users quotes. */
class AshleyTest {
  static class Position implements Component {
    float x;
  }

  static class Velocity implements Component {
    float dx = 6;
  }

  static class Frozen implements Component {}

  static class MoveSystem extends IteratingSystem {
    final ComponentMapper<Position> positions = ComponentMapper.getFor(Position.class);
    final ComponentMapper<Velocity> velocities = ComponentMapper.getFor(Velocity.class);

    MoveSystem() {
      super(Family.all(Position.class, Velocity.class).exclude(Frozen.class).get());
    }

    @Override
    protected void processEntity(Entity e, float dt) {
      positions.get(e).x += velocities.get(e).dx * dt;
    }
  }

  @Test
  void itMovesWhatIsNotFrozen() {
    Engine engine = new Engine();
    engine.addSystem(new MoveSystem());
    Position ball = new Position();
    Position ice = new Position();
    engine.addEntity(new Entity().add(ball).add(new Velocity()));
    engine.addEntity(new Entity().add(ice).add(new Velocity()).add(new Frozen()));
    engine.update(1);
    assertThat(new float[] {ball.x, ice.x}).containsExactly(6, 0);
  }
}
