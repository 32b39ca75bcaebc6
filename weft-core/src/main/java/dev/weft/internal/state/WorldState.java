package dev.weft.internal.state;

import dev.weft.Difference;
import dev.weft.World;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.Values;
import dev.weft.internal.world.AttachedApp;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads, copies and replaces one world's whole state. It belongs to the world's thread. */
public final class WorldState {
  public final Values values;
  private final Kernel kernel;
  private final Recorder recorder;
  private final Installer installer;

  /** How often the state has been replaced. Change ticks do not compare across that. */
  private long replacements;

  private WorldState(Kernel kernel) {
    this.kernel = kernel;
    values = new Values(kernel.store.types::isTransient);
    Layouts layouts = new Layouts(kernel.store);
    HandleHistory handleHistory = new HandleHistory(kernel.store.entities);
    recorder = new Recorder(kernel, values, layouts, handleHistory);
    installer = new Installer(kernel, values, layouts, handleHistory);
  }

  public static WorldState of(World world) {
    return Kernel.of(world).extension(WorldState.class, WorldState::new);
  }

  public long replacements() {
    return replacements;
  }

  /** The state as it is now, without copying it. Read it before the world changes. */
  public Image view() {
    kernel.guard.owner("read the whole state");
    return LiveImage.of(kernel, values, false);
  }

  /** An empty table of so many rows, to fill and add to an image. */
  public ImageTable newTable(List<? extends Class<?>> types, int size) {
    List<ComponentType<?>> known = new ArrayList<>();
    types.forEach(type -> known.add(kernel.store.types.of(type)));
    return ImageTable.of(known, size);
  }

  /**
   * Checks an image now, and installs it now or at the end of the running frame.
   *
   * @param linkOrders as {@link Image#linkOrder} gives; sources that it omits follow in row order
   * @param afterwards runs once the image is in place
   */
  public void load(
      Image image,
      int[] generations,
      int[] freeSlots,
      Map<Class<?>, int[]> linkOrders,
      Runnable afterwards) {
    kernel.guard.owner("load a save");
    new ImageValidator(kernel, image).complete(generations, freeSlots, linkOrders);
    whenQuiet(
        () -> {
          installer.load(image);
          replacements++;
          afterwards.run();
        });
  }

  public void record(Capture into) {
    kernel.guard.structure("take a snapshot");
    recorder.record(into);
  }

  public void restore(Capture capture) {
    kernel.guard.owner("restore a snapshot");
    Capture asked = capture.share();
    capture.awaited++;
    whenQuiet(
        () -> {
          capture.awaited--;
          installer.restore(asked);
          replacements++;
        });
  }

  private void whenQuiet(Runnable action) {
    AttachedApp host = kernel.host;
    if (host != null && host.inFrame()) {
      host.atFrameEnd(action);
    } else if (kernel.flusher.isBusy()) {
      kernel.flusher.afterwards(action);
    } else {
      action.run();
    }
  }

  public long hash() {
    Image image = view();
    return new StateHash(values).of(image, HashInputs.of(kernel, image));
  }

  public List<Difference> diff(WorldState other) {
    return new StateDiff(kernel.store, other.kernel.store, values)
        .list(HashInputs.of(kernel, view()), HashInputs.of(other.kernel, other.view()));
  }
}
