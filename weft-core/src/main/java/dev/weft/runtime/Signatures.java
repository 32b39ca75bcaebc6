package dev.weft.runtime;

import dev.weft.internal.query.Scoped;

/** Tells an app what the compiler knew and the JVM has erased. */
public final class Signatures {
  private Signatures() {}

  /**
   * Notes the type arguments with which a system takes a resource, so that clashes are reported.
   */
  public static void resource(Object params, Class<?> type, String signature) {
    if (params instanceof Scoped scoped) {
      scoped.scope().access.resourceSignatures().put(type, signature);
    }
  }
}
