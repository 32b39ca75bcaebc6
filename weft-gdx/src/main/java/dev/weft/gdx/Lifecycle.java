package dev.weft.gdx;

import dev.weft.Transient;

/**
 * A change in whether the application is in front. {@link GdxHost} both sends it as an event and
 * triggers it. Save the game in an observer: on a phone, no frame need follow a pause. Immutable.
 */
@Transient
public enum Lifecycle {
  /** libGDX has paused the application. All keys are released, and frames take no time. */
  PAUSED,
  /** The application is back. The time that it was away does not count. */
  RESUMED
}
