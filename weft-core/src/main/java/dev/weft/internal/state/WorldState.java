package dev.weft.internal.state;

import dev.weft.Difference;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.Kernel;
import java.util.List;
import java.util.Objects;

/** Reads, copies and replaces one world's whole state. It belongs to the world's thread. */
public final class WorldState {
  public final Values values;
  private final Kernel kernel;
  private final Recorder recorder;
  private final Installer installer;

  public WorldState(Kernel kernel) {
    this.kernel = kernel;
    values = new Values(kernel.store.types::isTransient);
    Layouts layouts = new Layouts(kernel.store);
    HandleHistory handleHistory = new HandleHistory(kernel.store.entities);
    recorder = new Recorder(kernel, values, layouts, handleHistory);
    installer = new Installer(kernel, kernel.store, values, layouts, handleHistory);
  }

  /** The state as it is now, without copying it. Read it before the world changes. */
  Image view() {
    kernel.guard.owner("read the whole state");
    return LiveImage.of(kernel, values, false);
  }

  /** See {@link WorldAccess#load}. */
  void load(WorldData data, Runnable afterwards) {
    kernel.guard.owner("load a save");
    Image image = LoadedImage.of(data, kernel.store, kernel.rules);
    whenQuiet(
        () -> {
          installer.load(image);
          // What the load has discarded is released before anything is made in its place.
          Failures failures = new Failures();
          failures.attempt(kernel.guard::settle);
          failures.attempt(afterwards);
          failures.throwIfAny();
        });
  }

  public void record(Capture into) {
    kernel.guard.structure("take a snapshot");
    recorder.record(into);
  }

  public void restore(Capture capture) {
    kernel.guard.owner("restore a snapshot");
    Capture.Content asked = Objects.requireNonNull(capture.content);
    capture.awaited++;
    whenQuiet(
        () -> {
          capture.awaited--;
          installer.restore(asked);
        });
  }

  private void whenQuiet(Runnable action) {
    AttachedApp app = kernel.app();
    if (app != null && app.inFrame()) {
      app.atFrameEnd(action);
    } else if (kernel.flusher.isBusy()) {
      kernel.flusher.afterwards(action);
    } else {
      action.run();
    }
  }

  public long hash() {
    Image image = view();
    return StateHash.of(values, image, HashInputs.of(kernel.events, kernel.app(), image));
  }

  public List<Difference> diff(WorldState other) {
    return new StateDiff(kernel.store, other.kernel.store, values)
        .list(
            HashInputs.of(kernel.events, kernel.app(), view()),
            HashInputs.of(other.kernel.events, other.kernel.app(), other.view()));
  }
}
