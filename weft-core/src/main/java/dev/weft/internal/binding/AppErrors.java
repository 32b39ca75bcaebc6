package dev.weft.internal.binding;

import dev.weft.WeftException;

/** The errors that several parts of an app raise. */
public final class AppErrors {
  private AppErrors() {}

  public static WeftException running(String action) {
    return new WeftException(
        "app-running",
        "The app is in the middle of a frame, so you cannot " + action + ".",
        "Do it between frames, on the thread that runs them.");
  }

  /** Returns the error for a setting that is out of range. */
  public static WeftException setting(String problem, String remedy) {
    return new WeftException("bad-setting", problem, remedy);
  }

  public static WeftException threw(String who, String phase, Throwable cause) {
    return new WeftException(
        "system-threw",
        who + " threw in " + phase + ": " + cause,
        "See the cause. Its commands and events were dropped, and the app can go on.",
        cause);
  }
}
