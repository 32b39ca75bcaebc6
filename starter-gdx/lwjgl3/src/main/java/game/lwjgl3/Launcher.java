package game.lwjgl3;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.weft.gdx.GdxHost;
import game.Game;

/** Starts the game on a desktop. */
public final class Launcher {
  private Launcher() {}

  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Coins");
    window.setWindowedMode(640, 480);
    new Lwjgl3Application(new GdxHost(new Game()), window);
  }
}
