package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.CallQueue;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.TimeBudget;
import dev.weft.internal.spi.AttachedApp;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** One inspector's time with one app: its methods, and what it does between frames. */
public final class Session {
  /** A held app has nothing better to do, but its window must still be drawn. */
  private static final long HELD_SLICE_NANOS = 10_000_000;

  public final CallQueue callQueue = new CallQueue();

  private final InspectedApp inspected;
  private final Profiler profiler;
  private final PauseOnThrow pauseOnThrow;
  private final Recording recording;
  private final Controls controls;
  private final boolean readOnly;
  private final TimeBudget timeBudget = new TimeBudget(System.nanoTime());
  private final String run = UUID.randomUUID().toString();
  private final String title = title();
  private boolean serving;

  public Session(App app, boolean readOnly) {
    this.readOnly = readOnly;
    inspected = new InspectedApp(app);
    profiler = new Profiler(inspected);
    pauseOnThrow = new PauseOnThrow(inspected, callQueue, readOnly);
    recording = new Recording(inspected, pauseOnThrow);
    controls = new Controls(inspected, profiler, pauseOnThrow, this::observe);
  }

  /** Has the app call in before each frame, and after a throw. */
  public void attach() {

    // A throw under a request, as from an observer that runs a phase, is that request's error.
    inspected.control.attach(
        this::betweenFrames, thrown -> !serving && pauseOnThrow.catches(thrown));
  }

  public List<Method> methods() {
    List<Method> all = new ArrayList<>();
    all.add(
        Method.read("app.status", "Returns the time, and what the app is doing.", this::status));
    all.addAll(new Searches(inspected).methods());
    all.addAll(new EntityMethods(inspected).methods());
    all.addAll(new ResourceMethods(inspected).methods());
    all.addAll(controls.methods());
    all.addAll(pauseOnThrow.methods());
    all.addAll(profiler.methods());
    all.addAll(recording.methods());
    return all;
  }

  /** With no client, this reads a few fields and returns. */
  private void betweenFrames() {
    observe();
    if (callQueue.isEmpty()) {
      return;
    }
    long now = System.nanoTime();
    if (inspected.control.held()) {
      serveUntil(now + HELD_SLICE_NANOS);
      return;
    }
    long available = timeBudget.available(now);
    if (available > 0) {
      serveUntil(now + available);
      timeBudget.spentUntil(System.nanoTime(), !callQueue.isEmpty());
    }
  }

  private void observe() {
    if (recording.isOn()) {
      profiler.trace();
      recording.betweenFrames();
    }
    if (profiler.isOn()) {
      profiler.betweenFrames();
    }
  }

  /** Serves for a host that is idle, and returns whether any request may have changed something. */
  public boolean serveIdle() {
    inspected.attached.requireIdle("serve the inspector");
    observe();
    serveUntil(System.nanoTime() + HELD_SLICE_NANOS);
    return callQueue.takeChanged();
  }

  /** Runs the host's own drawing, which an edit can break as it can a system. */
  public void redraw(Runnable redraw) {
    try {
      redraw.run();
    } catch (Throwable thrown) {
      if (!pauseOnThrow.catches(thrown)) {
        throw thrown;
      }
    }
  }

  private void serveUntil(long deadline) {
    // An observer that a request sets off could run a frame, and so come back here.
    if (!serving) {
      serving = true;
      try {
        callQueue.serve(deadline);
      } finally {
        serving = false;
      }
      if (recording.isOn()) {
        profiler.trace();
      }
    }
  }

  private JsonNode status(Args args) {
    List<String> next = inspected.control.nextSystem();
    ObjectNode status =
        Json.object()
            .put("run", run)
            .put("title", title)
            .put("readOnly", readOnly)
            .put("paused", inspected.control.held())
            .put("pausesOnThrow", pauseOnThrow.isOn())
            .put("frame", inspected.app.time().frame())
            .put("tick", inspected.app.time().tick())
            .put("entities", inspected.world.entityCount())
            .put("registry", inspected.registry.catchUp())
            .put("schedule", controls.version());
    status.set("next", next.isEmpty() ? null : Controls.turn(next));
    status.set("failure", pauseOnThrow.failure());
    ArrayNode states = status.putArray("states");
    for (AttachedApp.StateMemory memory : inspected.attached.capture().states()) {
      Enum<?> state = memory.current();
      String type = state.getDeclaringClass().getSimpleName();
      states.addObject().put("state", type).put("value", state.name());
    }
    return status.set("history", recording.status());
  }

  /** The main class or jar, without the arguments, which may hold secrets. */
  private static String title() {
    return System.getProperty("sun.java.command", "app")
        .split(" ", 2)[0]
        .replaceAll(".*[/\\\\]", "");
  }
}
