package dev.weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;

/**
 * Writes an empty class in place of a faulty component's view, so that the compiler reports the
 * fault and not every use of the view.
 */
public final class StandInWriter {
  private StandInWriter() {}

  public static TypeSpec write(ClassName view) {
    return Sources.topLevel(view, true).build();
  }
}
