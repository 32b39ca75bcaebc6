package dev.weft.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.GridPoint3;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.Vector4;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.math.collision.Segment;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.internal.value.StandIn;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Tells Weft which of libGDX's classes are data, and which are not to be looked into.
 *
 * <pre>{@code
 * GdxTypes.addTo(app.world());
 * SaveFormat format = SaveFormat.builder().library(GdxTypes::addTo).saved(Route.class).build();
 * }</pre>
 */
public final class GdxTypes {
  private static final Set<Class<?>> PLAIN =
      Set.of(
          Affine2.class,
          Circle.class,
          Color.class,
          Ellipse.class,
          GridPoint2.class,
          GridPoint3.class,
          Plane.class,
          Quaternion.class,
          Ray.class,
          Rectangle.class,
          Segment.class,
          Vector2.class,
          Vector3.class,
          Vector4.class);

  private GdxTypes() {}

  /**
   * Makes a world copy, hash and show libGDX's vectors, matrices, colours, shapes and collections
   * by their content. Assets, actors, cameras and Box2D's objects become opaque: snapshots and
   * clones share them, the state hash and checked mode do not look into them, and the inspector
   * shows only their class.
   *
   * <p>Call it before the first frame. It changes the state hash of a world that holds such values.
   *
   * @throws WeftException {@code null-argument}
   */
  public static void addTo(World world) {
    if (world == null) {
      throw new WeftException(
          "null-argument", "Null was given as the argument \"world\".", "Give the game's world.");
    }
    StandIns standIns = new StandIns();
    MathStandIns.addTo(standIns);
    SequenceStandIns.addTo(standIns);
    TableStandIns.addTo(standIns);
    LibraryTypes library = new LibraryTypes("gdx.", PLAIN, standIns.toMap());
    library.standIns().forEach((type, standIn) -> register(world, type, standIn));
    world.insertResource(library);
    OpaqueTypes.all().forEach(type -> share(world, type));
    // Reading one of these fills its cache, which checked mode would take for a write.
    world.markOpaque(Polygon.class);
    world.markOpaque(Polyline.class);
  }

  private static <T> void share(World world, Class<T> type) {
    world.markOpaque(type);
    world.registerCopier(type, UnaryOperator.identity(), value -> 0);
  }

  @SuppressWarnings("unchecked") // It is the stand-in of that class.
  private static <T> void register(World world, Class<T> type, StandIn<Object, Object> standIn) {
    world.registerCopier(type, (UnaryOperator<T>) standIn);
  }
}
