package dev.weft.gdx;

import static dev.weft.gdx.StandIns.require;

import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.OrientedBoundingBox;
import com.badlogic.gdx.math.collision.Sphere;
import dev.weft.Described;

/**
 * The state of libGDX's matrices and shapes, without what they cache. Files hold the names of these
 * records' fields, and state hashes those of the records too.
 */
@Described
final class MathStandIns {
  @SuppressWarnings("ArrayRecordComponent")
  record Outline(
      float[] vertices,
      float x,
      float y,
      float originX,
      float originY,
      float rotation,
      float scaleX,
      float scaleY) {}

  record Box(Vector3 min, Vector3 max) {}

  record OrientedBox(BoundingBox bounds, Matrix4 transform) {}

  record Ball(Vector3 center, float radius) {}

  private MathStandIns() {}

  static void addTo(StandIns all) {
    all.add(
        Matrix3.class,
        float[].class,
        (Matrix3 m) -> m.val.clone(),
        (float[] values) -> new Matrix3(sized(values, 9)));
    all.add(
        Matrix4.class,
        float[].class,
        (Matrix4 m) -> m.val.clone(),
        (float[] values) -> new Matrix4(sized(values, 16)));
    all.add(Polygon.class, Outline.class, MathStandIns::ofPolygon, MathStandIns::polygon);
    all.add(Polyline.class, Outline.class, MathStandIns::ofPolyline, MathStandIns::polyline);
    all.add(
        BoundingBox.class,
        Box.class,
        (BoundingBox box) -> new Box(box.min, box.max),
        MathStandIns::box);
    all.add(
        OrientedBoundingBox.class,
        OrientedBox.class,
        (OrientedBoundingBox box) -> new OrientedBox(box.getBounds(), box.transform),
        (OrientedBox box) -> new OrientedBoundingBox(box.bounds(), box.transform()));
    all.add(
        Sphere.class,
        Ball.class,
        (Sphere sphere) -> new Ball(sphere.center, sphere.radius),
        (Ball ball) -> new Sphere(ball.center(), ball.radius()));
  }

  private static float[] sized(float[] values, int length) {
    require(values.length == length, "the matrix needs " + length + " numbers");
    return values;
  }

  private static Outline ofPolygon(Polygon shape) {
    return new Outline(
        shape.getVertices().clone(),
        shape.getX(),
        shape.getY(),
        shape.getOriginX(),
        shape.getOriginY(),
        shape.getRotation(),
        shape.getScaleX(),
        shape.getScaleY());
  }

  private static Polygon polygon(Outline outline) {
    Polygon shape =
        outline.vertices().length == 0 ? new Polygon() : new Polygon(outline.vertices());
    shape.setPosition(outline.x(), outline.y());
    shape.setOrigin(outline.originX(), outline.originY());
    shape.setRotation(outline.rotation());
    shape.setScale(outline.scaleX(), outline.scaleY());
    return shape;
  }

  private static Outline ofPolyline(Polyline shape) {
    return new Outline(
        shape.getVertices().clone(),
        shape.getX(),
        shape.getY(),
        shape.getOriginX(),
        shape.getOriginY(),
        shape.getRotation(),
        shape.getScaleX(),
        shape.getScaleY());
  }

  private static Polyline polyline(Outline outline) {
    Polyline shape =
        outline.vertices().length == 0 ? new Polyline() : new Polyline(outline.vertices());
    shape.setPosition(outline.x(), outline.y());
    shape.setOrigin(outline.originX(), outline.originY());
    shape.setRotation(outline.rotation());
    shape.setScale(outline.scaleX(), outline.scaleY());
    return shape;
  }

  // BoundingBox.set would swap the corners of a box that inf() has emptied.
  private static BoundingBox box(Box corners) {
    BoundingBox box = new BoundingBox();
    box.min.set(corners.min());
    box.max.set(corners.max());
    if (box.isValid()) {
      box.update();
    }
    return box;
  }
}
