package dev.weft.internal.base;

/** A number that others watch, to learn that what they hold is out of date. */
public final class Counter {
  public long value;
}
