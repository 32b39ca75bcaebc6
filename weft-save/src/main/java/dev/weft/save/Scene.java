package dev.weft.save;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.save.internal.state.SceneData;
import dev.weft.save.internal.tree.TreeError;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Some entities, copied out of a world or read from a file, that can be spawned any number of
 * times. Get one from {@link SaveFormat#scene} or {@link SaveFormat#loadScene(Path)}.
 *
 * <p>It is immutable, and any thread may use it.
 */
public final class Scene {
  final SceneData data;

  Scene(SceneData data) {
    this.data = data;
  }

  /** Returns how many entities it has. */
  public int size() {
    return data.size();
  }

  /**
   * Spawns a copy, all or nothing. References within the scene point to the new entities. A
   * reference to any other entity becomes a dead handle, and a relationship or a link to one is
   * left out.
   *
   * @return the new entities, in the scene's order
   */
  public List<Entity> spawn(World world) {
    given(world, "world");
    return spawn(world, Handles::dangling);
  }

  /**
   * Spawns a copy, in which a function replaces each reference to an entity outside the scene. In
   * the world that the scene came from, {@code e -> e} keeps them.
   *
   * @return the new entities, in the scene's order
   */
  public List<Entity> spawn(World world, UnaryOperator<Entity> outside) {
    given(world, "world");
    given(outside, "outside");
    try {
      return data.spawn(world, outside);
    } catch (TreeError error) {
      throw error.toError("Cannot spawn the scene");
    }
  }
}
