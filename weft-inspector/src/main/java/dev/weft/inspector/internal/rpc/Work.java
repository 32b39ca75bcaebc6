package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** A call that the app's thread can carry out a slice at a time. */
@FunctionalInterface
public interface Work {
  /** Makes some progress, until about this {@link System#nanoTime}. Null means "not finished". */
  @Nullable JsonNode advance(long deadline);
}
