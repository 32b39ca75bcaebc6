package dev.weft.internal.frame;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/** The only class that names Flight Recorder's types. It is loaded only where they exist. */
final class FlightEvents {
  private FlightEvents() {}

  @Name("dev.weft.System")
  @Label("System")
  @Category("Weft")
  @StackTrace(false)
  static final class SystemRun extends Event {
    @Label("App")
    String app = "";

    @Label("Phase")
    String phase = "";

    @Label("System")
    String system = "";
  }

  @Name("dev.weft.Frame")
  @Label("Frame")
  @Category("Weft")
  @StackTrace(false)
  static final class FrameRun extends Event {
    @Label("App")
    String app = "";

    @Label("Frame")
    long frame;
  }

  /** Made once the recorder is up: loading an event class before that slows every start. */
  private static final class Switches {
    static final Event SYSTEM = new SystemRun();
    static final Event FRAME = new FrameRun();
  }

  static boolean recording() {
    return FlightRecorder.isInitialized()
        && (Switches.SYSTEM.isEnabled() || Switches.FRAME.isEnabled());
  }

  static Object beginSystem(String app, String phase, String system) {
    SystemRun event = new SystemRun();
    event.phase = phase;
    event.system = system;
    event.app = app;
    event.begin();
    return event;
  }

  static Object beginFrame(String app, long frame) {
    FrameRun event = new FrameRun();
    event.frame = frame;
    event.app = app;
    event.begin();
    return event;
  }

  static void end(Object event) {
    ((Event) event).commit();
  }
}
