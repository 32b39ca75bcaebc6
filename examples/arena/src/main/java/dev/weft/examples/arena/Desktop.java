package dev.weft.examples.arena;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.weft.Plugin;
import dev.weft.gdx.GdxHost;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.glfw.GLFW;

/** Opens the window, with libGDX's LWJGL3 backend. */
final class Desktop {
  /** This machine cannot show a window. */
  static final class NoWindowException extends Exception {
    private static final long serialVersionUID = 1;

    NoWindowException(String reason) {
      super("cannot open a window: " + reason);
    }
  }

  /** How the window behaves. One that is not paced draws as fast as it can. */
  record Settings(boolean paced, boolean sound, boolean pauseWithoutFocus) {}

  private Desktop() {}

  /** Runs {@code game} until it exits or its window is closed. */
  static void run(Settings settings, Plugin game) throws NoWindowException {
    if (System.getProperty("os.name").equals("Linux")) {
      requireDisplay();
    }
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setTitle("Weft Arena");
    config.setWindowedMode(1280, 720);
    config.setWindowSizeLimits(320, 240, -1, -1);
    config.useVsync(settings.paced());
    // A ceiling for drivers that ignore vsync.
    config.setForegroundFPS(settings.paced() ? 250 : 0);
    config.setPauseWhenLostFocus(settings.pauseWithoutFocus());
    config.disableAudio(!settings.sound());

    AtomicBoolean opened = new AtomicBoolean();
    GdxHost host =
        new GdxHost(
            app -> {
              opened.set(true);
              game.build(app);
            });
    try {
      new Lwjgl3Application(host, config);
    } catch (GdxRuntimeException | IllegalStateException | UnsatisfiedLinkError e) {
      if (opened.get()) {
        throw e;
      }
      throw new NoWindowException("it needs OpenGL 2 (" + e.getMessage() + ").");
    }
  }

  /** libGDX would find this out too, but with a stack trace. */
  private static void requireDisplay() throws NoWindowException {
    Map<String, String> env = System.getenv();
    String display = env.getOrDefault("DISPLAY", env.getOrDefault("WAYLAND_DISPLAY", ""));
    if (display.isEmpty()) {
      throw new NoWindowException("there is no display (DISPLAY is not set).");
    }
    if (!GLFW.glfwInit()) {
      throw new NoWindowException("the display '" + display + "' cannot be reached.");
    }
    GLFW.glfwTerminate();
  }
}
