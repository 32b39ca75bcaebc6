package dev.weft.gdx;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import dev.weft.App;
import dev.weft.Plugin;
import dev.weft.WeftException;
import org.jspecify.annotations.Nullable;

/**
 * Drives an {@link App} from libGDX's loop. It is tested on LWJGL3; iOS and GWT cannot run Weft.
 *
 * <pre>{@code
 * new Lwjgl3Application(new GdxHost(app -> app.add(new MyGame())));
 * }</pre>
 *
 * <p>The app has a {@link GdxInputPlugin} and a {@link WindowSize}, and hears of each {@link
 * Lifecycle} change. {@link App#exit()} ends the libGDX application, which closes the app.
 *
 * <p>A system may change the display mode, although libGDX then calls {@link #resize} and {@link
 * #render} from inside the frame. The new size takes effect when the frame ends, and the nested
 * render is skipped.
 *
 * <p>Only libGDX's rendering thread may use it, and that is the app's calling thread.
 */
public final class GdxHost implements ApplicationListener {
  private final Plugin game;
  private final GdxInputPlugin input = new GdxInputPlugin();
  private @Nullable App app;
  private boolean suspended;
  private boolean justResumed;
  private boolean inGameCode;
  private @Nullable WindowSize waitingSize;

  /**
   * Creates a host.
   *
   * @param game built once graphics and audio exist, so it may load textures; it frees them in
   *     {@link App#onClose}
   */
  public GdxHost(Plugin game) {
    if (game == null) {
      throw new WeftException(
          "null-argument", "Null was given as the argument \"game\".", "Give the game's plugin.");
    }
    this.game = game;
  }

  @Override
  public void create() {
    App created = new App();
    app = created;
    try {
      created.world().insertResource(sizeOf(Gdx.graphics.getWidth(), Gdx.graphics.getHeight()));
      // Set first, so that the game can put a UI in front of it with an InputMultiplexer.
      Gdx.input.setInputProcessor(input);
      runGameCode(() -> created.add(input).add(game).start());
    } catch (RuntimeException | Error failure) {
      closeAfter(failure);
      throw failure;
    }
  }

  @Override
  public void resize(int width, int height) {
    // A minimised window reports no area, which would put a division by zero in every camera.
    if (width > 0 && height > 0) {
      waitingSize = new WindowSize(width, height);
      if (!inGameCode) {
        applyWaitingSize();
      }
    }
  }

  @Override
  public void render() {
    App running = app;
    if (running == null || inGameCode) {
      return;
    }
    // The first delta after a resume can span the whole absence.
    float seconds = suspended || justResumed ? 0 : Gdx.graphics.getDeltaTime();
    justResumed = false;
    try {
      runGameCode(() -> running.frame(seconds));
    } catch (RuntimeException | Error failure) {
      closeAfter(failure);
      throw failure;
    }
    if (running.exitRequested()) {
      Gdx.app.exit();
    }
  }

  @Override
  public void pause() {
    if (!suspended) {
      suspended = true;
      input.releaseAll();
      announce(Lifecycle.PAUSED);
    }
  }

  @Override
  public void resume() {
    if (suspended) {
      suspended = false;
      justResumed = true;
      announce(Lifecycle.RESUMED);
    }
  }

  @Override
  public void dispose() {
    App closing = app;
    app = null;
    if (closing != null) {
      closing.close();
    }
  }

  private void announce(Lifecycle change) {
    App running = app;
    if (running != null) {
      running.world().send(change);
      runGameCode(() -> running.world().trigger(change));
    }
  }

  /** Runs systems, observers or plugins, any of which may make libGDX call this host again. */
  private void runGameCode(Runnable code) {
    boolean nested = inGameCode;
    inGameCode = true;
    try {
      code.run();
    } finally {
      inGameCode = nested;
    }
    if (!nested && waitingSize != null) {
      applyWaitingSize();
      // A game that renders only on demand would otherwise miss the render that was skipped.
      Gdx.graphics.requestRendering();
    }
  }

  private void applyWaitingSize() {
    WindowSize size = waitingSize;
    waitingSize = null;
    if (app != null && size != null && !size.equals(app.world().resource(WindowSize.class))) {
      app.world().insertResource(size);
    }
  }

  /** libGDX does not call {@link #dispose} after an exception. */
  private void closeAfter(Throwable failure) {
    try {
      dispose();
    } catch (RuntimeException second) {
      failure.addSuppressed(second);
    }
  }

  private static WindowSize sizeOf(int width, int height) {
    return new WindowSize(Math.max(1, width), Math.max(1, height));
  }
}
