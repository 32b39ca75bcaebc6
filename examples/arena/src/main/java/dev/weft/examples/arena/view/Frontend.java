package dev.weft.examples.arena.view;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.examples.arena.game.Cue;

/** Adds pictures, sound and controls to a {@link Game}. It needs a running libGDX. */
public final class Frontend implements Plugin {
  private final boolean interactive;

  /** Creates the plugin; if not {@code interactive}, with no controls and no overlay. */
  public Frontend(boolean interactive) {
    this.interactive = interactive;
  }

  @Override
  public void build(App app) {
    // GPU objects and sounds live in the renderer, never in a component.
    Renderer renderer = new Renderer(app.world().renderEvents(Cue.class), interactive);
    app.onClose(renderer::dispose);
    app.add(new Extract()).add(Phase.RENDER, RendererSystems.draw(renderer));
    if (interactive) {
      app.add(new Controls());
    }
  }
}
