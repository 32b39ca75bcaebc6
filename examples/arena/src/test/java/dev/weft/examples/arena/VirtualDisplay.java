package dev.weft.examples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** An X server of the test's own, whose screen is a file. */
final class VirtualDisplay {
  private final Path folder;
  private final Process server;
  private final String name;

  VirtualDisplay(Path folder) throws IOException {
    this.folder = folder;
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1280x720x24",
                "-fbdir",
                folder.toString())
            .redirectError(folder.resolve("xvfb.log").toFile())
            .start();
    String number = server.inputReader(StandardCharsets.UTF_8).readLine();
    assertThat(number).as(Files.readString(folder.resolve("xvfb.log"))).isNotNull();
    name = ":" + number;
  }

  ProcessBuilder attach(ProcessBuilder program) {
    program.environment().put("DISPLAY", name);
    program.environment().put("LIBGL_ALWAYS_SOFTWARE", "1");
    return program;
  }

  void xdotool(String line) throws IOException, InterruptedException {
    Process tool = attach(new ProcessBuilder(("xdotool " + line).split(" ", 0))).start();
    assertThat(tool.waitFor()).as("xdotool " + line).isZero();
  }

  /** Reads the screen, which the server keeps in the XWD format: a header, colours, then pixels. */
  BufferedImage screenshot() throws IOException {
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
    int width = file.getInt(16);
    int height = file.getInt(20);
    file.position(file.getInt(0) + 12 * file.getInt(76));
    file.order(file.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int[] pixels = new int[width * height];
    file.asIntBuffer().get(pixels);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
  }

  void stop() throws InterruptedException {
    server.destroy();
    server.waitFor();
  }
}
