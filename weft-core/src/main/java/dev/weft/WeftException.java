package dev.weft;

import org.jspecify.annotations.Nullable;

/**
 * A refused operation or a failed system. The message gives the code, what happened and the remedy.
 * Any thread may use it.
 *
 * <pre>{@code
 * World world = new World();
 * Entity gone = world.spawn();
 * world.despawn(gone);
 * String code = "";
 * try {
 *   world.get(gone, Name.class);
 * } catch (WeftException refusal) {
 *   code = refusal.code();
 * }
 * assert code.equals("dead-entity");
 * }</pre>
 */
public final class WeftException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The stable code. */
  private final String code;

  /** Creates an error from a stable code, a sentence on what happened and one on the remedy. */
  public WeftException(String code, String problem, String remedy) {
    this(code, problem, remedy, null);
  }

  /** Creates an error that has a cause. */
  public WeftException(String code, String problem, String remedy, @Nullable Throwable cause) {
    super("[" + code + "] " + problem + "\n" + remedy, cause);
    this.code = code;
  }

  /** Returns the code, such as {@code dead-entity}, which stays the same in every release. */
  public String code() {
    return code;
  }
}
