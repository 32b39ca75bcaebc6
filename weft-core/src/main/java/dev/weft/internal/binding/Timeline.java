package dev.weft.internal.binding;

import dev.weft.WeftException;
import dev.weft.internal.spi.AttachedApp;
import java.util.List;

/** Turns frame times into fixed steps. */
public final class Timeline {
  /** A sum of frame times that is this close to a whole step, in steps, has reached it. */
  private static final double SLACK = 1e-6;

  private static final float BELOW_ONE = Math.nextDown(1f);

  /** The seconds that a system is to advance by. */
  public static final class Span {
    float dt;

    public float dt() {
      return dt;
    }
  }

  /** That of the step or the frame. */
  public final Span span = new Span();

  private float unscaledDt;
  private long tick;
  private long frame;
  private boolean paused;

  /** Time not yet simulated, in steps. It may be negative by {@link #SLACK}. */
  private double leftover;

  private double scale = 1;
  private boolean inStep;
  private float frameDt;
  private double rate = 60;
  private double step = 1.0 / 60;
  private double maxFrame = 0.25;
  private int maxSteps = 5;
  private double dropped;

  /** Starts a frame that took {@code seconds}, and returns how many steps it runs. */
  public int beginFrame(double seconds) {
    double clamped = seconds < maxFrame ? seconds : maxFrame;
    double scaled = paused ? 0 : clamped * scale;
    begin(clamped, scaled);
    double owed = leftover + scaled * rate;
    long whole = (long) (owed + SLACK);
    leftover = whole == Long.MAX_VALUE ? 0 : owed - (double) whole;
    dropped +=
        (double) Math.max(0, whole - maxSteps) + (paused ? 0 : (seconds - clamped) * scale * rate);
    return (int) Math.min(whole, maxSteps);
  }

  /** Starts a frame of exactly one step. */
  public void beginSingleStepFrame() {
    begin(step, step);
  }

  private void begin(double unscaled, double scaled) {
    frame++;
    unscaledDt = (float) unscaled;
    frameDt = (float) scaled;
    span.dt = frameDt;
  }

  public void beginStep() {
    inStep = true;
    span.dt = (float) step;
  }

  public void endStep() {
    inStep = false;
    span.dt = frameDt;
    tick++;
  }

  public float dt() {
    return span.dt;
  }

  public float unscaledDt() {
    return unscaledDt;
  }

  public long droppedSteps() {
    return (long) (dropped + SLACK);
  }

  public long tick() {
    return tick;
  }

  public long frame() {
    return frame;
  }

  public boolean paused() {
    return paused;
  }

  public boolean inStep() {
    return inStep;
  }

  public void pause(boolean on) {
    paused = on;
  }

  /** Runs an action during which no time passes. */
  public void withZeroDt(Runnable action) {
    float before = span.dt;
    span.dt = 0;
    try {
      action.run();
    } finally {
      span.dt = before;
    }
  }

  /** Returns the time, together with the rest of what an app remembers. */
  public AttachedApp.Memory capture(
      List<AttachedApp.StateMemory> states, List<AttachedApp.SystemMemory> systems) {
    return new AttachedApp.Memory(tick, frame, leftover, paused, scale, states, systems);
  }

  public void restore(AttachedApp.Memory memory) {
    tick = memory.tick();
    frame = memory.frame();
    leftover = memory.leftover();
    paused = memory.paused();
    scale = memory.timeScale();
  }

  public double step() {
    return step;
  }

  public double elapsed() {
    return (double) tick * step;
  }

  public float alpha() {
    return Math.max(0f, Math.min((float) leftover, BELOW_ONE));
  }

  public int stepsFor(double seconds) {
    requireTime("A duration", seconds);
    return (int) Math.max(1, Math.min(Math.round(seconds * rate), Integer.MAX_VALUE));
  }

  public void stepsPerSecond(double steps) {
    requirePositive("The number of steps a second", steps);
    requirePositive("The length of a step", 1 / steps);
    rate = steps;
    step = 1 / steps;
  }

  public void maxFrameTime(double seconds) {
    requirePositive("The longest frame time", seconds);
    maxFrame = seconds;
  }

  public void maxStepsPerFrame(int steps) {
    requirePositive("The most steps in a frame", steps);
    maxSteps = steps;
  }

  public void scale(double factor) {
    requireTime("The time scale", factor);
    scale = factor;
  }

  public double scale() {
    return scale;
  }

  public static void requireTime(String what, double value) {
    if (!(value >= 0 && value <= Double.MAX_VALUE)) {
      throw new WeftException(
          "bad-time", what + " is " + value + ".", "Pass a finite number that is not negative.");
    }
  }

  public static void requirePositive(String what, double value) {
    if (!(value > 0 && value <= Double.MAX_VALUE)) {
      throw new WeftException(
          "bad-time", what + " is " + value + ".", "Pass a finite number above zero.");
    }
  }
}
