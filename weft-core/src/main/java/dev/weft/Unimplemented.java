package dev.weft;

/**
 * The error of an interface's default method that cannot be built on the older ones. Such a method
 * has a body only so that users' own implementations, such as test doubles, go on compiling.
 */
final class Unimplemented {
  private Unimplemented() {}

  static WeftException method(Object owner, String name) {
    return new WeftException(
        "not-implemented",
        owner.getClass().getName() + " does not implement " + name + ".",
        "Override that method in the class; if it wraps one of Weft's objects, pass the call on.");
  }
}
