package dev.weft.processor.generate;

import dev.weft.processor.check.Checker;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Origin;
import dev.weft.processor.model.SourceFile;
import dev.weft.processor.model.TypeModel;
import dev.weft.processor.write.SourceWriter;
import java.util.List;

/** Checks a model and, if it has no misuse, writes its source files. */
public final class Generator {
  /** The files for a model, or else the misuses that kept them from being written. */
  public record Result(List<SourceFile> files, List<Misuse> misuses) {}

  private Generator() {}

  public static Result generate(TypeModel model) {
    List<Misuse> misuses = Checker.check(model);
    return new Result(misuses.isEmpty() ? SourceWriter.write(model) : List.of(), misuses);
  }

  /**
   * An empty class to stand for a view of a faulty component, so that the compiler reports the
   * fault and not every use of the view.
   */
  public static SourceFile placeholder(ClassId view, ClassId component, Origin origin) {
    return SourceWriter.emptyClass(view, component, origin);
  }
}
