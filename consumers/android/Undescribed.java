package game;

import dev.weft.World;

/** Works on a JVM, and is refused once its record has become a plain class. */
public final class Undescribed {
  record Weather(int wind, int rain) {}

  private Undescribed() {}

  public static void main(String[] args) {
    World world = new World();
    world.insertResource(new Weather(1, 2));
    System.out.println(world.stateHash());
  }
}
