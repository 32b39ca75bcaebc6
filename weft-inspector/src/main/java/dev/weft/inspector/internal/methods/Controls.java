package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.Time;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.Work;
import dev.weft.internal.spi.AppControl;
import dev.weft.internal.spi.ScheduleView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods that show, hold and step the schedule. */
final class Controls {
  static final int MAX_FRAMES = 10_000;

  private final InspectedApp inspected;
  private final AppControl control;
  private final Profiler profiler;
  private final PauseOnThrow pauseOnThrow;
  private final Runnable afterFrame;

  /** The schedule last described, which is slow to describe again. */
  private @Nullable Object described;

  private @Nullable ScheduleView view;
  private int version;

  Controls(
      InspectedApp inspected, Profiler profiler, PauseOnThrow pauseOnThrow, Runnable afterFrame) {
    this.inspected = inspected;
    this.profiler = profiler;
    this.pauseOnThrow = pauseOnThrow;
    this.afterFrame = afterFrame;
    control = inspected.control;
  }

  List<Method> methods() {
    return List.of(
        Method.change("app.pause", "Holds the app between frames.", args -> hold()),
        Method.change("app.resume", "Lets the app run again.", args -> resume()),
        Method.of(
            "app.step_frame frames?",
            "Pauses, and runs frames of one fixed step each.",
            true,
            this::stepFrames),
        Method.write(
            "app.step_system differences?",
            "Pauses, runs the next system, and returns what it changed.",
            args -> stepSystem(args.flag("differences", false))),
        Method.read("schedule.list", "Names the systems of each phase.", args -> list()),
        Method.read(
            "schedule.graph",
            "Returns the schedule, with each system's access, conditions and order.",
            args -> Json.later(inspected.attached.view())),
        // Warnings come and go while the schedule stays the same, so neither uses the kept view.
        Method.read(
            "schedule.list_warnings",
            "Lists the likely mistakes that the app has noticed.",
            args -> Json.later(inspected.attached.view().warnings())),
        Method.change(
            "schedule.enable_system phase system enabled",
            "Switches a system off or on.",
            args -> {
              control.enable(args.text("phase"), args.text("system"), args.flag("enabled"));
              described = null;
            }));
  }

  /** A number that changes when the schedule does. */
  @SuppressWarnings("ReferenceEquality")
  int version() {
    Object schedule = control.scheduleIdentity();
    if (schedule != described) {
      described = schedule;
      view = null;
      version++;
    }
    return version;
  }

  private ScheduleView view() {
    version();
    if (view == null) {
      view = inspected.attached.view();
    }
    return view;
  }

  private JsonNode list() {
    ObjectNode phases = Json.object();
    for (ScheduleView.PhaseView phase : view().phases()) {
      ArrayNode systems = phases.putArray(phase.name());
      phase.systems().forEach(system -> systems.add(system.name()));
    }
    return phases;
  }

  private void hold() {
    control.hold(true);
    profiler.trace();
  }

  private void resume() {
    pauseOnThrow.clear();
    control.hold(false);
  }

  private Work stepFrames(Args args) {
    int[] left = {args.whole("frames", 1, MAX_FRAMES, 1)};
    hold();
    pauseOnThrow.clear();
    return deadline -> {
      boolean whole = !control.midFrame();
      control.stepFrame();
      if (!whole) {
        profiler.skipFrame();
      }
      afterFrame.run();
      return --left[0] == 0 ? NullNode.getInstance() : null;
    };
  }

  private JsonNode stepSystem(boolean differences) {
    hold();
    pauseOnThrow.clear();
    control.stepIn();
    List<String> turn = control.nextSystem();
    Time time = inspected.app.time();
    ObjectNode result = turn(turn).put("tick", time.tick()).put("frame", time.frame());
    Changes changes = new Changes(inspected, differences);
    result.put("skipped", turn.isEmpty() ? null : whySkipped(control.stepSystem()));
    profiler.skipFrame();
    ObjectNode report = changes.report();
    afterFrame.run();
    return report.setAll(result);
  }

  private static @Nullable String whySkipped(AppControl.Outcome outcome) {
    return switch (outcome) {
      case RAN -> null;
      case SWITCHED_OFF -> "off";
      case CONDITION_FAILED -> "condition";
    };
  }

  static ObjectNode turn(List<String> phaseAndSystem) {
    boolean none = phaseAndSystem.isEmpty();
    return Json.object()
        .put("phase", none ? null : phaseAndSystem.get(0))
        .put("system", none ? null : phaseAndSystem.get(1));
  }
}
