package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.World;
import org.junit.jupiter.api.Test;

class ViewAsComponentTest {
  @Component
  record Muzzle(float x) {}

  @Test
  void aViewIsRefusedWithTheAdviceToCallGet() {
    World world = new World();
    Entity gun = world.spawn(new Muzzle(1));
    MuzzleRef view = MuzzleRef.of(world, gun);
    world.commands().spawn("bullet", view);

    for (Runnable use :
        new Runnable[] {
          world::applyCommands, () -> world.insert(gun, view), () -> world.edit(gun).insert(view)
        }) {
      assertThatThrownBy(use::run).hasMessageContainingAll("[not-a-component]", "get()");
    }
    assertThat(world.entities()).containsExactly(gun);
  }
}
