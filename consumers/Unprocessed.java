import dev.weft.Component;
import dev.weft.World;

/** Names no generated class, so it compiles even if the processor does not run. */
public final class Unprocessed {
  @Component
  record Position(float x) {}

  private Unprocessed() {}

  public static void main(String[] args) {
    World world = new World();
    System.out.println(world.get(world.spawn(new Position(1)), Position.class));
  }
}
