package dev.weft.examples.swarm;

import dev.weft.ReadWorld;
import dev.weft.examples.swarm.Components.Habitat;
import dev.weft.examples.swarm.Components.Position;
import dev.weft.examples.swarm.Components.Predator;
import dev.weft.examples.swarm.Components.Prey;
import dev.weft.examples.swarm.Components.Velocity;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Draws the swarm: prey as streaks coloured by heading, and predators as white dots. */
final class Picture {
  private static final int SIZE = 1200;
  private static final int STREAK = 4;

  private final BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
  private final float scale;

  private Picture(int side) {
    scale = (float) SIZE / side;
  }

  static void write(ReadWorld world, Path file) throws IOException {
    Picture picture = new Picture(world.resource(Habitat.class).side());
    world
        .query(Position.class, Velocity.class)
        .with(Prey.class)
        .forEach((e, p, v) -> picture.streak(p, v));
    world.query(Position.class).with(Predator.class).forEach((e, p) -> picture.dot(p));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(picture.image, "png", png);
    Files.write(file, png.toByteArray());
  }

  private void streak(Position p, Velocity v) {
    float hue = (float) (Math.atan2(v.dy(), v.dx()) / (2 * Math.PI));
    for (int back = STREAK - 1; back >= 0; back--) {
      float along = back / Steering.PREY_SPEED;
      int colour = Color.HSBtoRGB(hue, 0.7f, 1 - 0.2f * back);
      plot(p.x() * scale - v.dx() * along, p.y() * scale - v.dy() * along, colour);
    }
  }

  private void dot(Position p) {
    for (int x = -3; x <= 3; x++) {
      for (int y = -3; y <= 3; y++) {
        if (x * x + y * y <= 10) {
          plot(p.x() * scale + x, p.y() * scale + y, 0xFFFFFF);
        }
      }
    }
  }

  private void plot(float x, float y, int colour) {
    image.setRGB(Math.floorMod((int) x, SIZE), Math.floorMod((int) y, SIZE), colour);
  }
}
